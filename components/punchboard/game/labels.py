"""The words that templates print: whole sentences with named placeholders."""

import re
from dataclasses import dataclass

from punchboard.game.values import DataError, Words, printed
from punchboard.problems import suggest
from punchboard.source.nodes import Mapping, Scalar, as_mapping

PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")


@dataclass(frozen=True, slots=True)
class Label:
    one: Scalar
    other: Scalar | None = None
    """The plural, which the placeholder `count` chooses."""


@dataclass(frozen=True, slots=True)
class Labels:
    _labels: dict[str, Label]
    _decimal_mark: str = "."

    def __call__(self, name: object, /, **values: object) -> Words:
        label = self._labels.get(str(name))
        if label is None:
            raise DataError(f'there is no label "{name}"', suggest(str(name), self._labels, "labels"))
        form = label.one
        if label.other:
            if not isinstance(values.get("count"), int | float):
                raise DataError(f'the label "{name}" has a plural, so it needs a number as "count"')
            form = label.one if values["count"] == 1 else label.other

        def fill(placeholder: re.Match[str]) -> str:
            if placeholder[1] not in values:
                hint = f"write label('{name}', {placeholder[1]}=...)"
                raise DataError(f'the label "{name}" needs a value for {placeholder[0]}', hint)
            value = values[placeholder[1]]
            return printed(value if isinstance(value, str | int | float) else str(value), self._decimal_mark)

        return Words(PLACEHOLDER.sub(fill, form.text), form.place, str(name))


def read_labels(node: Mapping) -> Labels:
    labels = {}
    for name, label in node.entries.items():
        if isinstance(label, Scalar):
            labels[name] = Label(label)
            continue
        forms = as_mapping(label, f'the label "{name}", unless it is in quotes,')
        forms.allow(("one", "other"), f'the label "{name}"')
        labels[name] = Label(forms.required_scalar("one"), forms.required_scalar("other"))
    return Labels(labels)
