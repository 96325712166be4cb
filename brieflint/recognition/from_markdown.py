"""A Markdown file as a dispatch brief, with the YAML documents that it carries."""

from typing import NamedTuple

from brieflint.model.contract import Contract
from brieflint.model.document import Block, BlockKind, Document, Kind, Style
from brieflint.model.node import Node
from brieflint.model.vocabulary import STEP, Meaning, Vocabulary
from brieflint.readers.markdown import embedded
from brieflint.readers.markdown.front_matter import read_front_matter
from brieflint.readers.markdown.labels import BlockCutter, Label
from brieflint.readers.markdown.layout import Layout, dedent, overwrite, scan
from brieflint.readers.markdown.tags import Tag, find_tags, without_tags
from brieflint.readers.yaml.kinds import rooted
from brieflint.readers.yaml.parser import YamlParser
from brieflint.recognition.carrier import is_only_a_carrier
from brieflint.recognition.facts import read_facts
from brieflint.recognition.from_yaml import read_structured
from brieflint.recognition.outline import outline
from brieflint.recognition.roles import recognise
from brieflint.recognition.unread import lies_in, unread_spans, without_citations
from brieflint.text import limits
from brieflint.text.source import Source, Span


class MarkdownFile(NamedTuple):
    documents: list[Document]
    comments: list[Span]
    yaml_regions: list[Span]


def read_markdown(source: Source, contract: Contract, parser: YamlParser) -> MarkdownFile:
    front = read_front_matter(source, parser)
    base = front.body_start
    text = source.plain[base:]
    if text.lstrip("\n")[:1] in " \t":  # indented as a whole, as a prompt in source code is
        text = dedent(text)
    layout = scan(text)
    comments = [Span(base + start, base + end) for start, end in layout.comments]

    carried, unfenced = _read_carried(layout, base, source, contract, parser, front.data)
    tags = find_tags(overwrite(layout.prose, unfenced, "\n"), contract.vocabulary)
    limits.LABELS.check(source.name, len(tags))
    if tags or unfenced:
        layout = scan(without_tags(overwrite(layout.text, unfenced, "\n"), tags))
    blocks, labels = _cut(layout, base, tags, unfenced, source, contract.vocabulary)

    length = len(source.text)
    unread = tuple(unread_spans(labels, length, contract)) if contract.format.unread else ()
    if unread:
        blocks = [block for block in blocks if not lies_in(unread, block.start)]
        labels = [label for label in labels if not lies_in(unread, label.span.start)]
        carried = [document for document in carried if not lies_in(unread, document.span.start)]
    if contract.format.citations:
        blocks = [without_citations(block, contract) for block in blocks]
    outlined, status = outline(labels, blocks, length, contract), ""
    if contract.format.exact:
        from brieflint.recognition.exact import keyed_parts, status_in, without_stray_paragraph
        from brieflint.recognition.stand_ins import with_stand_ins

        status = status_in(outlined)
        outlined = [without_stray_paragraph(part, source, contract) for part in outlined]
        outlined += keyed_parts(front.data, source, contract)
        outlined.sort(key=lambda part: part.span.start)
        keyed = {block for part in outlined if part.style is Style.KEY for block in part.blocks}
        blocks = [*sorted(keyed, key=lambda block: block.start), *blocks]
        outlined = with_stand_ins(outlined, blocks, source, contract)
    parts, sections = recognise(outlined, blocks, length, contract)
    titles = (part.name for part in parts if part.level == 1 or (part.is_title and contract.format.exact))
    title = next(filter(None, titles), None) or _html_title(tags, text)
    facts = read_facts([front.data], blocks if source.mentions("worktree") else (), title, status)
    whole = Span(0, len(source.text))
    host = Document(
        source,
        contract,
        Kind.DISPATCH,
        whole,
        is_markdown=True,
        root=front.data,
        data=front.data,
        blocks=tuple(blocks),
        parts=parts,
        sections=sections,
        facts=facts,
        faults=front.faults,
        unread=unread,
    )
    documents = [host, *carried]
    if carried and is_only_a_carrier(host):
        documents = [*carried, host._replace(kind=None)]
    return MarkdownFile(documents, comments, [front.span, *(document.span for document in carried)])


def _read_carried(
    layout: Layout, base: int, source: Source, contract: Contract, parser: YamlParser, front: Node
) -> tuple[list[Document], list[Span]]:
    """The YAML documents, and the regions of the layout in which they stand unfenced."""
    if not embedded.may_carry_yaml(source):
        return [], []
    documents: list[Document] = []
    unfenced, bare_regions = [], set(embedded.unfenced_regions(layout))
    for region in sorted([*bare_regions, *embedded.fenced_regions(layout)]):
        text = embedded.as_yaml(source.text[base + region.start : base + region.end])
        parsed = parser.parse(text, base + region.start)
        ours = [found for found in parsed if (rooted(found.root) if found.root else embedded.is_certainly_ours(text))]
        documents += (document for found in ours for document in read_structured(found, source, contract, outer=front))
        if ours and region in bare_regions:
            unfenced.append(region)
    return documents, unfenced


def _html_title(tags: list[Tag], text: str) -> str | None:
    return next((text[tag.opening.end : tag.closing.start] for tag in tags if tag.name == "h1" and tag.closing), None)


def _cut(
    layout: Layout, base: int, tags: list[Tag], unfenced: list[Span], source: Source, vocabulary: Vocabulary
) -> tuple[list[Block], list[Label]]:
    limits.BLOCKS.check(source.name, len(layout.runs))
    cutter = BlockCutter(layout, base, vocabulary)
    blocks, labels = cutter.blocks, cutter.labels
    for start, end in unfenced:
        yaml = source.plain[base + start : base + end].rstrip()
        blocks.append(Block(BlockKind.CODE, base + start, yaml, "`" * len(yaml)))
    tasks = sum(tag.name == "task" for tag in tags)
    for tag in tags:
        if not tag.is_html:
            span = Span(base + tag.opening.start, base + tag.opening.end)
            is_step = tag.name in ("step", "phase", "subtask") or (tag.name == "task" and tasks > 1)
            meaning = Meaning(topics=(STEP,)) if is_step else vocabulary.meaning(tag.name)
            labels.append(Label(tag.name, Style.TAG, span, meaning, end=tag.closing and base + tag.closing.end))
            name = tag.name.replace("_", " ")
            blocks.append(Block(BlockKind.LABEL, span.start + 1, name, name))
    if tags or unfenced:
        blocks.sort(key=lambda block: block.start)
        labels.sort(key=lambda label: label.span)
    limits.LABELS.check(source.name, len(labels))
    return blocks, labels
