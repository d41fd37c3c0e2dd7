"""Reads `game.yaml` and the data that it names."""

import re
from collections.abc import Mapping as MappingOf
from pathlib import Path

from punchboard.game.computed import read_formulas
from punchboard.game.expressions import Expressions, Scope
from punchboard.game.labels import Labels, read_labels
from punchboard.game.model import Component, Game, KindKeys
from punchboard.game.tables import DATA_KEYS, Tables
from punchboard.game.values import Record, Words
from punchboard.problems import Place, Problems, error, suggest
from punchboard.source.folder import File, Folder, bundled_root, shown
from punchboard.source.nodes import Mapping, Node, as_mapping, one_of

FORMAT = 1
THEME_KEYS = ("palette", "fonts", "icons", "icon_words", "styles", "parts")
GAME_KEYS = (
    *("format", "title", "language", "version", "labels", "constants", "tables", "components", "theme"),
    *("description", "credits", "needs"),
    *THEME_KEYS,
)
COMPONENT_KEYS = ("kind", "title", "stock", "table", *DATA_KEYS)

_ABOUT = ("title", "description", "credits")
_NAME = re.compile(r"\w+(?:[ -]\w+)*")
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})


def read_game(path: Path, kinds: MappingOf[str, KindKeys], problems: Problems) -> Game:
    """The game in the folder `path`, less any component or item whose faults are in `problems`."""
    folder = Folder(path)
    settings = as_mapping(folder.find("game.yaml", Place(shown(path))).yaml(), "game.yaml")
    _check_format(settings)
    with problems.gather():
        settings.allow(GAME_KEYS, "game.yaml")
    settings.require("title", "give the game's name")
    about = {key: Words(settings.text(key), (settings.get(key) or settings).place, key) for key in _ABOUT}
    language = settings.value("language", _parse_language, "en")
    rtl = language.partition("-")[0] in _RIGHT_TO_LEFT
    version = settings.text("version")
    expressions = Expressions()
    constants = Record({})
    scope: Scope = {
        "game": Record({**about, "version": version, "language": language}),
        "rtl": rtl,
        "label": read_labels(settings.mapping("labels")),
        "constants": constants,
    }
    read_formulas(settings.mapping("constants"), expressions).fill(constants.fields, scope)
    components = _read_components(settings, kinds, folder, expressions, scope, problems)
    needs = tuple(Words(need.text, need.place, "needs") for need in settings.scalars("needs"))
    return Game(
        name=path.name,
        version=version,
        language=language,
        rtl=rtl,
        folder=folder,
        components=components,
        settings=settings,
        phrases=_read_phrases(),
        scope=scope,
        expressions=expressions,
        needs=needs,
        **about,
    )


def _read_phrases() -> Labels:
    entries: dict[str, Node] = {}
    for path in sorted((bundled_root() / "templates/common/phrases").glob("*.yaml")):
        entries |= as_mapping(File(path, shown(path)).yaml(), "the phrases").entries
    return read_labels(Mapping(entries, Place("phrases")))


def _check_format(settings: Mapping) -> None:
    written = settings.required_scalar("format", f'begin game.yaml with "format: {FORMAT}"')
    if written.text != str(FORMAT):
        hint = "a game of a later format needs a later Punchboard"
        raise error(
            written.place, f'the format is "{written.text}", and this Punchboard reads {FORMAT}', hint
        )


def _parse_language(text: str) -> str:
    if not _LANGUAGE.fullmatch(text):
        raise ValueError(f'"{text}" is not a language tag such as en, de or pt-BR')
    first, *rest = re.split("[-_]", text.lower())
    return "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def _read_components(
    settings: Mapping,
    kinds: MappingOf[str, KindKeys],
    folder: Folder,
    expressions: Expressions,
    scope: Scope,
    problems: Problems,
) -> dict[str, Component]:
    declared: dict[str, tuple[Mapping, tuple[str, ...]]] = {}
    for name, node in settings.mapping("tables").entries.items():
        table = as_mapping(node, f'the table "{name}"')
        with problems.gather():
            table.allow((*DATA_KEYS, "copies"), f'the table "{name}"')
        declared[name] = (table, ())
    listed = as_mapping(settings.require("components", "list what the game prints"), '"components"')
    if not listed.entries:
        raise error(listed.place, "the game has no components")
    entries: dict[str, Mapping] = {}
    for name, node in listed.entries.items():
        with problems.gather():
            _check_name(name, listed.key_place(name), entries)
            entry = as_mapping(node, f'the component "{name}"')
            kind = entry.required_scalar("kind", f"the kinds are {', '.join(kinds)}")
            if kind.text not in kinds:
                raise error(kind.place, f'there is no kind "{kind.text}"', suggest(kind.text, kinds, "kinds"))
            entry.allow((*COMPONENT_KEYS, *kinds[kind.text].keys), f'the {kind.text} "{name}"')
            entry.value("stock", one_of("card", "paper"), "")
            if name in declared and entry.text("table") != name:
                raise error(
                    listed.key_place(name), f'"{name}" is also the name of a table', "rename one of them"
                )
            declared.setdefault(name, (entry, kinds[kind.text].translate))
            entries[name] = entry
    tables = Tables(declared, folder, expressions, scope, problems)
    read = {name: tables.get(name) for name in declared}
    return {
        name: Component(
            name,
            entry.text("kind"),
            entry.text("title", name),
            data,
            entry,
            listed.key_place(name),
            entry.text("stock"),
        )
        for name, entry in entries.items()
        if (data := read[name]) is not None
    }


def _check_name(name: str, place: Place, others: MappingOf[str, Mapping]) -> None:
    """A component's name becomes a file's, on any system."""
    if not _NAME.fullmatch(name) or _DEVICE.fullmatch(name) or len(name) > 60:
        raise error(place, f'"{name}" cannot be a file\'s name', "use up to 60 letters, digits and hyphens")
    if any(name.casefold() == other.casefold() for other in others):
        raise error(place, f'"{name}" differs from another component only in capitals', "rename one of them")
