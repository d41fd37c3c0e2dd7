"""Runs commands as whole processes, taking turns, and measures them. Linux and macOS only."""

import os
import statistics
import subprocess
import sys
import tempfile
from typing import NamedTuple

# A child's peak memory starts at its parent's size, so a small process stands between us and each command.
_METER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss)
sys.exit(status != 0)
"""


class Measure(NamedTuple):
    seconds: float
    megabytes: float


def once(command):
    """With an empty home and cache folder. Only Python's own bytecode is kept from run to run."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HOME": home, "XDG_CACHE_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        meter = [sys.executable, "-S", "-c", _METER, *map(str, command)]
        done = subprocess.run(meter, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    seconds, peak = map(float, done.stdout.split())
    return Measure(seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def in_turns(commands, runs):
    """The median of each command's runs, by name."""
    rounds = [{name: once(command) for name, command in commands.items()} for _ in range(runs)]
    return {
        name: Measure(*map(statistics.median, zip(*(turn[name] for turn in rounds), strict=True)))
        for name in commands
    }
