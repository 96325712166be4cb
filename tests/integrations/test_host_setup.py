"""What users install: each host's settings, the Claude Code plugin and the OpenCode shim."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from support import ROOT, brief, found, write

from brieflint import __version__
from brieflint.integrations.hosts import HOSTS

PAGE = (ROOT / "docs" / "dispatch.md").read_text(encoding="utf-8")
SKILL = (ROOT / "skills" / "write-brief" / "SKILL.md").read_text(encoding="utf-8")
NODE = shutil.which("node")
CALL_THE_SHIM = """
import { BrieflintPlugin } from "./shim.mjs"
const [tool, prompt] = process.argv.slice(2)
const hooks = await BrieflintPlugin({ directory: process.cwd() })
const call = { tool, callID: "1" }, result = { output: "Done." }
try {
  await hooks["tool.execute.before"](call, { args: { prompt, description: "Export", subagent_type: "general" } })
  await hooks["tool.execute.after"](call, result)
  console.log(result.output)
} catch (error) {
  console.log("Threw:", error.message)
}
"""


def settings_of(host):
    return json.loads(re.search(rf"(?ms)^### [\w ]*{host}\n.*?^```json\n(.*?)^```", PAGE)[1])


def shipped(name):
    return json.loads((ROOT / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("host", ["Claude Code", "Copilot CLI", "Gemini CLI", "Cursor"])
def test_the_documented_settings_send_the_hosts_event_to_the_hook(host):
    [entry] = settings_of(host)["hooks"][HOSTS[host].event]
    assert all(re.fullmatch(entry["matcher"], tool) for tool in HOSTS[host].tools)
    assert entry.get("hooks", [entry])[0]["command"] == "brieflint hook"


def test_the_plugin_has_the_documented_hook_and_this_version():
    plugin, marketplace = shipped(".claude-plugin/plugin.json"), shipped(".claude-plugin/marketplace.json")
    assert shipped("hooks/hooks.json") == settings_of("Claude Code")
    assert plugin["version"] == __version__
    assert marketplace["plugins"] == [{"name": plugin["name"], "source": "./"}]
    assert f"claude plugin install {plugin['name']}@{marketplace['name']}" in PAGE


def test_the_skills_clauses_meet_the_bolt_on():
    clauses = "\n".join(re.findall(r"(?m)^> (.*)", SKILL))
    assert found(brief("isolation: worktree", boundaries=f"Only orders. {clauses}"), select=["worktree-bolt-on"]) == []


def test_the_skills_commands_write_a_skeleton_and_refuse_it_unfilled(cli):
    assert [cli(*shlex.split(line)).code for line in re.findall(r"(?m)^brieflint (.*)", SKILL)] == [0, 1]


@pytest.fixture
def opencode(project):
    if not NODE or sys.platform == "win32":
        pytest.skip("needs node and sh")
    shutil.copy(ROOT / "hooks" / "opencode.js", "shim.mjs")
    write("call.mjs", CALL_THE_SHIM)
    write("bin/brieflint", f'#!/bin/sh\nexec "{sys.executable}" -m brieflint "$@"').chmod(0o755)

    def call(tool, prompt):
        environment = os.environ | {"PATH": str(project / "bin")}
        command = [NODE, "call.mjs", tool, prompt]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout

    return call


def test_the_shim_throws_a_denial_and_passes_the_rest(opencode):
    bad = brief("", goal="<one sentence>")
    assert re.match(r"(?s)Threw: brieflint stopped.*\[placeholder\]", opencode("task", bad))
    assert opencode("bash", bad) == opencode("task", brief("")) == "Done.\n"


def test_the_shim_adds_warnings_to_the_result(opencode):
    assert re.match(r"(?s)Done\.\n.*\[vague-term\]", opencode("task", brief("", done="- The export is fast.")))


def test_the_shim_blocks_nothing_when_brieflint_is_not_installed(opencode):
    os.remove("bin/brieflint")
    assert opencode("task", "Deadline: TBD").startswith("Done.\n\nbrieflint did not check this dispatch")
