"""Puts a game's words into the language of the edition. A translation is text: it is never evaluated."""

from punchboard.catalog.catalog import Catalog
from punchboard.catalog.messages import Message
from punchboard.game.values import Record, Words


def translated(value: object, context: str, catalog: Catalog) -> object:
    """Text, or the text in a list or under keys. A row of another table has its own translation."""
    if isinstance(value, Words):
        return translated_words(value, context, catalog)
    if isinstance(value, tuple):
        return tuple(translated(entry, context, catalog) for entry in value)
    if isinstance(value, Record) and not value.id:
        fields = {key: translated(entry, f"{context}.{key}", catalog) for key, entry in value.fields.items()}
        return Record(fields, value.place, value.columns, original=value)
    return value


def translated_words(words: Words, context: str, catalog: Catalog) -> Words:
    if not words.strip():
        return words
    message = Message(context, str(words), words.place)
    found = catalog.translate(message)
    result = (
        Words(found.forms[0], found.place, words.field) if found else Words(words, words.place, words.field)
    )
    result.message = message
    return result


def untranslated(value: object) -> object:
    """The same value in the game's own language."""
    if isinstance(value, Words) and value.message:
        return Words(value.message.source, value.message.place, value.field)
    if isinstance(value, tuple):
        return tuple(map(untranslated, value))
    return (value.original or value) if isinstance(value, Record) else value
