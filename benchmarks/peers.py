"""Configs under which Vale and rumdl do as much of brieflint's job as they can."""

import json
import re
from pathlib import Path

from brieflint_rules.wording.vagueness.lexicon import lexicon

from brieflint.config.catalogue import Catalogue
from brieflint.config.registry import STANDARD, load_registry

_VALE_TERMS = 200
_CONTRACT = Catalogue(load_registry()).named(STANDARD).contract


def write_vale_config(folder: Path) -> Path:
    """A rule for each heading, one for placeholders, and one with some of the lexicon."""
    rules: dict[str, dict[str, object]] = {
        f"Has{section.role.title()}": {
            "extends": "occurrence",
            "scope": "raw",
            "min": 1,
            "token": f"(?im)^#+ {re.escape(section.short_heading or section.heading)}",
        }
        for section in _CONTRACT.sections.values()
    }
    terms = sorted({term.base for term in lexicon().terms.values()}, key=lambda term: (len(term), term))
    rules["Vague"] = {"extends": "existence", "ignorecase": True, "tokens": terms[:_VALE_TERMS]}
    rules["Placeholder"] = {"extends": "existence", "scope": "raw", "raw": [r"<[a-z]+ [^>]+>|\bTBD\b"]}
    style = folder / "styles" / "Brief"
    style.mkdir(parents=True)
    for name, rule in rules.items():
        lines = (f"{key}: {json.dumps(value)}\n" for key, value in (rule | {"message": name}).items())
        (style / f"{name}.yml").write_text("".join(lines))
    config = folder / "vale.ini"
    config.write_text("StylesPath = styles\n\n[*.md]\nBasedOnStyles = Brief\n")
    return config


def write_rumdl_config(folder: Path) -> Path:
    headings = ["?", *(section.markdown() for section in _CONTRACT.sections.values())]
    config = folder / "rumdl.toml"
    config.write_text(f'[global]\ndisable = ["MD013"]\n\n[MD043]\nheadings = {json.dumps(headings)}\n')
    return config
