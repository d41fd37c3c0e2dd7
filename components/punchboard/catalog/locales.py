"""Finds a language's files: in a game's `locales` folder, and among the product's own."""

import codecs
from contextlib import suppress

from punchboard.catalog.languages import fallbacks, parse_language
from punchboard.problems import Place, error
from punchboard.source import limits
from punchboard.source.folder import File, Folder, bundled_root, shown

LOCALES = "locales"
PHRASES = "common/phrases"


def locale_files(folder: Folder, ending: str) -> dict[str, File]:
    """By tag, however the file's name spells it."""
    files: dict[str, File] = {}
    for path in sorted(folder.root.glob(f"{LOCALES}/*")):
        with suppress(ValueError):
            if path.suffix.lower() == ending:
                tag, place = parse_language(path.stem), Place(shown(path))
                if tag in files:
                    raise error(
                        place, f"this file and {files[tag].name} are both for {tag}", "keep one of them"
                    )
                files[tag] = folder.find(f"{LOCALES}/{path.name}", place)
    return files


def files_for(folder: Folder, language: str, ending: str) -> list[tuple[str, File]]:
    """Those that serve `language`, the closest first: pt-BR, then pt."""
    files = locale_files(folder, ending)
    found = [(tag, files[tag]) for tag in fallbacks(language) if tag in files]
    # An empty PO file still says that the language exists; empty overrides say nothing.
    return [(tag, file) for tag, file in found if ending == ".po" or not _is_blank(file)]


def _is_blank(file: File) -> bool:
    data = file.read(limits.TEXT_FILE_BYTES)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    lines = data.decode("utf-16" if wide else "utf-8-sig", "replace").splitlines()
    return all(line.partition("#")[0].strip() in ("", "---") for line in lines)


def product_files(language: str) -> list[tuple[str, File]]:
    """The translations of the product's own words that ship with it."""
    paths = ((tag, bundled_root() / "templates" / PHRASES / f"{tag}.po") for tag in fallbacks(language))
    return [(tag, File(path, shown(path))) for tag, path in paths if path.is_file()]
