"""The briefing contract: its sections, and the wording that fixes and skeletons supply."""

from pathlib import Path

from brieflint import Contract, Phrases, SectionSpec, read_phrases

DEFAULT_ESCALATION = (
    "If a field of this brief is unclear, or you meet a constraint that it does not cover,"
    " stop and report the question instead of guessing."
)

_NAMES = read_phrases(Path(__file__).with_name("sections.txt"))


def _section(role: str, heading: str, purpose: str, short_heading: str = "") -> SectionSpec:
    synonyms, labels, fallbacks, hosts, tells, openers = (
        _NAMES.get(f"{role}.{name}", Phrases(""))
        for name in ("synonyms", "labels", "fallbacks", "hosts", "tells", "openers")
    )
    return SectionSpec(role, heading, purpose, True, synonyms, labels, fallbacks, short_heading, hosts, tells, openers)


CONTRACT = Contract(
    [
        _section("goal", "Goal", "in one sentence what is true once the work succeeds"),
        _section(
            "trace",
            "Trace; why we're doing this",
            "in a few sentences why the task exists, what is decided and what was ruled out",
            "Trace",
        ),
        _section("context", "Context", "which paths and facts the worker starts from"),
        _section("tools", "Tools and sources", "what to read first, and which tools to use or avoid"),
        _section("boundaries", "Boundaries", "what is out of scope, and what the worker may decide alone"),
        _section("output", "Output format", "what comes back: its file path, structure and length"),
        _section("done", "Done when", "which checks must pass, each with its command or bound"),
        _section("escalation", "Escalation rule", "when to stop and ask instead of guessing"),
    ],
    topics={topic: _NAMES[topic] for topic in ("requirements", "delegated", "steps", "aside", "lookalikes")},
    modifiers=_NAMES["modifiers"],
)
