"""Usage: checks_test.py COMPILER

The checks of the manual find what is wrong, and name its line.
"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).parent


class Checks(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="daub é ")))
        (self.root / "docs").mkdir()
        (self.root / "daub.h").write_text(
            "namespace daub { struct Renderer {}; struct Tick {}; struct Scene {}; }")
        (self.root / "assets.h").touch()

    def faults(self, readme: str, check: str, *options: str) -> str:
        (self.root / "README.md").write_text(readme, encoding="utf-8-sig", newline="\r\n")
        result = subprocess.run([sys.executable, "-B", HERE / check, self.root, *options],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode != 0, result.stderr != "")
        return result.stderr

    def snippet_faults(self, readme: str) -> str:
        return self.faults(readme, "check_snippets.py", sys.argv[1], f"-I{self.root}")

    def test_a_link_needs_its_file_and_heading(self) -> None:
        good = "# A `b()`, é\n# A b é\n[x](#a-b-é) [y](README.md#a-b-é-1) [z](docs)\n\n"
        self.assertEqual(self.faults(good, "check_links.py"), "")
        for bad in ("[x](#a-b)", "![x](gone.png)", '<img src="gone.png">', "[x](..)", "[x]()"):
            self.assertIn("README.md:5: ", self.faults(good + bad, "check_links.py"))

    def test_the_readme_lists_every_page(self) -> None:
        (self.root / "docs/lost.md").touch()
        self.assertIn("lost.md:1: ", self.faults("", "check_links.py"))

    def test_a_fragment_compiles_in_its_context(self) -> None:
        block = "```cpp\nTick* now = &tick;\n++x;\n```\n"
        self.assertEqual(self.snippet_faults("<!-- in a function, given: int x; -->\n" + block), "")
        self.assertIn("README.md:4:", self.snippet_faults("<!-- in a function -->\n" + block))

    def test_a_snippet_that_names_the_namespace_always_does(self) -> None:
        self.assertIn("README.md:3:", self.snippet_faults("```cpp\ndaub::Tick a;\nTick b;\n```"))

    def test_no_snippet_is_skipped(self) -> None:
        for page in ("\n    f(1);", "```\nf(1);\n```", "```C++\nf\n```", "- ```cpp\n  f\n  ```",
                     "<!-- skip -->\n```cpp\n```", "```cpp\n#include <daub.h>\nTick a;\n```"):
            self.assertRegex(self.snippet_faults(page), "README.md:[23]:")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
