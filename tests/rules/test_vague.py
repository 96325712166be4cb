import pytest
from brieflint_rules.wording.cues import CUES
from brieflint_rules.wording.vagueness.lexicon import lexicon
from support import brief, found, spans, specified, write

from brieflint import lint_text


def vague(criterion):
    return spans("vague-term", brief(done=f"- {criterion}"))


@pytest.mark.parametrize(
    ("criterion", "term", "category"),
    [
        ("The report is high quality.", "high quality", "quality"),
        ("Coverage is comprehensive.", "comprehensive", "quantity"),
        ("The guide is easy to understand.", "easy to understand", "explanation"),
        ("Replies sound professional.", "professional", "style"),
        ("The page looks modern.", "modern", "design"),
        ("The search page is fast.", "fast", "technical"),
        ("Add indexes where possible.", "where possible", "judgment"),
        ("It handles CSV, TSV, etc.", "etc", "open-ended"),
        ("Search is improved.", "improved", "comparison"),
    ],
)
def test_each_class(criterion, term, category):
    assert found(brief(done=f"- {criterion}")) == [("vague-term", category, term)]


@pytest.mark.parametrize(
    ("criterion", "terms"),
    [
        ("Run `make clean`, then keep the design clean.", ["clean"]),
        ("It is fast (step 2).", ["fast"]),
        ("Search is fast and returns at most 20 rows.", ["fast"]),
        ("The code is **high**\n  *quality*.", ["high**\n  *quality"]),
        ("A high-quality report.", ["high-quality"]),
        ("It fails robustly and ROBUST checks run.", ["robustly", "ROBUST"]),
        ("It is blazing-fast.", ["fast"]),
        ("Keep it short.", ["short"]),
        ("It is fast on k8s.", ["fast"]),
        ("Search is fast/reliable.", ["fast", "reliable"]),
        ("A dashboard that's fast.", ["fast"]),
        ("It covers the key flows.", ["key flows"]),
        ("It must be secure and respond in under 200 ms.", ["secure"]),
        ("Keep `src/a.py` clean.", ["clean"]),
        ("It uses the latest version.", ["latest version"]),
    ],
)
def test_a_term_survives_its_surroundings(criterion, terms):
    assert vague(criterion) == terms


@pytest.mark.parametrize(
    "criterion",
    [
        "The unclean breakfast is a fast-forward in a clean working tree, exactly once.",
        "The page is fast: p95 under 200 ms.",
        "The page is fast. It answers within two seconds.",
        "The page is fast:\n  - p95 under 200 ms",
        "The code is clean, meaning no function is nested.",
        "Tests are comprehensive (at least 40 cases).",
        "It is faster than the old importer.",
        "It correctly rejects an expired token.",
        "`ruff check` is clean.",
        "Clear the cache and correct the totals.",
        'The banner no longer says "fast".',
        "The word robust is gone from the page.",
        "See `fast` in src/clean/simple.py, with --quick and [this](docs/best-practices).",
        "The key exists, and the API key settings show the major versions.",
        "It uploads to Amazon Simple Storage.",
        "Pick a reasonable name; that is your call.",
        "The short name is shown, and the fast tests run first.",
        "It returns the latest order, twice as fast as main.",
        "It follows the best practices in `STYLE.md`.",
        "A graceful shutdown drains the queue.",
        "A short link redirects to the order.",
        "Natural mode is the default.",
        "Simple plan users see one project.",
        "It uses basic authentication.",
        "`cargo clippy` is clean.",
        "The old page felt intuitive.",
    ],
)
def test_near_misses(criterion):
    assert vague(criterion) == []


def test_only_load_bearing_text_unless_everywhere():
    text = brief(context="Keep it clean.", trace="It was fast. It is not now.") + "\n## Steps\n1. Make it robust.\n"
    assert spans("vague-term", text) == []
    config = write("brieflint.toml", "rules.vague-term.everywhere = true")
    assert spans("vague-term", text, config=config) == ["clean", "robust"]


def test_requirements_bind_and_narrative_does_not():
    text = "## Objective\nOrders export. The old page is not intuitive.\n## Requirements\n- It is secure.\n"
    assert spans("vague-term", text) == ["secure"]


@pytest.mark.parametrize("ending", ["", "\n## Notes\n"])
def test_a_goal_on_the_first_line_binds_however_the_file_ends(ending):
    assert spans("vague-term", f"Goal of this task: A robust importer for orders.\n{ending}") == ["robust"]


def test_load_bearing_fields_of_a_specified_brief():
    text = specified(
        non_goals=["A modern look"],
        prohibited_outcomes=["A significant slowdown"],
        constraints=[{"rule": "Follow best practices", "precedence": "yields to the simple one"}],
        delegated=[{"decision": "A clean layout", "owner": "builder", "reason": "reversible"}],
        unresolved_parameters=[{"name": "N", "assumption": "a reasonable size", "surfaces_as": "DEC-1"}],
    )
    assert sorted(spans("vague-term", text, "a.yaml")) == ["best practices", "modern", "reasonable", "significant"]


def test_a_teams_own_terms():
    config = write("brieflint.toml", '[rules]\nvague-term = { allow = ["robust"], terms = { zippy = "give a time" } }')
    [finding] = lint_text(brief(done="- `x` is robust, fails robustly and starts zippily."), config=config)
    assert (finding.message, finding.hint) == ('"zippily" is vague by this project\'s list', "give a time")


def test_the_lexicon_has_hundreds_of_terms_in_nine_classes():
    terms = set(lexicon().terms.values())
    assert len(terms) > 500
    assert len({term.category for term in terms}) == 9
    assert "latency" in lexicon().terms["fast"].hint


def test_a_remark_beside_a_constraint_pins_nothing():
    constraints = [{"rule": "Keep the code clean", "precedence": "yields to the 800 ms bound"}]
    assert spans("vague-term", specified(constraints=constraints), "a.yaml") == ["clean"]


@pytest.mark.parametrize("phrase", list(CUES["terms-of-art"]))
def test_each_term_of_art_spares_a_word_of_the_lexicon(phrase, cli):
    why = cli("parse", "--why", "--format", "json", "-", stdin=f"## Done when\nIt is {phrase}.").json["documents"][0][
        "why"
    ]
    assert why[-1]["subject"] in lexicon().terms
    assert why[-1]["outcome"] == "let through"


def test_a_teams_term_needs_no_model_but_is_pinned_like_any_other():
    config = write("brieflint.toml", 'rules.vague-term.terms = { low = "give a figure" }')
    assert spans("vague-term", brief(done="- Low battery shows an icon."), config=config) == ["Low"]
    assert spans("vague-term", brief(done="- Use is low: under 5%."), config=config) == []
