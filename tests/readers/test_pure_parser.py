"""YAML is read where ruamel.yaml's C parser cannot be installed."""

import os
import tomllib

import pytest
from packaging.requirements import Requirement
from support import FIXTURES, ROOT, process, write


def test_the_findings_are_the_same_without_the_c_parser(project):
    write("absent/_ruamel_yaml.py", "raise ModuleNotFoundError")
    arguments = ("check", "--format", "json", FIXTURES)
    without = process(*arguments, env=os.environ | {"PYTHONPATH": str(project / "absent")})
    assert without.code == 1
    assert without == process(*arguments)


@pytest.mark.parametrize(
    ("python", "system", "machine", "has_a_wheel"),
    [
        ("3.11", "linux", "x86_64", True),
        ("3.14", "linux", "aarch64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.14", "win32", "AMD64", True),
        ("3.15", "linux", "x86_64", False),
        ("3.12", "win32", "ARM64", False),
        ("3.12", "linux", "s390x", False),
    ],
)
def test_the_c_parser_is_required_only_where_it_has_a_wheel(python, system, machine, has_a_wheel):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    required = {found.name: found for found in map(Requirement, listed)}
    platform = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    marker = required["ruamel.yaml.clib"].marker
    assert marker.evaluate(platform | {"platform_python_implementation": "CPython"}) == has_a_wheel
    assert list(required["ruamel.yaml"].specifier.filter(["0.18.17", "0.19.0", "0.19.1", "0.20.0"])) == ["0.19.1"]
