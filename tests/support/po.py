"""Plays the translator."""

import polib

from support.games import run


def read(game, language="de"):
    return polib.pofile((game / "locales" / f"{language}.po").read_text("utf-8-sig"))


def entries(game, language="de"):
    """The entries that are not obsolete, by context."""
    return {entry.msgctxt: entry for entry in read(game, language) if not entry.obsolete}


def translate(game, language="de", words=None, rest=str):
    """Run `translate`, then give `words` by context, and fill in the other empty entries through `rest`."""
    assert run("translate", game, language).exit_code == 0
    po = read(game, language)
    for entry in po:
        given = (words or {}).get(entry.msgctxt)
        if entry.msgid_plural and (given or (rest and not entry.msgstr_plural[0])):
            entry.msgstr_plural = dict(
                enumerate(given or [rest(entry.msgid_plural)] * len(entry.msgstr_plural))
            )
        elif not entry.msgid_plural and (given is not None or (rest and not entry.msgstr)):
            entry.msgstr = rest(entry.msgid) if given is None else given
    po.save(str(game / "locales" / f"{language}.po"))
    return game


def edit(path, old, new):
    text = path.read_bytes().decode()
    assert old in text
    path.write_bytes(text.replace(old, new).encode())


def line_of(path, words):
    return next(
        number for number, line in enumerate(path.read_text("utf-8").splitlines(), 1) if words in line
    )
