"""A baseline follows its brief, and covers no other."""

import json
from pathlib import Path

import pytest
from support import BODIES, brief, read, specified, write

OLD = brief(tools=None)
GOAL = "Support staff can look a parcel up by its tracking number."
REPORT = "\n## Notes\n\n" + "".join(f"Day {day} brought change {day * 7}.\n" for day in range(60))
UNRELATED = "# Export orders\n\n## Goal\n\nParcels have a tracking page.\n"


def retitled(text, title="Parcel lookup"):
    return text.replace("Export orders", title)


@pytest.fixture
def is_covered(check):
    """Record one text, put another at a path in its stead, and check that path alone."""

    def after(new, path="a.md", old=OLD):
        write("brieflint.toml", 'baseline = "known.json"')
        first = write(f"a{Path(path).suffix}", old)
        check(first, "--update-baseline")
        first.unlink()
        arguments = (write(path, new), "--force-exclude")
        return len(check(*arguments).rules) < len(check(*arguments, "--no-baseline").rules)

    return after


@pytest.mark.parametrize("path", ["a.md", "done/b.md"])
@pytest.mark.parametrize(
    "new",
    [
        OLD,
        OLD.replace("\n", "\r\n").replace("in May. ", "in May.\r\n"),
        OLD + REPORT,
        retitled(OLD),
        OLD.replace("as CSV", "as a CSV file"),
        brief(tools=None, context="Orders are kept by the shop's own service."),
        brief(tools=None, headings={"goal": "## Objective", "done": "## Acceptance criteria"}),
    ],
    ids=["same", "saved otherwise", "grown", "retitled", "goal reworded", "section rewritten", "headings renamed"],
)
def test_the_same_brief_is_covered_in_place_or_moved(is_covered, path, new):
    assert is_covered(new, path)


@pytest.mark.parametrize("path", ["a.md", "done/b.md"])
@pytest.mark.parametrize(
    "new",
    [
        retitled(brief(tools=None, goal=GOAL)),
        retitled(OLD, "Export refunds").replace("month of orders", "month of refunds"),
        retitled(UNRELATED.replace("Parcels have a tracking page.", BODIES["goal"])),
        UNRELATED,
        "",
    ],
    ids=["same template", "nearly the same goal", "only the same goal", "only the same title", "blank"],
)
def test_another_brief_is_not(is_covered, path, new):
    assert not is_covered(new, path)


def test_a_new_goal_is_an_edit_in_place_and_another_brief_elsewhere(is_covered):
    assert is_covered(brief(tools=None, goal=GOAL))
    assert not is_covered(brief(tools=None, goal=GOAL), "b.md")


def test_a_brief_rewritten_around_its_title_and_goal_is_covered_only_in_place(is_covered):
    new = UNRELATED.replace("Parcels have a tracking page.", BODIES["goal"])
    assert is_covered(new, old=OLD + REPORT)
    assert not is_covered(new, "b.md")


def test_with_no_goal_the_text_decides(is_covered):
    old = brief(goal=None)
    assert is_covered(old + REPORT, "b.md", old)
    assert is_covered(retitled(old), "c.md", old)
    other = retitled(brief(goal=None, trace="Callers wait. Nobody can find their parcels.", context="See `ship/`."))
    assert not is_covered(other, "d.md", old)


def test_a_blank_file_is_known_by_its_path(is_covered):
    assert is_covered(OLD, old="")
    assert not is_covered(OLD, "b.md", old="")


def test_yaml_is_followed_too(is_covered):
    old = specified(non_goals=[])
    assert is_covered(f"# A note\n{old}", "b.yaml", old)
    assert not is_covered(specified(non_goals=[], goal=GOAL), "c.yaml", old)


def test_a_copy_is_new_and_a_record_serves_the_closest_file(is_covered, check):
    assert is_covered(OLD)
    assert check(write("copy.md", OLD)).code == 1
    Path("a.md").unlink()
    result = check("copy.md", write("b.md", retitled(OLD)))
    assert [found["path"] for found in result.json["findings"]] == ["b.md"]


def test_a_brief_is_followed_when_another_takes_its_place(is_covered, check):
    assert is_covered(OLD, "b.md")
    write("a.md", retitled(brief(tools=None, goal=GOAL)))
    assert (check("b.md").code, check("a.md").code) == (0, 1)


def test_an_update_of_one_rule_moves_the_entries_of_the_others(is_covered, check):
    assert is_covered(OLD, "b.md")
    write("a.md", retitled(brief(tools=None, goal=GOAL)))
    check("b.md", "--update-baseline", "--select", "placeholder")
    assert list(json.loads(read("known.json"))["files"]) == ["b.md"]
    assert check("b.md").code == 0


def test_a_shared_title_and_some_boilerplate_do_not_make_it_the_same_brief(is_covered):
    own = {"trace": "Callers wait. Nobody can find their parcels.", "context": "See `ship/`.", "done": "- It loads."}
    assert not is_covered(brief(tools=None, goal=GOAL, **own))
