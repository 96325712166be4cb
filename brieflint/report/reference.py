"""Rules, described for people: the list, and one rule in full."""

from collections.abc import Iterable

from brieflint.model.rule import Rule, Severity
from brieflint.report.escaping import to_json
from brieflint.report.look import SEVERITY_STYLES, Look


def traits(rule: Rule) -> str:
    marks = [rule.severity.value, *["a warning at the lenient bar"] * rule.lenient, *["fixable"] * rule.fixable]
    return f"{', '.join(marks)}; reads {', '.join(filter(None, rule.kinds)) if rule.kinds else 'every kind'}"


def rule_list(rules: Iterable[tuple[Rule, Severity | None]], look: Look) -> str:
    """Each rule with the severity in force, which is None when it is off."""
    rules = list(rules)
    width = max(len(rule.name) for rule, _ in rules)
    rows = (
        f"{look.paint(f'{rule.name:<{width}}', 'bold')}  "
        + look.paint(f"{severity or 'off':<7}", SEVERITY_STYLES[severity] if severity else "dim")
        + f"  {look.wrap(rule.summary + ' (fixable)' * rule.fixable, width + 11)}\n"
        for rule, severity in rules
    )
    return "".join(rows)


def explanation(rule: Rule, look: Look) -> str:
    paint = look.paint
    paragraphs = [
        f"{paint(rule.name, 'bold')} ({traits(rule)})",
        look.wrap(f"Fires when {rule.summary}." if rule.summary != rule.reason else "", 0),
        look.wrap(rule.reason, 0),
    ]
    if rule.options:
        rows = (
            f"    {name} = {to_json(option.default)}\n        {look.wrap(option.description, 8)}"
            for name, option in rule.options.items()
        )
        paragraphs.append("\n".join([paint("Options", "bold"), *rows]))
    if rule.example:
        samples = [(f"With {name}", "bold", text) for name, text in rule.example.files]
        samples += [("Bad", "bold red", rule.example.bad), ("Good", "bold green", rule.example.good)]
        for title, style, text in samples:
            paragraphs.append("\n".join([paint(title, style), *(f"    {line}".rstrip() for line in text.splitlines())]))
    return "\n\n".join(filter(None, paragraphs)) + "\n"
