"""The Jinja environment in which a game's expressions run, cut off from Python and from files."""

import math
from collections.abc import Callable
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard.game.values import Blank, DataError, Record, Words
from punchboard.problems import suggest
from punchboard.source.nodes import parse_number


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})

    def __init__(self, finalize: Callable[[object], str]) -> None:
        super().__init__(
            undefined=StrictUndefined, finalize=finalize, keep_trailing_newline=True, optimized=False
        )
        self.globals = {"range": self.globals["range"]}
        for name in ("random", "pprint", "attr"):
            del self.filters[name]
        self.filters.update(
            int=lambda value: int(_number(value)),
            float=_number,
            ceil=lambda value: math.ceil(_arithmetic(value)),
            floor=lambda value: math.floor(_arithmetic(value)),
        )

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Record):
            value = obj.field(attribute)
            return self._no_field(obj, attribute) if value is None else value
        if isinstance(obj, Blank) and not hasattr(str, attribute):
            return obj
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Record):
            return self.getattr(obj, str(argument))
        return obj if isinstance(obj, Blank) else super().getitem(obj, argument)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, Words) and not hasattr(str, attr):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return super().call_binop(context, operator, _arithmetic(left), _arithmetic(right))

    def _no_field(self, record: Record, name: str) -> Undefined:
        hint = suggest(name, dict.fromkeys([*record.fields, *sorted(record.columns)]), "fields")
        return self.undefined(f'there is no field "{name}"\n{hint}')


def _arithmetic(value: Any) -> Any:
    if isinstance(value, Words):
        value.refuse()
    return value


def _number(value: object) -> float:
    """Jinja's own filters give 0 for what is no number."""
    if isinstance(value, int | float):
        return float(value)
    if isinstance(value, Blank):
        value.refuse()
    try:
        return parse_number(str(value))
    except ValueError as cause:
        where = f" ({value.place})" if isinstance(value, Words) else ""
        raise DataError(f"{cause}{where}") from None
