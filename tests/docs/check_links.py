"""Usage: check_links.py FOLDER

Checks that each link leads to a file or a heading, and that each page of docs/ can be reached from
the README. Links to other sites are not followed.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_pages import pages_under


def faults_under(root: Path) -> Iterator[str]:
    pages = {page.path: page for page in pages_under(root)}
    linked = set()
    for page in pages.values():
        for line, link in page.links():
            url = urlsplit(link)
            if url.scheme:
                continue
            target = (page.path.parent / unquote(url.path)).resolve() if url.path else page.path
            anchors = pages[target].anchors() if target in pages else []
            if not link or not target.exists() or not target.is_relative_to(root):
                yield f"{page.path}:{line}: the project has no file '{link}'"
            elif url.fragment and unquote(url.fragment) not in anchors:
                yield f"{page.path}:{line}: no heading answers to '{link}'"
            if page.path == root / "README.md":
                linked.add(target)
    for path in pages:
        if path.parent == root / "docs" and path not in linked:
            yield f"{path}:1: the README does not list this page"


if __name__ == "__main__":
    sys.exit("\n".join(faults_under(Path(sys.argv[1]).resolve())) or None)
