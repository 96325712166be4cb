"""Write the docs that come from the product itself: the rule reference and the README's picture."""

import io
from contextlib import chdir
from html import escape
from pathlib import Path

from rich.console import Console
from rich.text import Text

from brieflint.config.registry import load_registry
from brieflint.config.settings import Request
from brieflint.engine.batch import run
from brieflint.engine.linter import Linter
from brieflint.model.rule import Rule
from brieflint.report import text
from brieflint.report.escaping import to_json
from brieflint.report.look import Look
from brieflint.report.reference import traits
from brieflint.report.summary import summary

ROOT = Path(__file__).resolve().parent.parent
DEMO = "fixtures/demo.md"
COLUMNS = 80
_SVG_LINE_HEIGHT = 20
_ANSI_COLOURS = ("#484f58", "#ff7b72", "#7ee787", "#e3b341", "#79c0ff", "#d2a8ff", "#56d4dd", "#e6edf3")


def rule_reference() -> str:
    rules = [rule for _, rule in sorted(load_registry().rules.items())]
    head = (
        "# Rules\n\n<!-- Written by scripts/generate_docs.py from the rules' declarations. -->\n\n"
        "`brieflint explain RULE` prints the same in a terminal, and [Terms](terms.md) is a glossary.\n"
        '"Reads" names the [kinds](briefs.md#kinds) of document that a rule checks. The rules about a\n'
        "section's content skip a section that is empty or holds only placeholders.\n\n"
        "| Rule | Severity | Fires when |\n| --- | --- | --- |\n"
    )
    rows = (f"| [`{rule.name}`](#{rule.name}) | {rule.severity} | {rule.summary} |\n" for rule in rules)
    return head + "".join(rows) + "".join(map(_entry, rules))


def _entry(rule: Rule) -> str:
    paragraphs = [f"## {rule.name}", f"{traits(rule).capitalize()}.", rule.reason]
    if rule.options:
        options = (
            f"- `{name} = {to_json(option.default)}`: {option.description}" for name, option in rule.options.items()
        )
        paragraphs.append("\n".join(options))
    if example := rule.example:
        samples = [(f"With `{name}`", name, content) for name, content in example.files]
        samples += [("Reported", example.filename, example.bad), ("Accepted", example.filename, example.good)]
        paragraphs += [f"{title}:\n\n```{Path(name).suffix[1:]}\n{content}```" for title, name, content in samples]
    return "\n" + "\n\n".join(paragraphs) + "\n"


def demo_picture() -> str:
    """The report on the demo as a terminal shows it."""
    look = Look(colour=True, columns=COLUMNS)
    with chdir(ROOT):
        report = run(Linter(Request(no_config=True)), [DEMO])
    screen = f"$ brieflint check {DEMO}\n{''.join(text.render(report, look))}{summary(report, look)}"
    lines = [_svg_line(line, number) for number, line in enumerate(Text.from_ansi(screen).split(), 1)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{(len(lines) + 1) * _SVG_LINE_HEIGHT}"'
        ' fill="#e6edf3" font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14">\n'
        f'<rect width="100%" height="100%" rx="8" fill="#161b22"/>\n{"".join(lines)}</svg>\n'
    )


def _svg_line(line: Text, number: int) -> str:
    pieces = []
    for content, style, _ in line.render(Console(file=io.StringIO())):
        colour = f' fill="{_ANSI_COLOURS[style.color.number or 0]}"' if style and style.color else ""
        weight = ' font-weight="bold"' if style and style.bold else ""
        pieces.append(f"<tspan{colour}{weight}>{escape(content, quote=False)}</tspan>")
    return f'<text x="16" y="{number * _SVG_LINE_HEIGHT + 4}" xml:space="preserve">{"".join(pieces)}</text>\n'


GENERATED = {"docs/rules.md": rule_reference, "docs/demo.svg": demo_picture}

if __name__ == "__main__":
    for name, generate in GENERATED.items():
        (ROOT / name).write_text(generate(), encoding="utf-8", newline="\n")
