"""Looks up one language's translations, and keeps count of what is missing or stale."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from punchboard.catalog.checks import faults, stray_terms
from punchboard.catalog.languages import PSEUDO, fallbacks, parse_language, plural_forms
from punchboard.catalog.locales import files_for, locale_files, product_files
from punchboard.catalog.messages import GLOSSARY, PRODUCT, Message, Translation, parse_plurals
from punchboard.catalog.pseudo import pseudo
from punchboard.problems import Place, Problem, UsageError, suggest
from punchboard.source.folder import File, Folder

Translations = dict[tuple[str, str], Translation]

_LISTED = 8
"""So many missing or stale entries are named one by one."""


@dataclass(frozen=True, slots=True)
class Progress:
    language: str
    translated: int
    missing: int
    stale: int

    @property
    def total(self) -> int:
        return self.translated + self.missing + self.stale

    def __str__(self) -> str:
        share = self.translated * 100 // (self.total or 1)
        lacking = "".join(
            f", {count} {what}" for what in ("missing", "stale") if (count := getattr(self, what))
        )
        return f"{self.language}: {self.translated} of {self.total} translated ({share}%){lacking}"


class Catalog:
    """Every message that it is asked for is remembered, so a game that has been read knows all its words."""

    def __init__(self, folder: Folder, own: str, asked: str | None, icon_words: Collection[str] = ()) -> None:
        """`own` is the language that the game is written in. Raises UsageError if it has no `asked`."""
        self.language = PSEUDO if asked == PSEUDO else parse_language(asked or own)
        self.locale = own if asked == PSEUDO else self.language
        """The language whose rules of type and number apply."""
        available = list(locale_files(folder, ".po"))
        self.has_translations = any(tag != own for tag in available)
        files = files_for(folder, self.language, ".po")
        # A regional edition of the game's own language needs to change only what differs.
        self.foreign = own not in fallbacks(self.language) and self.language not in fallbacks(own)
        if self.foreign and not files and asked != PSEUDO:
            hint = suggest(self.language, [own, *available, PSEUDO], "languages")
            raise UsageError(
                f'--lang: {folder.root.name} has no language "{asked}": {hint}; translate starts one'
            )
        self.place = Place(files[0][1].name) if files else None
        self._layers = _read(files)
        self._product = _read(product_files(self.language))
        self._icon_words = icon_words
        self._found: dict[Message, Translation | None] = {}
        self._faults: list[Problem] = []
        self._broken: set[Message] = set()

    @property
    def messages(self) -> list[Message]:
        return list(self._found)

    @property
    def texts(self) -> list[str]:
        """Every message as it prints."""
        return [
            text
            for m, found in self._found.items()
            for text in (found.forms if found else (m.source, m.plural))
        ]

    def translate(self, message: Message) -> Translation | None:
        """None where the source must stand in."""
        if message not in self._found:
            found = self._found[message] = self._current(message)
            own = list(faults(message, found)) if found and message.group != GLOSSARY else []
            self._faults += own
            if any(fault.severity == "error" for fault in own):
                self._broken.add(message)
        return None if message in self._broken else self._found[message]

    def _current(self, message: Message) -> Translation | None:
        if self.language == PSEUDO:
            forms = tuple(pseudo(form, self._icon_words) for form in (message.source, message.plural) if form)
            return Translation(forms, message.place, parse_plurals(plural_forms("en")))
        for layer in [*self._layers, *(self._product if message.group == PRODUCT else ())]:
            found = layer.get((message.context, message.source))
            if (
                found
                and not found.fuzzy
                and found.source_plural == message.plural
                and all(map(str.strip, found.forms))
            ):
                return found
        return None

    def _lacking(self) -> Iterator[tuple[Message, Translation | None]]:
        """Each message with no current translation, and the stale one if there is any."""
        current = {(message.context, message.source) for message in self._found}
        outdated = {key[0]: old for layer in self._layers for key, old in layer.items() if key not in current}
        for message in self._needed():
            if self._found[message] is None:
                same = next(
                    filter(None, (layer.get((message.context, message.source)) for layer in self._layers)),
                    None,
                )
                half_done = same and not same.fuzzy and same.source_plural == message.plural
                yield message, None if half_done else same or outdated.get(message.context)

    def _needed(self) -> list[Message]:
        english = self.language.partition("-")[0] == "en"
        spared = (GLOSSARY, PRODUCT) if english else (GLOSSARY,)
        return [message for message in self._found if self.foreign and message.group not in spared]

    def progress(self) -> Progress:
        lacking = [old for _, old in self._lacking()]
        missing = lacking.count(None)
        return Progress(self.language, len(self._needed()) - len(lacking), missing, len(lacking) - missing)

    def problems(self) -> Iterator[Problem]:
        """All that is wrong with the translations of the messages asked for so far."""
        if self.language == PSEUDO:
            return
        yield from self._faults
        terms = {
            m.source: found.forms[0] if found else ""
            for m, found in self._found.items()
            if m.group == GLOSSARY
        }
        for message, found in self._found.items():
            if found and terms and message.group not in (GLOSSARY, PRODUCT):
                yield from stray_terms(message, found, terms)
        lacking = sorted(self._lacking(), key=lambda pair: pair[1] is None)
        for message, old in lacking[:_LISTED]:
            if old:
                hint = f'the source is now "{_opening(message)}" ({message.place})'
                yield Problem(old.place, f"the translation of {message.context} is stale", hint, "warning")
            elif len(lacking) <= _LISTED:
                hint = f'the source is "{_opening(message)}" ({message.place})'
                yield Problem(self.place, f"{message.context} has no translation", hint, "warning")
        if lacking:
            done = self.progress()
            summary = f"{done.missing} missing and {done.stale} stale entries print in the source language"
            hint = 'run punchboard translate, then fill in the entries that are empty or "need work"'
            yield Problem(self.place, summary, hint, "warning")


def _opening(message: Message) -> str:
    text = " ".join(message.source.split())
    return text if len(text) <= 60 else f"{text[:59]}…"


def _read(files: list[tuple[str, File]]) -> list[Translations]:
    if not files:
        return []
    from punchboard.catalog.po_file import read_po

    return [read_po(file, tag).translations() for tag, file in files]
