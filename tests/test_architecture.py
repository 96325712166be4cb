"""Imports flow one way, and the pack uses only the public API."""

import ast
import tomllib

import pytest
from support import ROOT

import brieflint

LAYERS = [
    "version",
    "errors",
    "text",
    "model",
    "readers",
    "recognition",
    "config",
    "engine",
    "report",
    "adoption",
    "gates",
    "integrations",
    "api",
    "cli",
]


def imports(path):
    """Each absolute import, as its module and one name."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ((node.module, alias.name) for alias in node.names)


def layer_of(path):
    return path.relative_to(ROOT / "brieflint").parts[0].removesuffix(".py")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_earlier_ones(layer):
    paths = [path for path in (ROOT / "brieflint").rglob("*.py") if layer_of(path) == layer]
    used = {
        ".".join(module.split(".")[:2])
        for path in paths
        for module, _ in imports(path)
        if module.startswith("brieflint")
    }
    assert paths
    assert used <= {f"brieflint.{earlier}" for earlier in LAYERS[: LAYERS.index(layer) + 1]}


def test_every_module_is_in_a_layer():
    assert set(map(layer_of, (ROOT / "brieflint").rglob("*.py"))) == {*LAYERS, "__init__", "__main__"}


def test_the_pack_uses_only_the_public_api():
    used = {
        pair for path in (ROOT / "rules").rglob("*.py") for pair in imports(path) if pair[0].startswith("brieflint")
    }
    assert used
    assert used <= {("brieflint", name) for name in brieflint.__all__}


def test_every_package_ships():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    folders = [
        path.parent.relative_to(ROOT) for top in ("brieflint", "rules") for path in (ROOT / top).rglob("__init__.py")
    ]
    assert {name.replace("brieflint_rules", "rules") for name in listed} == {
        ".".join(folder.parts) for folder in folders
    }
