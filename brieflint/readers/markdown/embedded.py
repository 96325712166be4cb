"""Find the YAML documents that a Markdown file carries."""

from brieflint.model.document import BlockKind
from brieflint.readers.markdown.layout import Layout
from brieflint.readers.yaml.kinds import ROOT_KEY_PATTERN
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span

_ROOT_KEY_WORDS = (("specified", "brief"), ("agent", "context"), ("accept", "spec"))
_YAML_FENCES = ("", "yaml", "yml", "json")
_KEY_IN_FENCE = pattern(rf"(?m)^([ \t>]*+)\{{?[\"']?({ROOT_KEY_PATTERN})[\"']? ?:")
_FIRST_INDENT = pattern(r"(?m)^([ \t>]*+)[^\s#>]")
_QUOTE_MARKS = pattern(r"(?m)^[ \t>]++")
_FACT_LINES = r"(?:(?i:chain|brief):[^\n]*+\n?(?:(?:[ \t]|- )[^\n]*+\n?){0,50}+)"
_UNFENCED = pattern(
    rf"(?m)^{_FACT_LINES}?{ROOT_KEY_PATTERN}:[ \t]*+(?:#[^\n]*+)?\n"
    r"(?=(?:[ \t]*+(?:#[^\n]*+)?\n)*+[ \t]++[\w -]++:)"
    rf"(?:(?:[ \t]*+\n)*+[ \t]++\S[^\n]*+\n?)++{_FACT_LINES}?"
)


def may_carry_yaml(source: Source) -> bool:
    """A quick test that spares most files the patterns."""
    pairs = (gap.join(pair) for pair in _ROOT_KEY_WORDS if source.mentions(pair[0]) for gap in ("", "_", "-", " "))
    keys = filter(source.mentions, ("snapshot", *pairs))
    return any(source.mentions(key + end) for key in keys for end in (":", " :", '"', "'"))


def unfenced_regions(layout: Layout) -> list[Span]:
    """Root keys at column 1, each with the indented lines under it."""
    found = (Span(*match.span()) for match in _UNFENCED.finditer(layout.text))
    return [span for span in found if layout.prose[span.start] != "`"]


def fenced_regions(layout: Layout) -> list[Span]:
    """The YAML fences that have a root key at their top level."""
    regions = []
    for run in layout.runs:
        if run.kind is BlockKind.CODE and run.info is not None and _language(run.info) in _YAML_FENCES:
            start = layout.text.rfind("\n", 0, run.start) + 1
            first = _FIRST_INDENT.search(layout.text, start, run.end)
            is_json = first is not None and first[0].endswith("{")
            keys = _KEY_IN_FENCE.finditer(layout.text, start, run.end)
            if first and any(is_json or len(key[1]) == len(first[1]) for key in keys):
                regions.append(Span(start, run.end))
    return regions


def as_yaml(region: str) -> str:
    """A region's text, less the marks of a block quote around it."""
    if region.lstrip().startswith(">"):
        return _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), region)
    return region


def is_certainly_ours(region: str) -> bool:
    """Whether YAML that does not parse was meant as a document: "snapshot" alone could be anything."""
    return any(key[2] not in ("snapshot", "Snapshot") for key in _KEY_IN_FENCE.finditer(region))


def _language(info: str) -> str:
    return info.lower().replace(",", " ").partition(" ")[0]
