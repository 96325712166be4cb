"""Whether a chain needs the SPECIFY step before it runs."""

from pathlib import Path

from brieflint.config.registry import pack
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError, closest
from brieflint.gates.verdict import Checked, Verdict, read_checked
from brieflint.model.document import Kind
from brieflint.model.node import key_name

_NO_SPAWN_RECIPES = ("pack", "proactive", "inline", "lookup", "meta")
_LOOP_RECIPES = ("converge", "quell", "burnish", "whet", "apex", "summit", "wish", "loop", "quality_max")
_CONFIRMATION_THRESHOLD = 5
_SLIP = 0.85


def gate_specify(
    name: str, *, agents: int | None, recipe: str, rework: bool, config: Path | None, no_config: bool
) -> Verdict:
    linter = Linter(Request(select=("vague-term",), config=config, no_config=no_config))
    brief = read_checked(linter, name, (Kind.SPECIFIED, Kind.DISPATCH))
    if not brief.document.sections:
        raise BrieflintError(f"{name}: has no goal, criteria or other section to judge")
    known, recipe = (*_NO_SPAWN_RECIPES, *_LOOP_RECIPES), key_name(recipe)
    if recipe not in known and (guess := closest(recipe, known, _SLIP)):
        raise BrieflintError(f'unknown recipe "{recipe}"; did you mean "{guess}"?')
    agents = agents or brief.document.facts.agents
    applies, why = _decide(brief, agents, recipe, rework=rework)
    # The step is itself a spawn, and must not be the reason to interrupt the user.
    if applies and agents == _CONFIRMATION_THRESHOLD - 1:
        applies, why = False, f"would cross the {_CONFIRMATION_THRESHOLD}-agent confirmation threshold"
    outcome, label = ("applied", "trigger") if applies else ("skipped", "reason")
    record = f"Specify: {outcome} ({label}: {why})"
    return Verdict(True, [record], {"verdict": outcome, label: why, "record": record, "agents": agents})


def _decide(brief: Checked, agents: int | None, recipe: str, *, rework: bool) -> tuple[bool, str]:
    if recipe in _NO_SPAWN_RECIPES:
        return False, f"{recipe} recipe"
    if rework:
        return True, "rework signal"
    if agents is None:
        raise BrieflintError(
            f'{brief.document.source.name}: the number of agents is unknown; pass --agents or state a "chain"'
        )
    if agents == 1:
        return False, "single agent"
    if brief.diagnostics:
        vague = brief.diagnostics[0]
        term = vague.excerpt.marked if vague.excerpt else ""
        return True, f'load-bearing ambiguity, the vague term "{term}" on line {vague.finding.line}'
    if pack().criteria_are_measurable(brief.document):
        return False, "the acceptance criteria are measurable already"
    if recipe in _LOOP_RECIPES:
        return True, f"loop or quality-max recipe {recipe}"
    if agents >= 3:
        return True, f"chain of {agents} agents"
    return False, "no trigger holds"
