"""The fixes for a Markdown brief. Each gives no edit where it could not keep the brief's meaning."""

from collections import Counter

from brieflint import Document, Edit, Part, Section, SectionSpec, Span, Style, pattern, words

from .cues import CUES

DEFAULT_ESCALATION = (
    "If a field of this brief is unclear, or you meet a constraint that it does not cover,"
    " stop and report the question instead of guessing."
)
_WRAPPER = pattern(r"<(/?)(?:details|div|section|blockquote)\b")
_SEPARATOR = pattern(r"(?:-{3,}|\*{3,}|_{3,})")
_POINTS_ELSEWHERE = pattern(
    r"(?i)\b(?:above|below)\b(?! \W?\d)|\b(?:previous|next|following|last) section|\bafore(?:mentioned|said)"
    r"|\b(?:preceding|foregoing)\b|\b(?:\w+ed|shown|given|said)\s(?:earlier|later|further (?:up|down))\b"
    r"|\b(?:read|do) (?:this|these) (?:first|last)\b|\((?:read|do) (?:first|last)\)|\bstart here\b"
)
_DEEPEST = 6


def opener(brief: Document, spec: SectionSpec) -> str:
    """How this brief would open the section."""
    return spec.markdown() if brief.is_markdown else f"{yaml_key(spec)}:"


def yaml_key(spec: SectionSpec) -> str:
    return "_".join(words(spec.short_heading.replace("&", "and"))).replace("'", "")


def use_own_heading(brief: Document, section: Section) -> list[Edit]:
    """Rename a plain synonym. Put any other heading under the contract's own, so that its meaning stays.

    Only a listed name is acted on: a wrong guess would file the text under a heading that changes its sense.
    """
    part, spec = section.main, brief.contract.sections[section.role]
    listed = [other for other in section.parts if not other.is_a_guess]
    if len(listed) != 1 or len(part.roles) > 1 or part.style is not Style.HEADING or spec.is_label:
        return []
    if _directs(spec.heading):  # a team's "Do NOT" would forbid what stood under "Constraints"
        return []
    is_linked_to = part.synonym and f"(#{'-'.join(words(part.name))})" in brief.source.text
    if part.synonym and not is_linked_to and not _directs(brief.source.text[slice(*part.synonym)]):
        return [Edit(part.synonym, spec.heading)]
    headings = [other for other in brief.parts if other.level and part.extent.holds(other.span)]
    if any(other.level == _DEEPEST for other in headings):
        return []
    own_heading = spec.markdown(part.level) + brief.source.newline * 2
    return [_demote(brief, other, own_heading if other.span == part.span else "") for other in headings]


def _demote(brief: Document, heading: Part, lead: str) -> Edit:
    source, (start, end) = brief.source, heading.span
    if source.plain[start] == "#":
        return Edit(Span(start, start), f"{lead}#")
    return Edit(
        Span(start, _heading_end(brief, heading)), f"{lead}{'#' * (heading.level + 1)} {source.text[start:end]}"
    )


def reorder(brief: Document, found: list[Part], wanted: list[Part]) -> list[Edit]:
    """Swap whole sections between their places, unless what lies among them may depend on its place."""
    moving = [index for index, (here, there) in enumerate(zip(found, wanted, strict=True)) if here is not there]
    found, wanted = found[moving[0] : moving[-1] + 1], wanted[moving[0] : moving[-1] + 1]
    first = found[0]
    if any((part.style, part.level, part.depth) != (Style.HEADING, first.level, first.depth) for part in found):
        return []
    ends = [*(part.span.start for part in found[1:]), found[-1].extent.end]
    places = {
        part.span: Span(_comments_above(brief, part.span.start), _content_end(brief, Span(part.span.start, end)))
        for part, end in zip(found, ends, strict=True)
    }
    is_interrupted = _POINTS_ELSEWHERE.search(brief.source.plain, first.span.start, ends[-1]) or any(
        other.level < first.level or other.is_a_guess or not other.roles
        for other in brief.parts
        if 0 < other.level <= first.level and first.span < other.span < found[-1].span
    )
    closings = ([bool(slash) for slash in _WRAPPER.findall(brief.source.plain, *place)] for place in places.values())
    if is_interrupted or any(closes.count(True) != closes.count(False) for closes in closings):
        return []
    pairs = ((places[here.span], places[there.span]) for here, there in zip(found, wanted, strict=True))
    return [Edit(place, brief.source.text[moved.start : moved.end]) for place, moved in pairs if place != moved]


def _comments_above(brief: Document, heading_start: int) -> int:
    """Where a heading starts, counting the one-line comments that stand directly over it."""
    source = brief.source
    line, _ = source.position(heading_start)
    start = source.line_span(line).start
    while line > 1:
        line -= 1
        above = source.line_span(line)
        text = source.plain[above.start : above.end].strip()
        is_comment = text.startswith("<!--") and text.find("-->") == len(text) - 3
        # A suppression reaches over blank lines to the heading, but another comment may close the section above.
        if is_comment and ("brieflint" in text or source.line_span(line + 1).start == start):
            start = above.start
        elif text:
            break
    return start


def _content_end(brief: Document, extent: Span) -> int:
    """The end of a part's last line, before any blank lines, a `---` rule or the next heading's comments."""
    source, end = brief.source, extent.end
    if end < len(source.text):
        end = max(_comments_above(brief, end), extent.start)
    body = source.plain[extent.start : end].rstrip()
    rest, _, last_line = body.rpartition("\n")
    if _SEPARATOR.fullmatch(last_line) and not rest.rpartition("\n")[2].strip():
        body = rest.rstrip()
    return source.line_at(extent.start + len(body)).end


def prepend_paragraphs(brief: Document, part: Part, paragraphs: list[str]) -> list[Edit]:
    """Add directly under the heading, where no "Do not:" above can turn the words around."""
    if part.style is not Style.HEADING or not part.own or _directs(part.name):
        return []
    end = _heading_end(brief, part)
    return [Edit(Span(end, end), _set_apart(brief, end, (brief.source.newline * 2).join(paragraphs)))]


def _heading_end(brief: Document, heading: Part) -> int:
    """The end of its line, or of its underline."""
    source = brief.source
    line, _ = source.position(heading.span.start)
    return source.line_span(line + (source.plain[heading.span.start] != "#")).end


def _directs(heading: str) -> bool:
    return CUES["directs"].found_in(words(heading))


def add_section(brief: Document, spec: SectionSpec, paragraph: str) -> list[Edit]:
    """Add a section after the last contract heading that should come before it, or else at the end."""
    if not brief.is_markdown or not brief.sections or spec.is_label:
        return []
    roles = list(brief.contract.sections)
    headings = [part for part in brief.parts if part.level and part.roles]
    later = [part for part in headings if part.own and roles.index(part.own[0]) > roles.index(spec.role)]
    if later:
        level, end = later[0].level, _content_end(brief, Span(0, later[0].span.start))
    else:
        levels = Counter(part.level for part in headings)
        level = max(levels, key=levels.__getitem__, default=2)
        end = brief.source.line_at(len(brief.source.plain.rstrip())).end
    return [Edit(Span(end, end), _set_apart(brief, end, spec.markdown(level) + brief.source.newline * 2 + paragraph))]


def _set_apart(brief: Document, line_end: int, text: str) -> str:
    """Text to insert at the end of a line, with a blank line on either side."""
    source = brief.source
    next_line = source.plain[line_end : line_end + 200].partition("\n")[2].partition("\n")[0]
    return source.newline * 2 + text + source.newline * bool(next_line.strip())
