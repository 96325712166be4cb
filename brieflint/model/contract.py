"""What a dispatch brief must hold: its sections, and the bolt-ons that apply to some briefs."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from brieflint.model.vocabulary import Vocabulary
from brieflint.text.phrases import Phrases


class SectionSpec(NamedTuple):
    role: str
    heading: str
    """The contract's own heading. Written as `**Label:**`, `Label:`, `LABEL` or `<tag>`, a label will do."""
    purpose: str
    """What belongs in the section, to finish the sentence "say …"."""
    required: bool = True
    synonyms: Iterable[str] = ()
    """Other names that say no more than the heading does, and so may be renamed."""
    labels: Iterable[str] = ()
    """Names that fill the role and carry a meaning of their own. `*` stands for any words."""
    fallbacks: Iterable[str] = ()
    """Names that fill the role only at the top level of a brief that has nothing better."""
    short_heading: str = ""
    """A second spelling that counts as the contract's own."""

    hosts: Phrases = Phrases("")
    """Names of other parts in which people write this one's content, as reasons are written under Context."""
    tells: Phrases = Phrases("")
    """Words by which that content shows in a host."""
    openers: Phrases = Phrases("")
    """How its statements start, by which it shows under a heading that is in no list."""
    also: tuple[str, ...] = ()
    """A team's other headings, which are as much its own."""

    @property
    def is_label(self) -> bool:
        return self.heading.startswith(("*", "<")) or self.heading.endswith(":") or self.heading.isupper()

    def markdown(self, level: int = 2) -> str:
        """The line that opens the section."""
        return self.heading if self.is_label else f"{'#' * level} {self.heading}"


class BoltOn(NamedTuple):
    name: str
    when_mentions: tuple[str, ...]
    section: str
    requires: tuple[str, ...]
    hint: str = ""


class Contract:
    """`topics` names the parts that matter but are no section, such as lists of steps or requirements."""

    def __init__(
        self,
        sections: Iterable[SectionSpec],
        *,
        topics: Mapping[str, Iterable[str]],
        modifiers: Iterable[str],
        bolt_ons: Iterable[BoltOn] = (),
    ) -> None:
        self.sections = {section.role: section for section in sections}
        self.topics = topics
        self.modifiers = modifiers
        self.bolt_ons = tuple(bolt_ons)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        vocabulary = Vocabulary(self.modifiers)
        for topic, names in self.topics.items():
            vocabulary.add_names(topic, labels=names)
        for section in self.sections.values():
            vocabulary.add_names(section.role, section.synonyms, section.labels, section.fallbacks)
        for section in self.sections.values():
            vocabulary.add_own(section.role, filter(None, (section.heading, section.short_heading, *section.also)))
        return vocabulary
