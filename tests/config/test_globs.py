"""The quick test before pathspec never changes its verdict."""

from itertools import product

import pytest
from pathspec import GitIgnoreSpec

from brieflint import glob_matcher

GLOBS = [
    "*.md",
    "/a",
    "a/",
    "a/**/b.md",
    "!a/b.md",
    "?.m[de]",
    "[!a]*",
    r"\#a",
    "#a",
    "a b ",
    "**",
    "",
    r"b\.md",
    "a\r",
]
PATHS = ["a", "a/", "a/b.md", "a/c/b.md", "c/a/d", "b.me", "#a", "a b", "c"]


def test_it_agrees_with_pathspec():
    for globs in product(GLOBS, repeat=2):
        fits, spec = glob_matcher(globs), GitIgnoreSpec.from_lines(globs)
        assert [fits(path) for path in PATHS] == [spec.match_file(path) for path in PATHS], globs


def test_an_invalid_glob_is_an_error_whatever_the_path():
    with pytest.raises(ValueError, match="Invalid"):
        glob_matcher(["drafts\\"])("a.md")
