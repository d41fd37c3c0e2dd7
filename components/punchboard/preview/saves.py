"""Notices when a game's files, or the bundled templates, are saved."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import watchfiles

from punchboard.problems import Place, error
from punchboard.source.folder import bundled_root, shown

_NO_SOURCE = re.compile(
    r"[.#].*|~\$.*|.*~|\d+|__pycache__|.*___jb_\w+|.*\.(sw[a-px]|tmp|temp|bak|part|crdownload|kate-swp|pdf|zip)",
    re.IGNORECASE,
)
"""What editors write on the way to a save, and what a build writes."""


def is_source(path: Path, root: Path) -> bool:
    """Whether a change to `path`, which is inside `root`, may change the game."""
    steps = path.relative_to(root).parts
    if not steps or steps[0] == "output" or any(step.startswith(".") for step in steps):
        return False
    return not _NO_SOURCE.fullmatch(steps[-1]) or path.is_dir()


@contextmanager
def watching(folder: Path, saved: Callable[[], None]) -> Iterator[None]:
    """Calls `saved` from another thread. No save is missed once the block has begun."""
    roots = (folder, (bundled_root() / "templates").resolve())
    ready, stop = threading.Event(), threading.Event()
    failures: list[Exception] = []

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if change == watchfiles.Change.modified and path.is_dir():
            return False
        return any(path.is_relative_to(root) and is_source(path, root) for root in roots)

    def watch() -> None:
        try:
            for changes in watchfiles.watch(
                *roots,
                watch_filter=matters,
                debounce=300,
                step=20,
                stop_event=stop,
                rust_timeout=50,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                ready.set()
                if changes:
                    saved()
        except (OSError, RuntimeError) as cause:
            if ready.is_set():
                raise
            failures.append(cause)
        finally:
            ready.set()

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        ready.wait()
        if failures:
            raise error(Place(shown(folder)), f"this folder cannot be watched for saves: {failures[0]}")
        yield
    finally:
        stop.set()
        thread.join()
