"""Check briefs under a config that is not written yet."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from brieflint.adoption.starter import Draft, config_text
from brieflint.config.files import CONFIG_NAMES
from brieflint.config.settings import Request
from brieflint.engine.batch import run
from brieflint.engine.findings import Report
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError

CONFIG = Path(CONFIG_NAMES[0])


def linter_for(draft: Draft, *, no_baseline: bool = True) -> Linter:
    unsaved = CONFIG.absolute(), tomllib.loads(config_text(draft))
    return Linter(Request(unsaved_config=unsaved, no_baseline=no_baseline, force_exclude=True))


def checked(linter: Linter, names: Sequence[str], *, update_baseline: bool = False) -> Report:
    report = run(linter, names, on_all_cores=True, try_fixes_in=0, update_baseline=update_baseline)
    if report.failures:
        raise BrieflintError(f"{'; '.join(report.failures)}; nothing was written")
    return report


class Tally:
    """The findings under a draft, counted."""

    def __init__(self, draft: Draft, names: Sequence[str]) -> None:
        files = checked(linter_for(draft), names).drop_echoes().files
        self.by_file = {file.path: Counter(found.finding.rule for found in file.diagnostics) for file in files}
        self.by_rule: Counter[str] = sum(self.by_file.values(), Counter())
