"""What a program leaves in a brief when it fills a template badly: `$ARGUMENTS`, `${env.X}`, `[object Object]`."""

from brieflint import pattern, words

from .cues import CUES
from .slot_forms import Candidate

_TEMPLATE_SCOPE = pattern(r"\$\{(?:\{|(?:env|inputs?|vars|args|params|task)\.)")
_ENDS_A_CLAUSE = pattern(r"[.;!?]\s|\n")
_CLOSE_BY = 4


def was_left_behind(found: Candidate) -> bool:
    """As against a shell's variable, or a marker that the brief talks about."""
    before = words(_ENDS_A_CLAUSE.split(found.before)[-1])[-_CLOSE_BY:]
    after = words(_ENDS_A_CLAUSE.split(found.after)[0])[:_CLOSE_BY]
    is_all_that_is_quoted = found.written == "$ARGUMENTS" and found.is_value and not found.line_after
    if (found.is_quoted and not is_all_that_is_quoted) or CUES["names-a-marker"].found_in(after[:1]):
        return False
    if found.form == "question":
        is_asked = ":" in found.written and "mark" not in before
        return is_asked or found.is_value or not CUES["handles-a-marker"].found_in(before + after)
    if found.written.startswith("${") and not _is_a_templates_variable(found):
        return False
    if before[-1:] and before[-1] in CUES["names-a-marker"] and not found.is_value:
        return False
    is_a_symptom = found.written.startswith("[") and (
        found.previous in ("the", "an")
        or CUES["shows-a-value"].found_in(before + after[:2])
        or (found.previous in ("is", "was") and CUES["reports-a-fault"].found_in(words(found.before + found.after)))
    )
    return not (is_a_symptom or CUES["handles-a-marker"].found_in(before + after[:2]))


def _is_a_templates_variable(found: Candidate) -> bool:
    """A worker's shell can expand `${HOME}`, and `${id}` within a path or an expression is code."""
    if _TEMPLATE_SCOPE.match(found.written):
        return True
    names_a_value = found.written[2:-1].lower().replace(".", "_").rpartition("_")[2] in CUES["slot-nouns"]
    is_in_code = any(mark in found.line_before + found.line_after for mark in "=;<>")
    is_in_code = is_in_code or ("`" in found.line_before and "`" in found.line_after)  # backticks within backticks
    return names_a_value and not (found.is_attached or is_in_code)
