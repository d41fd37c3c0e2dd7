"""Follows the tutorial: saves its table, makes its edits and runs its commands."""

import re
import shlex
from pathlib import Path

from support import pdf
from support.games import ROOT, run


def test_the_tutorial_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    for name, language, block in re.findall(r"(?:`([^`]+)`:\n\n)?```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "csv":
            with Path(name).open("a", encoding="utf-8") as table:
                table.write(block)
        elif language == "yaml":
            line = rf"^{block.partition(':')[0]}:.*\n"
            changed, count = re.subn(line, block, Path(name).read_text("utf-8"), flags=re.MULTILINE)
            assert count == 1
            Path(name).write_text(changed, "utf-8")
        else:
            for program, *arguments in map(shlex.split, block.splitlines()):
                result = run(*arguments)
                assert (program, result.exit_code, result.stderr) == ("punchboard", 0, "")
    (path,) = re.findall(r"`(output/\S+\.pdf)`", page)
    sheets = pdf.pages(Path(path))
    assert [sum(len(s.find(words)) for s in sheets) for words in ("Spark", "Frost", "**")] == [4, 2, 0]
    assert sheets[0].render(1).box("#8c2332")
    assert Path("output/pond/en/home-a4/board.pdf").is_file()
