"""Whether a brief's job is to read (search, review, research) or to write, and what it may say of that job."""

from pathlib import Path

from brieflint.model.document import Document, Facts
from brieflint.recognition import features
from brieflint.recognition.roles import ROLE_MODEL
from brieflint.text.linear import Features, LinearModel
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases
from brieflint.text.words import words

JOB_MODEL = LinearModel(Path(__file__).with_name("job.weights"))
_READING_AGENT = pattern(r"explor|^plan$|review|research|analy[sz]er|audit|scout")
_WRITING_AGENT = pattern(r"coder$|builder$|implement|developer$")
_OPENER = pattern(
    r"(?:^|[.:!?,] |\n|\band |\b(?:is|you|need) to )[\W\d]{0,8}+(?:(?:please|then|now|can you) )?+([a-z']++)"
)
_CHANGES = Phrases(
    "add, fix, implement, refactor, create, remove, delete, rename, migrate, make, replace, rewrite, improve, build,"
    "update, change, upgrade, bump, port, move, convert, split, optimize, optimise, clean, speed, commit"
)
_REACH = 4_000
# How far under the model's bar a role still gets the benefit of the doubt.
_DOUBT = {"output": 250, "boundaries": 100, "done": 110}


def with_job(brief: Document, agent: str | None) -> Facts:
    """The brief's facts. Where they state no job, the agent's type decides it, or else the text."""
    if brief.facts.job:
        return brief.facts
    if agent and (_READING_AGENT.search(agent) or _WRITING_AGENT.search(agent)):
        return brief.facts._replace(job="read" if _READING_AGENT.search(agent) else "write", job_from="agent")
    [score] = JOB_MODEL.scores(job_features(brief))
    return brief.facts._replace(job="write" if score > 0 else "read", job_from="text")


def perhaps_stated(brief: Document) -> frozenset[str]:
    """The unfilled roles that a job may need, and that some statement comes close to filling."""
    doubts = {ROLE_MODEL.outputs.index(role): doubt for role, doubt in _DOUBT.items() if role not in brief.sections}
    found = features.statements(brief.parts, brief.blocks, len(brief.source.text)) if doubts else ()
    asks = len(brief.blocks) == 1 and brief.blocks[0].text.rstrip().endswith("?")  # a question asks for its answer
    return frozenset({"output"} if asks else ()).union(
        ROLE_MODEL.outputs[column]
        for scores in (ROLE_MODEL.scores(seen) for _, seen in found)
        for column, doubt in doubts.items()
        if scores[column] > -doubt
    )


def job_features(brief: Document) -> Features:
    text = "\n".join([block.text for block in brief.blocks[:100]])[:_REACH].lower()
    openers = _OPENER.findall(text)
    changes = [opener in _CHANGES for opener in openers]
    return {
        "first": openers[:1],
        "opener": set(openers),
        "word": set(words(text)),
        "orders": (
            f"first change at {min(changes.index(True), 3)}" if any(changes) else "no change",
            f"{sum(changes) * 5 // max(1, len(changes))} fifths are changes",
        ),
    }
