"""Puts a delivery in its folder, and brings `build.json` up to date."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from punchboard.builder import manifest
from punchboard.builder.edition import Edition
from punchboard.builder.manifest import Entry, Manifest, read_manifest
from punchboard.builder.outputs import BuiltFile, Delivery
from punchboard.builder.settings import Settings, spelled
from punchboard.builder.staging import staged


def write_delivery(
    folder: Path, edition: Edition, settings: Settings, delivery: Delivery, whole: bool
) -> list[BuiltFile]:
    """Where the build is not `whole`, the entries of the other components stay."""
    game = edition.game
    old = read_manifest(folder / manifest.NAME) or Manifest()
    new = Manifest(_components(edition, delivery))
    with staged(folder) as stage:
        for output in delivery.outputs:
            data = output.render()
            stage.add(output.name, data)
            counts = {key: count for key in ("sheets", "pages") if (count := getattr(output, key))}
            new.files[output.name] = {"component": output.key, "sha256": sha256(data).hexdigest(), **counts}
        for key, entry in old.components.items():
            if key not in new.components and (not whole or ":" in key):
                kept = {
                    n: f for n, f in old.files.items() if f.get("component") == key and n not in new.files
                }
                if kept and all((folder / name).is_file() for name in kept):
                    new.components[key] = entry
                    new.files |= kept
        head: Entry = {
            "game": game.name,
            "title": game.title,
            "version": game.version,
            "language": game.language,
        }
        stage.add(manifest.NAME, new.encoded({**head, "options": settings.recorded()}))
    _remove_outdated(folder, old, new)
    return [
        BuiltFile(
            path=folder / o.name,
            component=o.key.partition(":")[0],
            sheets=o.sheets,
            pages=o.pages,
            note=o.note,
        )
        for o in delivery.outputs
    ]


def _components(edition: Edition, delivery: Delivery) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for lot in edition.lots:
        outputs = [output for output in delivery.outputs if output.key == lot.key]
        if not outputs:
            continue
        sizes = dict.fromkeys(" x ".join(map(spelled, piece.front.size)) for piece in lot.pieces)
        entry: Entry = {"kind": lot.component.kind, "pieces": lot.count, "sizes": list(sizes)}
        if lot.pieces[0].type_size:
            entry["type_size"] = f"{lot.pieces[0].type_size:g}pt"
        entries[lot.key] = {
            **entry,
            "files": [output.name for output in outputs],
            **delivery.facts.get(lot.key, {}),
        }
    return entries


def _remove_outdated(folder: Path, old: Manifest, new: Manifest) -> None:
    """A file of a component that is gone could be printed by mistake. One that somebody changed is theirs."""
    for name, entry in old.files.items():
        with suppress(OSError, ValueError):
            path = (folder / name).resolve()
            ours = name.casefold() not in map(str.casefold, new.files) if name not in new.files else False
            if (
                ours
                and path.is_relative_to(folder.resolve())
                and sha256(path.read_bytes()).hexdigest() == entry.get("sha256")
            ):
                path.unlink()
