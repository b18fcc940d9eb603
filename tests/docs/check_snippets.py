"""Usage: check_snippets.py FOLDER COMPILER [OPTION...]

Compiles every C++ block of every page, with errors at the page's own lines. CONTRIBUTING.md says
how a block gives its context. The fragments share one translation unit, a namespace each.
"""

import re
import subprocess
import sys
from pathlib import Path

from follow_tutorial import TUTORIAL, file_of
from markdown_pages import Block, pages_under

INCLUDE = re.compile(r"^#include.*", re.MULTILINE)
LOOKS_LIKE_CPP = re.compile(r"^\s*#include|[(=].*[;{]\s*(//.*)?$", re.MULTILINE)
CONTEXT = re.compile(r"(?:in a (function|scene)\b[, ]*)?(?:given:(.*))?", re.DOTALL)
ENCLOSURES = {
    None: ("", ""),
    "function": ("auto snippet(daub::Renderer& r, daub::Tick& tick) {", "}"),
    "scene": ("class Snippet : public daub::Scene {", "};"),
}


def is_cpp(block: Block) -> bool:
    if block.language in ("", "c", "c++", "cc", "cxx", "h", "hpp", "ino", "arduino"):
        if block.language or LOOKS_LIKE_CPP.search(block.code):
            sys.exit(f"{block.place}: open C++ with ```cpp, and anything else with its language")
    return block.language == "cpp"


def at_line(block: Block, line: int, code: str) -> str:
    quoted = block.page.as_posix().replace("\\", "\\\\").replace('"', '\\"')
    return f'\n#line {line} "{quoted}"\n{code}\n'


def fragment(block: Block, number: int) -> str:
    context = CONTEXT.fullmatch(block.comment)
    if not context:
        sys.exit(f"{block.place}: write <!-- in a function|scene, given: DECLARATIONS --> above it")
    opening, closing = ENCLOSURES[context[1]]
    using = "" if "daub::" in block.code else "using namespace daub;"
    includes = "\n".join(line if INCLUDE.match(line) else "" for line in block.code.splitlines())
    before = f"namespace snippet{number} {{ {using} {context[2] or ''} {opening}"
    return (at_line(block, block.line, includes) +
            at_line(block, max(block.line - 2, 1), before) +
            at_line(block, block.line, INCLUDE.sub("", block.code) + closing + "}"))


def units_of(blocks: list[Block]) -> list[str]:
    whole, fragments = [], ['#include <daub.h>\n#include "assets.h"\n']
    for block in blocks:
        if block.page == TUTORIAL and file_of(block):
            continue  # follow_tutorial.py builds it
        if "#include <daub.h>" in block.code:
            whole.append(at_line(block, block.line, block.code))
        else:
            fragments.append(fragment(block, len(fragments)))
    return ["".join(fragments), *whole]


def main(folder: str, *compiler: str) -> int:
    blocks = [block for page in pages_under(Path(folder))
              for block in page.blocks() if is_cpp(block)]
    command = [*compiler, "-fsyntax-only", "-x", "c++", "-"]
    results = [subprocess.run(command, input=unit.encode()) for unit in units_of(blocks)]
    print(f"{len(blocks)} snippets in {len(results)} translation units")
    if any(result.returncode for result in results):
        print("CONTRIBUTING.md says how to give a snippet its context")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
