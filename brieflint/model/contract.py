"""What a dispatch brief must hold: its sections, and the bolt-ons that apply to some briefs."""

import re
from collections.abc import Container, Iterable
from functools import cached_property
from typing import NamedTuple

from brieflint.model.home import Home
from brieflint.model.vocabulary import Vocabulary


class SectionSpec(NamedTuple):
    role: str
    heading: str
    """The contract's own heading. Written as `**Label:**`, `Label:`, `LABEL` or `<tag>`, a label will do."""
    purpose: str
    """What belongs in the section, to finish the sentence "say …"."""
    required: bool = True
    also: tuple[str, ...] = ()
    """A team's other headings, which are as much its own."""
    aliases: tuple[str, ...] = ()
    """Other names that say no more than the heading does, and so may be renamed."""
    sub_headings: tuple[str, ...] = ()
    """Names that fill the role and carry a meaning of their own, which a fix keeps under the heading."""
    job: str | None = None
    """The one job, `read` or `write`, that must fill it, where it is not required of all."""
    stand_in: str | None = None
    """Another role that will do in its place."""
    per_task: tuple[str, ...] = ()
    """Names that fill the role even within one task or story."""
    titles: tuple[str, ...] = ()
    """How a title starts that itself fills the role."""
    keys: tuple[str, ...] = ()
    """Keys of the front matter that fill the role."""
    usual_names: tuple[str, ...] = ()
    """In a framework's contract, the standard's names for the role. They stand in where it is missing."""
    signs: tuple[re.Pattern[str], ...] = ()
    """Where no name fills the role, a label or a statement that matches one stands in."""
    faithful: tuple[re.Pattern[str], ...] = ()
    """Text that shows that a file keeps to the template, so that nothing stands in for this section."""
    runs_on: bool = False
    """Whether it takes in the headings after it, of any level, up to the next section's."""
    is_renamed: bool = False
    """Whether a team's heading has replaced the one that the role came with."""

    @property
    def short_heading(self) -> str:
        """The heading up to a semicolon, which counts as the contract's own too."""
        return self.heading.partition(";")[0]

    @property
    def is_label(self) -> bool:
        return is_label(self.heading)

    def is_lacking(self, filled: Container[object], job: str | None) -> bool:
        is_asked_for = self.required or (self.job is not None and self.job == job)
        return is_asked_for and self.role not in filled and self.stand_in not in filled

    def markdown(self, level: int = 2) -> str:
        """The line that opens the section."""
        return self.heading if self.is_label else f"{'#' * level} {self.heading}"


class BoltOn(NamedTuple):
    name: str
    when_mentions: tuple[str, ...]
    section: str
    requires: tuple[str, ...]
    hint: str = ""


class Format(NamedTuple):
    """What a contract says of files that a program writes and reads."""

    homes: tuple[Home, ...] = ()
    exact: bool = False
    """Whether the names that the contract lists fill the roles, and the model is asked only about a missing one."""
    fixes: bool = True
    unread: tuple[str, ...] = ()
    """The headings under which people write after the work."""
    citations: tuple[re.Pattern[str], ...] = ()
    """The format's own tags and references, which are not prose."""
    template: str = ""


class Contract:
    def __init__(
        self,
        name: str,
        sections: Iterable[SectionSpec],
        *,
        bolt_ons: Iterable[BoltOn] = (),
        unasked: Iterable[SectionSpec] = (),
        format: Format | None = None,
    ) -> None:
        """`unasked` are the standard's sections that this contract leaves out, whose names it still knows."""
        self.name = name
        self.sections = {section.role: section for section in sections}
        self.bolt_ons = tuple(bolt_ons)
        self.format = format or Format()
        self.asks_by_job = any(section.job for section in self.sections.values())
        self._unasked = tuple(unasked)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        vocabulary = Vocabulary()
        for section in self._unasked:
            vocabulary.add_names(section.role, (), (section.short_heading, *section.aliases, *section.sub_headings))
        for section in self.sections.values():
            vocabulary.add_names(section.role, section.aliases, (*section.sub_headings, *section.per_task))
            vocabulary.add_own(section.role, (section.heading, section.short_heading, *section.also))
        return vocabulary


def is_label(name: str) -> bool:
    return name.startswith(("*", "<")) or name.endswith(":") or name.isupper()
