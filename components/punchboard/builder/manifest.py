"""`build.json`: the options, the files with their hashes, and the count of pieces."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

NAME = "build.json"
Entry = dict[str, object]


@dataclass(slots=True)
class Manifest:
    components: dict[str, Entry] = field(default_factory=dict)
    files: dict[str, Entry] = field(default_factory=dict)
    """By name. Each entry's `component` is its key in `components`, or empty."""

    def encoded(self, head: Entry) -> bytes:
        whole = {**head, "components": self.components, "files": self.files}
        return (json.dumps(whole, indent=2, ensure_ascii=False) + "\n").encode()


def read_manifest(path: Path) -> Manifest | None:
    """None if the file is missing, or is no manifest."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        whole = json.loads(path.read_bytes())
        components, files = (
            {name: dict(entry) for name, entry in whole[key].items()} for key in ("components", "files")
        )
        return Manifest(components, files)
    return None
