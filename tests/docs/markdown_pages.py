"""The project's Markdown pages, as their code blocks, links and anchors."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Block:
    page: Path
    line: int  # of its first line of code
    language: str
    code: str
    comment: str  # the HTML comment just before it, if any

    @property
    def place(self) -> str:
        return f"{self.page}:{self.line}"


def line_of(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8-sig"))

    def blocks(self) -> Iterator[Block]:
        comment = ""
        for token in self.tokens:
            if token.type in ("fence", "code_block"):
                line = line_of(token) + (token.type == "fence")
                language = "".join(token.info.lower().split()[:1])
                yield Block(self.path, line, language, token.content, comment)
            found = re.fullmatch(r"\s*<!--(.*)-->\s*", token.content, re.DOTALL)
            comment = found[1].strip() if found and token.type == "html_block" else ""

    def links(self) -> Iterator[tuple[int, str]]:
        """The target of each link and picture, with the line on which its paragraph starts."""
        line = 0
        for token in self.tokens:
            line = line_of(token) or line
            for part in [token, *(token.children or [])]:
                if part.type in ("html_block", "html_inline"):
                    for target in re.findall(r'(?:href|src)="([^"]*)"', part.content):
                        yield line, target
                elif part.type in ("link_open", "image"):
                    yield line, str(part.attrGet("href") or part.attrGet("src") or "")

    def anchors(self) -> Iterator[str]:
        """Of the headings, as GitHub spells them."""
        seen: Counter[str] = Counter()
        for opening, heading in zip(self.tokens, self.tokens[1:]):
            if opening.type == "heading_open":
                words = "".join(part.content for part in heading.children or []
                                if part.type in ("text", "code_inline"))
                anchor = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
                yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
                seen[anchor] += 1


def pages_under(folder: Path) -> Iterator[Page]:
    """Leaves out what is built, and hidden folders."""
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() == ".md":
            yield Page(path.resolve())
        elif path.is_dir() and path.name != "build" and not path.name.startswith("."):
            yield from pages_under(path)
