"""Tell a framework's briefs, and the other files of its folders, by the `files` of the contracts."""

import os
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from brieflint.config.catalogue import Catalogue
from brieflint.errors import BrieflintError
from brieflint.model.contract import Contract
from brieflint.model.home import Home, depths_of, is_wild, matches_any
from brieflint.text.source import Source


class Site(NamedTuple):
    """A folder that has the path of a contract's home."""

    contract: str
    home: Home
    folder: str

    def names_in(self, absolute: str) -> list[str]:
        return absolute[len(self.folder) + 1 :].split(os.sep)

    def has_the_path(self, absolute: str) -> bool:
        return matches_any(self.home.briefs, self.names_in(absolute))

    def holds_brief(self, absolute: str) -> bool:
        try:
            is_candidate = self.has_the_path(absolute) and os.path.isfile(absolute)
            return is_candidate and self.home.is_marked(Source.read(absolute).plain)
        except BrieflintError:
            return False  # it is reported when it is checked

    @property
    def top(self) -> str:
        """The folder, or the one that holds all its like."""
        return os.path.dirname(self.folder) if is_wild(os.path.basename(self.home.folder)) else self.folder


class Frameworks:
    def __init__(self, catalogue: Catalogue, named: Contract | None, root: Path | None) -> None:
        """Where a flag or a config has `named` a contract, no other is considered."""
        self._catalogue, self._named, self._root = catalogue, named, root
        self._sites = cache(self._sites_around)
        self._is_in_use = cache(_is_in_use)

    def contract_for(self, source: Source) -> str | None:
        """The name of the contract whose path and marks the file has."""
        absolute = os.path.abspath(source.path or source.name)
        sites = self._sites(os.path.dirname(absolute))
        fitting = (site for site in sites if site.has_the_path(absolute) and site.home.is_marked(source.plain))
        return next((site.contract for site in fitting), None)

    def in_use_around(self, absolute: str) -> list[Site]:
        """The folders of the project that hold both this path and a framework's brief."""
        sites = self._sites(os.path.dirname(absolute))
        return [
            site
            for site in sites
            if (not self._root or Path(site.folder).is_relative_to(self._root)) and self._is_in_use(site)
        ]

    def is_other_file(self, absolute: str) -> bool:
        """Whether it lies in a framework's folder and is no brief, as research and summaries are not."""
        sites = self.in_use_around(absolute)
        return bool(sites) and not any(
            site.holds_brief(absolute)
            if matches_any(site.home.others, site.names_in(absolute))
            else site.has_the_path(absolute)
            for site in sites
        )

    @cached_property
    def _folders(self) -> dict[str, list[str]]:
        return self._catalogue.home_folders()

    def _sites_around(self, folder: str) -> list[Site]:
        names = folder.split(os.sep)
        return [
            Site(contract.name, home, os.sep.join(names[:depth]))
            for contract in self._candidates(names)
            for home in contract.format.homes
            for depth in depths_of(home.folder, names)
        ]

    def _candidates(self, names: list[str]) -> Iterator[Contract]:
        if self._named:
            yield self._named
            return
        for name, folders in self._folders.items():
            if any(depths_of(folder, names) for folder in folders):
                yield self._catalogue.named(name).contract


def _is_in_use(site: Site) -> bool:
    files = (os.path.join(folder, name) for folder, _, names in os.walk(site.folder) for name in names)
    return any(map(site.holds_brief, files))
