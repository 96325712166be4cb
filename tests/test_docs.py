"""The docs' examples are run, and the generated pages are current."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from support import FIXTURES, ROOT, brief, process, write

import brieflint

PAGES = [ROOT / "README.md", ROOT / "training" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GENERATED = runpy.run_path(str(ROOT / "scripts" / "generate_docs.py"))["GENERATED"]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", (ROOT / page).read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def fixtures(project):
    shutil.copytree(FIXTURES, project / "fixtures")


@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_file_is_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == GENERATED[name](), "run scripts/generate_docs.py"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_console_examples(cli, page):
    for command, expected in re.findall(r"(?m)^\$ brieflint (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console"))):
        result = cli(*shlex.split(command))
        assert result.code < 2, result.err
        assert re.fullmatch(".*".join(map(re.escape, expected.split("..."))), result.out, re.DOTALL), result.out


def test_the_readmes_commands(cli):
    lines = [line for block in blocks("README.md", "sh") for line in block.splitlines()]
    codes = [
        cli(*shlex.split(line.rpartition("brieflint ")[2], comments=True)).code
        for line in lines
        if "brieflint " in line
    ]
    assert codes == [0, 0, 1, 1, 0]
    assert next(line for line in lines if "pytest" in line) in (ROOT / ".ci" / "run").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], name


@pytest.mark.parametrize("config", blocks("docs/config.md", "toml"), ids=["settings", "extension", "own contract"])
def test_config_examples_load(cli, config):
    write("brieflint.toml", config)
    assert cli("rules")[::2] == (0, "")


def test_every_exported_name_is_in_the_docs():
    shown = re.findall(
        r"`[^`\n]+`|from brieflint import .*|brieflint\.\w+", (ROOT / "docs/writing-a-rule.md").read_text("utf-8")
    )
    assert set(brieflint.__all__) - set(re.findall(r"\w+", " ".join(shown))) == set()


def test_the_api_example():
    scope = {}
    exec(blocks("docs/writing-a-rule.md", "python")[0], scope)
    assert scope["finding"].rule == "vague-term"


def test_the_plugin_example_installs_fires_and_explains(project):
    package, config = blocks("docs/writing-a-rule.md", "toml")
    write("acme/acme_rules.py", blocks("docs/writing-a-rule.md", "python")[1])
    write("acme/pyproject.toml", package)
    install = ["install", "--quiet", "--no-index", "--no-build-isolation", "--target", "site", "./acme"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    environment = os.environ | {"PYTHONPATH": str(project / "site")}
    path = write("a.md", brief())
    assert process("check", path, env=environment).code == 0

    write("brieflint.toml", config)
    [finding] = process("check", path, "--format", "json", env=environment).json["findings"]
    assert (finding["rule"], finding["severity"], finding["hint"]) == (
        "no-ticket",
        "error",
        "add its id, such as OPS-12",
    )
    assert "discussion behind its task" in process("explain", "no-ticket", env=environment).out


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_the_actions_script_with_the_documented_inputs(cli, project):
    action = YAML(typ="safe").load(ROOT / "action.yml")
    workflow = YAML(typ="safe").load(blocks("docs/integrations.md", "yaml")[1])
    inputs = {name: spec["default"] for name, spec in action["inputs"].items()}
    inputs |= workflow["jobs"]["brieflint"]["steps"][1]["with"] | {"paths": "my briefs\nold.md\n"}
    assert inputs.keys() == action["inputs"].keys()
    cli("check", write("old.md", ""), "--baseline", ".brieflint-baseline.json", "--update-baseline")
    write("brieflint.toml", 'baseline = ".brieflint-baseline.json"')
    write("my briefs/a.md", brief(tools=None))
    write("temp/brieflint/bin/brieflint", f'#!/bin/sh\nexec "{sys.executable}" -m brieflint "$@"').chmod(0o755)

    step = action["runs"]["steps"][-1]
    variables = {name: inputs[re.search(r"inputs\.(\S+)", value)[1]] for name, value in step["env"].items()}
    environment = os.environ | variables | {"RUNNER_TEMP": str(project / "temp")}
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", step["run"]], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)
    assert done.stdout.startswith("::error file=my briefs/a.md,line=1")
    assert len(json.loads(Path("brieflint.sarif").read_text())["runs"][0]["results"]) == 1

    write("my briefs/a.md", brief())
    for sarif_file, code in (("brieflint.sarif", 0), ("no/such/folder.sarif", 2)):
        environment["INPUT_SARIF_FILE"] = sarif_file
        assert subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env=environment).returncode == code


def test_no_retired_action_is_named():
    texts = [(ROOT / name).read_text(encoding="utf-8") for name in ("action.yml", "docs/integrations.md")]
    majors = {name: int(major) for name, major in re.findall(r"uses: \S+/(\S+)@v(\d+)", "".join(texts))}
    first_on_node_24 = {"setup-python": 6, "checkout": 5, "upload-sarif": 4}
    assert all(majors[name] >= first for name, first in first_on_node_24.items())
