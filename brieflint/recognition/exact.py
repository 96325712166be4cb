"""Recognition for a format that a program writes: the roles that the names in its contract fill."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import takewhile

from brieflint.model.contract import Contract, is_label
from brieflint.model.document import LABEL, PARAGRAPH, Block, Part, Style
from brieflint.model.node import Node
from brieflint.model.vocabulary import STEP, spelling
from brieflint.recognition.from_yaml import value_blocks
from brieflint.recognition.nesting import Branch
from brieflint.text.patterns import pattern
from brieflint.text.source import Source, Span

_NUMBER = pattern(r"\b\d+[a-z]?(?: \d+)*\b")
# "Task 2 Export orders" has no colon. One word, as in "Task 2 Brief", names no work.
_UP_TO_A_NAME = pattern(r"\w++ \d[\w.]*+ (?=\w++ \w)")
_BOLD_LABEL = pattern(r"\*\*[^*\n]+(?::\*\*|\*\*:)")
_STATUS_NAME = pattern(r"(?i)\A\W*status\W*")


def grant_exactly(branches: list[Branch], contract: Contract) -> None:
    for branch in branches:
        label = branch.label
        if branch.is_title and label.level == 1:
            continue  # "# Story: Export" is not the story
        name = _numberless(label.meaning.name)
        is_local = branch.is_local and label.level not in (1, 2)  # the title may read as one step
        for role, written, is_own, is_per_task in _names(contract).get(name, ()):
            is_in_its_dress = label.style in (Style.HEADING, Style.KEY) or is_label(written)
            if is_in_its_dress and (is_per_task or not is_local) and role not in branch.roles:
                branch.roles += (role,)
                branch.own += (role,) * is_own
        branch.topics = branch.topics or branch.roles
    running: Branch | None = None
    for branch in branches:
        if branch.roles and branch.label.level:
            running = branch if any(contract.sections[role].runs_on for role in branch.roles) else None
        elif running:
            running.end = max(running.end, branch.end)


@lru_cache(maxsize=16)
def _names(contract: Contract) -> dict[str, list[tuple[str, str, bool, bool]]]:
    """By spelling: the role, the name as written, whether it is the contract's own, and whether it is a task's."""
    names: dict[str, list[tuple[str, str, bool, bool]]] = {}
    for role, spec in contract.sections.items():
        own = (spec.heading, spec.short_heading, *spec.also, *spec.per_task)
        for name in (*own, *spec.aliases, *spec.sub_headings):
            names.setdefault(_numberless(spelling(name)), []).append((role, name, name in own, name in spec.per_task))
    return names


def _numberless(name: str) -> str:
    return _NUMBER.sub("n", name)


def bounded(part: Part, contract: Contract) -> Part:
    """A title says only what follows its colon, and a label nothing past its own paragraph or list."""
    if part.is_title:
        return _as_title(part, contract)
    if not (part.roles and part.end_is_a_guess):
        return part
    head = [block for block in part.blocks if block.start < part.span.end or block.kind is LABEL][:1]
    first, rest = part.blocks[: len(head) + 1], part.blocks[len(head) + 1 :]

    def is_next_step(block: Block) -> bool:
        is_a_sentence = block.text[0].isalpha() and not block.text.startswith("Step")  # "Fix two bugs" is no step
        return block not in head and not is_a_sentence and STEP in contract.vocabulary.meaning(block.text).topics

    blocks = (*first, *takewhile(lambda block: block.kind is not PARAGRAPH, rest))
    blocks = tuple(takewhile(lambda block: not is_next_step(block), blocks))
    return part._replace(blocks=blocks, extent=Span(part.span.start, blocks[-1].span.end)) if blocks else part


def without_stray_paragraph(part: Part, source: Source, contract: Contract) -> Part:
    """A format's `Label:` that was left blank does not take the next paragraph for its own."""
    is_a_line = any(contract.sections[role].heading.rstrip("*").endswith(":") for role in part.own)
    if not (is_a_line and part.end_is_a_guess and len(part.blocks) > 1):
        return part
    label, said = part.blocks[:2]
    is_apart = said.kind is PARAGRAPH and source.text.count("\n", part.span.end, said.start) > 1
    is_another = said.text[0] != "`" if part.style is Style.PLAIN else _BOLD_LABEL.match(said.text)
    return part._replace(blocks=(label,), extent=part.span) if label.kind is LABEL and is_apart and is_another else part


def _as_title(part: Part, contract: Contract) -> Part:
    meaning = contract.vocabulary.meaning(part.name)
    name = f"{_numberless(meaning.name)} "
    roles = tuple(
        role
        for role, spec in contract.sections.items()
        if any(name.startswith(f"{spelling(title)} ") for title in spec.titles)
    )
    if not roles:
        return part
    line = [block for block in part.blocks if block.start < part.span.end][-1]
    unmarked = _UP_TO_A_NAME.match(part.name)
    tail = meaning.tail or (unmarked and unmarked.end())
    start = len(line.text) - (len(part.name) - tail if tail else 0)
    said = Block(PARAGRAPH, line.start + start, line.text[start:], line.prose[start:])
    return part._replace(roles=roles, own=roles, extent=part.span, blocks=(said,))


def keyed_parts(front: Node, source: Source, contract: Contract) -> Iterator[Part]:
    """The keys of the front matter that fill a role."""
    for role, spec in contract.sections.items():
        roles = (role,)
        for *outer, name in (key.split(".") for key in spec.keys):
            entry = reduce(Node.get, outer, front).entries.get(name)
            if entry and not entry.value.is_empty:
                key, said = entry.key, tuple(value_blocks(entry.value, source))
                extent = Span(key.span.start, max(key.span.end, entry.value.span.end))
                yield Part(key.text, Style.KEY, 0, key.span, extent, said, 0, roles, roles, roles)


def status_in(parts: Sequence[Part]) -> str:
    """The line after the first heading or label that is named Status."""
    part = next((part for part in parts if spelling(part.name.partition(":")[0]) == "status"), None)
    text = "\n".join(block.text for block in part.blocks[:2]) if part else ""
    return _STATUS_NAME.sub("", text).partition("\n")[0].strip("* ")
