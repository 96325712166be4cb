"""The way in: a source becomes its documents and suppressions."""

from typing import NamedTuple

from brieflint.errors import BrieflintError
from brieflint.model.contract import Contract
from brieflint.model.document import NO_DATA, Document, Kind, Suppression
from brieflint.readers.markdown.embedded import may_carry_yaml
from brieflint.readers.markdown.front_matter import read_front_matter
from brieflint.readers.yaml.parser import YamlDocument, YamlParser
from brieflint.recognition.facts import read_facts
from brieflint.recognition.from_markdown import read_markdown
from brieflint.recognition.from_yaml import read_structured
from brieflint.text import limits
from brieflint.text.source import Source, Span


class File(NamedTuple):
    source: Source
    documents: list[Document]
    """One at least."""
    suppressions: list[Suppression]

    def of_kind(self, kind: Kind) -> list[Document]:
        return [document for document in self.documents if document.kind is kind]


def read(source: Source, contract: Contract, kind: Kind | None = None) -> File:
    """Read a file as its name and keys suggest, or as `kind`."""
    _check_is_text(source)
    parser = YamlParser(source)
    documents: list[Document] = []
    comments: list[Span] = []
    if not source.is_yaml:
        documents, comments, yaml_regions = read_markdown(source, contract, parser)
        if kind is Kind.DISPATCH:
            documents = [found._replace(kind=kind) if found.is_markdown else found for found in documents]
            documents.sort(key=lambda found: not found.is_markdown)
        elif kind and any(found.kind is kind for found in documents):
            documents = [found._replace(kind=None) if found.is_markdown else found for found in documents]
            documents.sort(key=lambda found: found.kind is not kind)
        elif kind:  # the other kinds are YAML, whatever the file is called
            documents, comments, parser = [], [], YamlParser(source)
    if not documents:
        yaml_regions = [Span(0, len(source.text))]
        documents = [
            document
            for parsed in _whole_file(parser.parse(source.text), yaml_regions[0])
            for document in read_structured(parsed, source, contract, kind)
        ]
    limits.BLOCKS.check(source.name, sum(len(found.blocks) for found in documents))
    if not source.mentions("brieflint"):
        return File(source, documents, [])
    from brieflint.readers.suppressions import read_suppressions

    return File(source, documents, read_suppressions(source, comments, yaml_regions, parser.scalars))


def skim(source: Source, contract: Contract) -> File:
    """Read only the front matter, unless the rest could change a document's kind or status."""
    _check_is_text(source)
    if source.is_yaml or may_carry_yaml(source):
        return read(source, contract)
    front, _, _, faults = read_front_matter(source, YamlParser(source))
    facts = read_facts([front])
    if contract.format.exact and not facts.status and source.mentions("status"):
        return read(source, contract)
    whole = Span(0, len(source.text))
    document = Document(source, contract, Kind.DISPATCH, whole, True, front, front, facts=facts, faults=faults)
    return File(source, [document], [])


def _whole_file(parsed: list[YamlDocument], whole: Span) -> list[YamlDocument]:
    """A lone document is the whole file, and an empty file is a brief that says nothing."""
    if len(parsed) > 1:
        return parsed
    return [parsed[0]._replace(span=whole) if parsed else YamlDocument(NO_DATA, whole, ())]


def _check_is_text(source: Source) -> None:
    limits.BYTES.check(source.name, len(source.text))
    # In a quoted YAML text, the two characters \n end a line too.
    limits.LINES.check(source.name, source.plain.count("\n", 0, -1) + 1 + source.text.count("\\n"))
    limits.MARKS.check(source.name, source.text.count("`") + min(map(source.text.count, "<>")))
    if "\0" in source.text:
        line, _ = source.position(source.text.index("\0"))
        advice = "if the file is UTF-16, save it as UTF-8; if not, write the byte as \\0"
        raise BrieflintError(f"{source.name}:{line}: holds a NUL byte: {advice}")
