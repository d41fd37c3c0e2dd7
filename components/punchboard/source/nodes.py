"""Values as written, each with its place. A scalar is always text."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

from punchboard.problems import GameError, Place, Problem, error, suggest

T = TypeVar("T")

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(slots=True, eq=False)
class Scalar:
    text: str
    place: Place

    def parsed(self, parse: Callable[[str], T]) -> T:
        """The value by `parse`, whose ValueError becomes a located error."""
        try:
            return parse(self.text)
        except ValueError as cause:
            raise error(self.place, str(cause)) from None


@dataclass(slots=True, eq=False)
class Sequence:
    items: tuple["Node", ...]
    place: Place

    def __iter__(self) -> Iterator["Node"]:
        return iter(self.items)


@dataclass(slots=True, eq=False)
class Mapping:
    entries: dict[str, "Node"]
    place: Place
    key_places: dict[str, Place] | None = None
    """None where a key has no place apart from its value's."""

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def key_place(self, key: str) -> Place:
        return self.key_places[key] if self.key_places else self.entries[key].place

    def get(self, key: str) -> "Node | None":
        """The value, or None if the key is missing or left empty."""
        node = self.entries.get(key)
        return None if isinstance(node, Scalar) and not node.text else node

    def require(self, key: str, hint: str = "") -> "Node":
        node = self.get(key)
        if node is not None:
            return node
        if key in self:
            raise error(self.key_place(key), f'"{key}" has no value', hint)
        raise error(self.place, f'"{key}" is missing', hint)

    def scalar(self, key: str) -> Scalar | None:
        node = self.get(key)
        return None if node is None else as_scalar(node, f'"{key}"')

    def required_scalar(self, key: str, hint: str = "") -> Scalar:
        return as_scalar(self.require(key, hint), f'"{key}"')

    def text(self, key: str, default: str = "") -> str:
        node = self.scalar(key)
        return node.text if node else default

    def value(self, key: str, parse: Callable[[str], T], default: T) -> T:
        node = self.scalar(key)
        return node.parsed(parse) if node else default

    def mapping(self, key: str) -> "Mapping":
        node = self.get(key)
        return Mapping({}, self.place) if node is None else as_mapping(node, f'"{key}"')

    def list(self, key: str) -> tuple["Node", ...]:
        """The entries of a list. A lone scalar counts as a list of one."""
        node = self.get(key)
        if node is None:
            return ()
        return (node,) if isinstance(node, Scalar) else as_sequence(node, f'"{key}"').items

    def scalars(self, key: str) -> tuple[Scalar, ...]:
        return tuple(as_scalar(node, f'each entry of "{key}"') for node in self.list(key))

    def allow(self, keys: Collection[str], what: str) -> None:
        """Refuse every key that is not among `keys`."""
        strays = [
            Problem(self.key_place(key), f'{what} has no key "{key}"', suggest(key, keys, "keys"))
            for key in self.entries
            if key not in keys
        ]
        if strays:
            raise GameError(*strays)


Node = Scalar | Sequence | Mapping


def as_scalar(node: Node, what: str) -> Scalar:
    if not isinstance(node, Scalar):
        raise error(node.place, f"{what} must be a single value, not {_shape(node)}", _QUOTE)
    return node


def as_sequence(node: Node, what: str) -> Sequence:
    if not isinstance(node, Sequence):
        raise error(node.place, f"{what} must be a list, not {_shape(node)}", 'begin each entry with "- "')
    return node


def as_mapping(node: Node, what: str) -> Mapping:
    if not isinstance(node, Mapping):
        raise error(node.place, f"{what} must be keys with values, not {_shape(node)}", 'write "key: value"')
    return node


_QUOTE = 'if it is text that begins with [ or {, or holds ": ", put it in quotes'


def _shape(node: Node) -> str:
    if isinstance(node, Scalar):
        return f'"{node.text[:40]}"' if node.text else "empty"
    return "a list" if isinstance(node, Sequence) else "keys with values"


def parse_boolean(text: str) -> bool:
    try:
        return _BOOLEANS[text.strip().lower()]
    except KeyError:
        raise ValueError(f'"{text}" must be true or false') from None


def parse_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = float("nan")
    if not abs(number) < 1e15 or "_" in text:
        raise ValueError(f'"{text}" is not a number')
    return number


def parse_integer(text: str) -> int:
    """A whole number. Spreadsheets write 2 as `2.0`."""
    try:
        number = parse_number(text)
        if number.is_integer():
            return int(number)
    except ValueError:
        pass
    raise ValueError(f'"{text}" is not a whole number')


def parse_count(text: str) -> int:
    count = parse_integer(text)
    if count < 0:
        raise ValueError(f'"{text}" is less than 0')
    return count


def one_of(*choices: str) -> Callable[[str], str]:
    """A parser that takes only `choices`."""

    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(f'"{text}" is not allowed here: {suggest(text, choices)}')
        return text

    return parse


def between(low: float, high: float) -> Callable[[str], float]:
    """A parser that takes only numbers from `low` to `high`."""

    def parse(text: str) -> float:
        number = parse_number(text)
        if not low <= number <= high:
            raise ValueError(f"{text} is not between {low:g} and {high:g}")
        return number

    return parse
