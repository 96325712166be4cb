"""A YAML mapping as a document: keys become parts, and the text of scalars becomes blocks."""

from collections.abc import Iterator

from brieflint.model.contract import Contract
from brieflint.model.document import NO_DATA, Block, BlockKind, Document, Kind, Part, Style, sections_of
from brieflint.model.node import Node, Shape, SyntaxFault
from brieflint.readers.markdown.labels import Label
from brieflint.readers.markdown.layout import dedent, scan
from brieflint.readers.yaml.kinds import ROOT_KEYS, bare_kind, is_beside_a_root_key, rooted
from brieflint.readers.yaml.parser import YamlDocument
from brieflint.recognition.facts import read_facts
from brieflint.recognition.outline import outline
from brieflint.recognition.roles import recognise
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span

# The role of each field of a specified brief, and the key that holds the wording in each of its items.
_SPECIFIED_ROLES = {
    "goal": ("goal", None),
    "acceptance_criteria": ("done", None),
    "non_goals": ("boundaries", None),
    "prohibited_outcomes": ("boundaries", None),
    "constraints": ("boundaries", "rule"),
    "falsifier": ("falsifier", None),
    "unresolved_parameters": ("assumptions", "assumption"),
}
_BOOKKEEPING_KEYS = frozenset({"id", "status", "state", "type", "priority", "met"})
# These speak about an item, and so do not spell it out.
_REMARK_KEYS = frozenset({"precedence", "reason", "owner", "surfaces_as"})
_ESCAPE = pattern(r"(?s)\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
_PROPERTIES = pattern(r"(?:[&!]\S*+\s++)*+")


def read_structured(
    parsed: YamlDocument, source: Source, contract: Contract, kind: Kind | None = None, outer: Node = NO_DATA
) -> list[Document]:
    """The documents in one YAML document. `outer` is the front matter of the Markdown around it."""
    root, span, faults = parsed.root, parsed.span, parsed.faults
    if root is not None and root.shape is not Shape.MAPPING:
        shape = "a list" if root.shape is Shape.LIST else "plain text"
        hint = 'write "key: value" lines, or give a Markdown brief the suffix .md'
        faults += (SyntaxFault(root.span, f"the YAML is {shape}, not a mapping of keys", hint),)
    if root is None or root.shape is not Shape.MAPPING:
        return [Document(source, contract, None, span, root=root or NO_DATA, faults=faults)]
    found = rooted(root)
    if kind:
        found = [pair for pair in found if pair[0] is kind] or [(kind, root)]
    documents: list[Document] = []
    for found_kind, data in found or [(bare_kind(root), root)]:
        if data.is_empty and data is not root and not all(map(is_beside_a_root_key, root.entries)):
            message = f"the fields are not indented under {ROOT_KEYS[found_kind]}"
            faults += (SyntaxFault(data.span, message, "indent each of them by two spaces"),)
            data = root
        if found_kind is Kind.DISPATCH:
            blocks, named = _dispatch_parts(data, source, contract)
            parts, sections = recognise(named, blocks, len(source.text), contract)
        else:
            blocks, parts = _field_parts(data, source, found_kind)
            sections = sections_of(parts)
            faults += parsed.respelled if not documents else ()
        facts = read_facts((data, root, outer), blocks if found_kind is Kind.DISPATCH else ())
        documents.append(
            Document(
                source,
                contract,
                found_kind,
                span,
                root=root,
                data=data,
                blocks=tuple(blocks),
                parts=parts,
                sections=sections,
                facts=facts,
                faults=faults,
            )
        )
        faults = ()
    return documents


def _dispatch_parts(data: Node, source: Source, contract: Contract) -> tuple[list[Block], list[Part]]:
    labels: list[Label] = []
    blocks: list[Block] = []
    borrowed: dict[Span, list[Block]] = {}

    def visit(mapping: Node) -> None:
        for key, value in mapping.entries.values():
            name = key.text.replace("_", " ")
            is_alias = value.span.start < key.span.start
            end = key.span.end if is_alias else value.span.end
            labels.append(Label(key.text, Style.KEY, key.span, contract.vocabulary.meaning(name), end=end))
            blocks.append(_verbatim(BlockKind.LABEL, key, source))
            if is_alias:
                borrowed[key.span] = list(value_blocks(value, source))
            elif value.entries and not _is_unquoted_slot(value, source):
                visit(value)
            else:
                blocks.extend(value_blocks(value, source))

    visit(data)
    blocks = sorted(set(blocks), key=lambda block: block.start)
    labels = sorted(set(labels), key=lambda label: label.span)
    parts = outline(labels, blocks, len(source.text), contract)
    return blocks, [part._replace(blocks=(*part.blocks, *borrowed.get(part.span, ()))) for part in parts]


def _field_parts(data: Node, source: Source, kind: Kind) -> tuple[list[Block], tuple[Part, ...]]:
    blocks: list[Block] = []
    parts = []
    for name, (key, value) in data.entries.items():
        role, inner_key = _SPECIFIED_ROLES.get(name, (None, None))
        roles = (role,) if role and kind in (Kind.SPECIFIED, Kind.CONTEXT) else ()
        inside = list(value_blocks(value, source))
        blocks += inside
        if inner_key:
            inside = [block for item in value.items for block in value_blocks(item.get(inner_key), source, 1)]
        extent = Span(key.span.start, max(key.span.end, value.span.end))
        parts.append(Part(key.text, Style.KEY, 0, key.span, extent, tuple(inside), 0, roles, roles, roles or (name,)))
    return sorted(set(blocks), key=lambda block: block.start), tuple(parts)


def value_blocks(node: Node, source: Source, depth: int = 0) -> Iterator[Block]:
    pending, seen = [(node, depth)], set()
    while pending:
        node, depth = pending.pop()
        if id(node) in seen:
            continue
        seen.add(id(node))
        if _is_unquoted_slot(node, source):
            yield _verbatim(BlockKind.PARAGRAPH, node, source)
            continue
        if node.text.strip():
            yield from _scalar_blocks(node, source, depth)
        # The first field of an item is the item, and the others are its details.
        fields = [entry.value for name, entry in node.entries.items() if name not in _BOOKKEEPING_KEYS | _REMARK_KEYS]
        inner = [(item, depth + 1) for item in node.items]
        inner += [(field, depth + bool(index)) for index, field in enumerate(fields)]
        inner += [(entry.value, 0) for name, entry in node.entries.items() if name in _REMARK_KEYS]
        pending += reversed(inner)


def _verbatim(kind: BlockKind, node: Node, source: Source) -> Block:
    text = source.plain[node.span.start : node.span.end]
    return Block(kind, node.span.start, text, text)


def _is_unquoted_slot(node: Node, source: Source) -> bool:
    """YAML reads `{{goal}}` as a mapping within a mapping, where its author sees text."""
    return node.shape is Shape.MAPPING and source.plain.startswith("{{", node.span.start)


def _scalar_blocks(node: Node, source: Source, depth: int) -> Iterator[Block]:
    """Read a scalar as Markdown where it stands, so that every word keeps its place."""
    start, end = node.span
    if node.style in ("|", ">"):
        start = source.line_at(start).start - 1
    elif (
        source.plain[start] in "&!"
        and not node.text.startswith("!")
        and (properties := _PROPERTIES.match(source.plain, start, end))
    ):
        start = properties.end()
    if node.style in ("'", '"'):
        start, end = start + 1, end - 1
    text = source.plain[start:end]
    if node.style == '"' and "\\" in text:
        text = _ESCAPE.sub(lambda escape: _unescaped(escape[0]), text)
    kind = BlockKind.ITEM if depth else BlockKind.PARAGRAPH
    if "\n" not in text and "`" not in text:
        yield Block(kind, start + len(text) - len(text.lstrip()), text.strip(), text.strip(), depth)
        return
    layout = scan(dedent(text))
    for run in layout.runs:
        written = layout.text[run.start : run.end].rstrip()
        prose = "`" * len(written) if run.kind is BlockKind.CODE else layout.prose[run.start : run.start + len(written)]
        yield Block(
            kind if run.kind is BlockKind.PARAGRAPH else run.kind, start + run.start, written, prose, depth + run.depth
        )


def _unescaped(escape: str) -> str:
    """What an escape reads as, padded to its own length."""
    return {"n": "\n", '"': '"', "/": "/", "\n": "\n"}.get(escape[1], " ").rjust(len(escape))
