"""Damages valid files at random: by bytes, by lines and by structure."""

import json
import re

import yaml

from .workbooks import unzipped, zipped

ODD = (
    *(
        "",
        " ",
        "-1",
        "0",
        "1e308",
        "9" * 40,
        "nan",
        "0mm",
        "-5mm",
        "99999mm",
        "0.001mm",
        "900%",
        "auto",
        "none",
    ),
    *(
        "true",
        "{{ 1 / 0 }}",
        "{{ item }}",
        "{{ items }}",
        "{{ nope }}",
        "{% if %}",
        "{{ [1] }}",
        "{{ -3 }}mm",
    ),
    *("../x", ".", "game.yaml", "\u202e\u05d0", "\0", "a\nb", "**a", "x" * 300, "M0 0", "\u00b2", "2", "30"),
    *([], ["a"], [[]], [["a", "b"], []], [{"a": "b"}], {}, {"a": "b"}, {"": ""}),
)
_TOKEN = re.compile(rb'(?<=")[^"<>=\n]+(?=")|(?<=>)[^<>\n]+(?=<)|[^\s,;"<>=]+')


def mutated(name, data, random):
    if name.endswith((".xlsx", ".ods")) and random.random() < 0.9:
        parts = unzipped(data)
        part = random.choice([part for part in parts if "theme" not in part and "docProps" not in part])
        return zipped(parts | {part: random.choice((_bytes, _token, _token))(parts[part], random)})
    finer = _structure if name.endswith(".yaml") else _token
    return random.choice((_bytes, _lines, finer, finer, finer))(data, random)


def _bytes(data, random):
    at = random.randrange(len(data))
    rest = random.choice((b"", data[at:], data[at + 1 :], data[at + 1 :], data[at + 9 :]))
    return data[:at] + random.randbytes(random.randrange(2)) + rest


def _lines(data, random):
    lines = data.splitlines(keepends=True)
    at = random.randrange(len(lines))
    lines[at] = random.choice((b"", lines[at] * 2, b"  " + lines[at], random.choice(lines)))
    return b"".join(lines)


def _token(data, random):
    found = random.choice(list(_TOKEN.finditer(data)))
    return data[: found.start()] + str(random.choice(ODD)).encode() + data[found.end() :]


def _structure(data, random):
    tree = yaml.load(data, yaml.CBaseLoader)
    slots = list(_slots(tree))
    (holder, key), (other, other_key) = random.choice(slots), random.choice(slots)
    chance = random.random()
    if chance < 0.1:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(other[other_key])) if chance < 0.25 else random.choice(ODD)
    return json.dumps(tree, ensure_ascii=False, indent=1).encode()


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _slots(node[key])
