"""Does what docs/tutorial.md says, in a new project.

A block whose first line is a comment with a file's name is saved as that file, and a CMake block
replaces the list of art. Each `./run` is run, headless and verified. Then play.input must still do
what the page says it does.
"""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from markdown_pages import ROOT, Block, Page

TUTORIAL = ROOT / "docs/tutorial.md"


def file_of(block: Block) -> str | None:
    found = re.match(r"(?://|#|<!--) ([\w/]+\.\w+)(?: -->)?\n", block.code)
    return found[1] if found else None


def run(command: list[str], folder: Path) -> None:
    print(shlex.join(command), flush=True)
    subprocess.run(command, cwd=folder, check=True)


def follow(project: Path) -> None:
    unbuilt = []
    for block in Page(TUTORIAL).blocks():
        if name := file_of(block):
            (project / name).write_text(block.code, encoding="utf-8")
            unbuilt.append(block.place)
        elif block.language == "cmake":
            recipe = project / "CMakeLists.txt"
            recipe.write_text(recipe.read_text().partition("daub_add_assets(")[0] + block.code)
        elif block.language == "sh":
            for line in block.code.splitlines():
                words = shlex.split(line, comments=True)
                if words[:1] == ["scripts/new"]:
                    run([str(ROOT / words[0]), str(project), *words[2:]], ROOT)
                elif words[:1] == ["./run"]:
                    run(words + [w for w in ("--headless", "--verify") if w not in words], project)
                    unbuilt.clear()
    assert not unbuilt, f"no ./run follows {unbuilt}"

    run(["./run", "--headless", "--input", "play.input", "--saves", "saves"], project)
    saved = (project / "saves/stars.sav").read_bytes()
    best = int.from_bytes(saved.partition(b"best")[2][:4], "little")
    assert best == 2, f"play.input should catch two stars and lose, but the best score is {best}"


if __name__ == "__main__":
    os.environ["CXXFLAGS"] = "-Werror"
    with tempfile.TemporaryDirectory(prefix="daub tutorial ") as work:
        follow(Path(work) / "Zoë's stars")
