"""Large runs, terminals, closed pipes and Ctrl-C."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from support import COMMAND, brief, process, read, write

from brieflint import Finding, lint_paths

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")
BEFORE = brief(headings={"goal": "## Objective"}, done="- `a` is fast.")
SLOW_PLUGIN = """
import pathlib, time
from brieflint import rule

@rule("slow")
def slow(document):
    pathlib.Path("started").touch()
    time.sleep(0.02)
    return []
"""


@pytest.fixture
def many():
    write("slow.py", SLOW_PLUGIN)
    return [write(f"big/{number:03}.md", BEFORE) for number in range(200)]


def on_terminal(*arguments, **environment):
    import pty

    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"} | environment
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        screen = b""
        with suppress(OSError):  # Linux ends a terminal's output with EIO
            while chunk := os.read(ours, 65536):
                screen += chunk
    os.close(ours)
    return screen.decode()


def test_workers_give_what_one_core_gives(many):
    assert [Finding(**found) for found in process("check", "big", "--format", "json").json["findings"]] == lint_paths(
        ["big"]
    )


def test_a_closed_pipe_is_quiet(many):
    with subprocess.Popen([*COMMAND, "check", "big"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.close()
        assert running.stderr.read() == b""
    assert running.returncode == 1


def test_ctrl_c_leaves_no_worker_and_no_half_written_file(many):
    command = [*COMMAND, "check", "big", "--fix", "--plugin", "slow.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as running:
        while not Path("started").exists() and running.poll() is None:
            time.sleep(0.01)
        os.killpg(running.pid, signal.SIGINT)
        assert running.communicate(timeout=60) == (b"", b"")
    assert running.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(running.pid, 0)
    assert {read(path) for path in Path("big").iterdir()} <= {BEFORE, BEFORE.replace("Objective", "Goal")}


def test_a_terminal_gets_colour_and_its_width_unless_no_color():
    write("a.md", "# T\n## Objective\n" + "word " * 40 + "\n## Acceptance criteria\n- " + "word " * 40 + "is fast\n")
    assert "\x1b[" in on_terminal("check", "a.md")
    plain = on_terminal("check", "a.md", NO_COLOR="1")
    assert "\x1b[" not in plain
    assert max(map(len, plain.splitlines())) <= 80


def test_a_long_run_shows_progress_on_a_terminal_only(many):
    assert "Checking briefs" in on_terminal("check", *map(str, many[:50]), "--plugin", "slow.py", "--statistics")
    assert process("check", *many[:50], "--plugin", "slow.py").err == ""
