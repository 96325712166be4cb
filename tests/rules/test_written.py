"""The files that a brief says it will write."""

import pytest
from brieflint_rules.reading.cues import CUES
from brieflint_rules.reading.written import changed_files, written_files

from brieflint import Source
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter


def paths(text, reading=changed_files, name="a.md"):
    return [place.path for place in reading(Linter(Request()).read(Source(text, name)).documents[0])]


@pytest.mark.parametrize("key", ["writes", "files_modified", "Modified-Files"])
def test_the_fact_stands_for_the_text(key):
    assert paths(f"---\n{key}: [./a.py, 'b\\c.py (new)', d//]\n---\nEdit `e.py`.") == ["a.py", "b/c.py", "d/"]


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        pytest.param("a/" * 600, [], id="too long for a path"),
        ("a.py, b.py", ["a.py", "b.py"]),
        ("[{path: a.py, why: b.py}]", ["a.py"]),
        *((nothing, ["e.py"]) for nothing in ("[]", "", "None", "n/a", "~", "null")),
    ],
)
def test_the_forms_of_the_fact(value, expected):
    assert paths(f"---\nwrites: {value}\n---\nEdit `e.py`.") == expected


@pytest.mark.parametrize(
    "text",
    [
        "## Files to change\n- `src/a.py` uses `other.py`\n- src/b/",
        "## Files you may touch (all)\n### Server\n1. **src/a.py**\n2. [src/b/](src/b/)\n## Notes\n- `other.py`",
        "## Files\n| File | Why |\n| - | - |\n| `src/a.py` | as `other.py` |\n| src/b/ | new |",
        "## New files\n```\nsrc/a.py   (new)\nsrc/b/\n```",
        "**Files:**\n- Modify: `src/a.py:12-40`\n- Read: `other.py`\n- Test: `src/b/`",
        "Edit only these files:\n- [ ] [`src/a.py`](x)\n- `other.py` (read-only)\n- `src/b/`\n\n`more.py` is near.",
        "<task>\n<files>src/a.py, src/b/</files>\n<read_first>\n- other.py\n</read_first>\n</task>",
        "Files to modify: `src/a.py` (the rate) and `src/b/`",
        "- Update the file `src/a.py`, as `other.py` does.\n- Then create src/b/.\n- Edit `src/a.py` again.",
        "# Do not lose rows\r\n## Files to change\r\n- `src/a.py`\r\n- `src/b/`\r\n",
    ],
)
def test_lists_and_orders(text):
    assert paths(text, written_files) == ["src/a.py", "src/b/"]


@pytest.mark.parametrize(
    "text",
    [
        "## Files not to change\n- `a.py`",
        "## Key files\n- `a.py`",
        "## Changes since May\n- `a.py`",
        "## Files\n- Owner: `a.py`\n- `parse/2`\n- `.map(`\n- and/or\n- the text of\n  a.py",
        "Created: 5/10/2025",
        "Do not\nedit `a.py`.",
        "```\nEdit a.py\n```",
        "Add a retry like the one in `a.py`.",
        "Look in `a.py`. In `a.py`, rates are floats.",
    ],
)
def test_what_is_not_written(text):
    assert paths(text) == []


@pytest.mark.parametrize("text", ["It is slow. Add a retry to `a.py`.", "In `a.py`, rename the flag."])
def test_an_order_that_places_its_work(text):
    assert (paths(text), paths(text, written_files)) == (["a.py"], [])


def test_a_yaml_brief_lists_them_under_a_key():
    assert paths("goal: Rates\nfiles_to_change:\n  - a.py\n  - b.py\n", name="a.yaml") == ["a.py", "b.py"]


@pytest.mark.parametrize(
    ("cues", "text", "expected"),
    [
        ("changes", "## Files {}\n- `a.py`", ["a.py"]),
        ("list-words", "## Change {}\n- `a.py`", ["a.py"]),
        ("changes-its-object", "{} `a.py`.", ["a.py"]),
        ("changes-a-place", "{} it in `a.py`.", ["a.py"]),
        ("points-elsewhere", "Add it {} one in `a.py`.", []),
        ("not-to-write", "## Files\n### Work {}\n- `a.py`", []),
        ("left-as-it-is", "## Files\n- `a.py`: {}", []),
    ],
)
def test_each_cue_has_its_effect(cues, text, expected):
    assert {cue for cue in CUES[cues] if paths(text.format(cue)) != expected} == set()


@pytest.mark.parametrize("order", ["Change only", "Only edit", "You may only modify the file", "Touch only"])
def test_the_only_files_to_change_are_written_but_a_folder_is_a_bound(order):
    assert paths(f"## Boundaries\n{order} `src/a.py`, `src/*.ts` and `tests/`.") == ["src/a.py"]


def test_under_context_an_order_is_a_write_and_a_list_is_not():
    assert paths("## Files to change\n### Context\n- `src/b.py`\n- Edit `src/a.py`.") == ["src/a.py"]
    assert paths("## Previous context\n- Edit `src/a.py`.") == []


@pytest.mark.parametrize("remark", ["No changes needed", "No change"])
def test_a_listed_file_that_needs_no_change(remark):
    assert paths(f"## Files to change\n\n- `a.py`\n  - {remark}\n- `b.py`\n- No changes elsewhere") == ["b.py"]
