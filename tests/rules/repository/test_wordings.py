"""Each listed wording, in a sentence whose verdict turns on it."""

import pytest
from support import write

from brieflint import lint_paths

PATH = "src/ledger.py"
RULES = ["broken-path", "unknown-command"]
READ = f"Read `{PATH}`."
OTHERS = "\n\n## Files\n- src/aa.py\n- src/bb.py\n"

# A sentence, whether it is reported, and the wordings that make it so.
CASES = [
    (
        f"@@ `{PATH}`. {READ}",
        False,
        "create, new, write, written, generate, produce, output, save, emit, scaffold, deliverable, introduce, "
        "draft, mkdir, touch, tee",
    ),
    (
        f"@@ `{PATH}`. {READ}",
        False,
        "add, implement, put, putting, place, build, define, extract, append, store, go, goes, port, record, "
        "report, document, default, delete, remove",
    ),
    (f"@@ it to `{PATH}`. {READ}", False, "move, rename, copy, split, mv, cp"),
    (
        f"@@ `{PATH}`.{OTHERS}",
        True,
        "read, see, consult, review, inspect, study, refer, reference, follow, per, from, existing, current,"
        " look, open, modify, edit, update, extend, fix, refactor, mirror, reuse, use, replace, check, change, "
        "described",
    ),
    (
        f"## @@\n- {PATH}{OTHERS}",
        True,
        "read, reference, context, background, input, sources, resources, evidence, related, relevant, current, "
        "existing files, see, tools",
    ),
    (f"## @@\n- {PATH}{OTHERS}", True, "modify, edit, update"),
    (f"## @@\n- {PATH}{OTHERS}", True, "documentation, docs, spec, plan, deps, dependencies"),
    (
        f"## @@\n- {PATH}\n\n## Notes\n{READ}",
        False,
        "create, new, write, generate, output, deliverable, result, build, removed, deleted, example",
    ),
    (
        f"## @@\n- {PATH}\n- src/orders.py\n- src/refunds.py",
        False,
        "suggested, proposed, possible, optional, add",
    ),
    (
        f"@@ `{PATH}`. {READ}",
        False,
        "no, missing, dangling, throwaway, temporary, "
        "nonexistent, former, old, legacy, deleted, removed, renamed, migrated, planned, future, "
        "optional, not, never, pending, "
        "e g, eg, example, such as, for instance, if, unless, whether, proposed, suggested, "
        "maybe, possibly, rm",
    ),
    (
        f"`{PATH}` @@. {READ}",
        False,
        "not exist, doesn't exist, not yet, is missing, is absent, no longer, is gone, deleted, was removed, was "
        "renamed, was moved, planned, future, will, you'll, created, generated, produced, "
        "be written, is written, written "
        "by, be added, added by, gitignored, untracked, on branch, on the branch, if it exists, if present, if "
        "available, if absent, if missing, if needed, optional, or similar, or equivalent, you create, you write, "
        "create it, create this, to create, is new, exists",
    ),
    (
        f"@@ has one, so read `{PATH}`.",
        False,
        "originally, upstream, other repo, other repository, another repo, another repository, sibling repo",
    ),
    (
        "Run `make verify` @@.",
        False,
        "e g, eg, example, such as, similar, equivalent, if, unless, optional, whichever, whatever, once, exists, "
        "available, or, no, not, never, don't, doesn't, instead of, missing, former, old, legacy, removed, will, "
        "future, "
        "would, ran, passed, failed",
    ),
    (
        "Last of all, @@ `make verify`.",
        True,
        "run, running, rerun, use, via, with, verify, check, confirm, ensure, pass, exit, succeed, green, clean",
    ),
    ("## @@\n- PAY-12\n\n## Done when\n`make verify`", False, "dependencies, depends on, prerequisites, blocked by"),
    (
        "`make verify @@`",
        False,
        "a, an, the, it, its, this, that, these, them, sure, to, is, for, and, or, of, in, with, as, script, "
        "scripts, command, commands, target, targets, recipe, recipes, foo, name",
    ),
    (
        "@@ `verify`. Run `make verify`.",
        False,
        "add, create, new, define, introduce, wire, expose, provide, implement, register, rename, set up",
    ),
    (
        "`pnpm @@`",
        False,
        "add, audit, bin, cache, config, create, dedupe, deploy, dlx, doctor, env, exec, explain, fetch, global, "
        "help, i, import, info, init, install, licenses, link, list, ln, login, logout, ls, node, npm, outdated, "
        "pack, patch, plugin, pm, prune, publish, rebuild, remove, rm, root, set, setup, store, un, uninstall, "
        "unlink, unplug, up, update, upgrade, version, view, why, workspace, workspaces, ci, approve-builds, "
        "self-update, patch-commit, upgrade-interactive, constraints, repl, whoami",
    ),
]


def is_reported(text):
    return bool(lint_paths([write("task.md", text)], select=RULES))


@pytest.mark.parametrize(("sentence", "verdict", "wordings"), CASES, ids=range(len(CASES)))
def test_a_wording_turns_the_verdict(sentence, verdict, wordings):
    write("src/orders.py", "")
    write("src/refunds.py", "")
    write("Makefile", "check:")
    write("package.json", '{"scripts": {"check": "true"}}')
    assert is_reported(sentence.replace("@@", "check" if "verify @@`" in sentence else "zebra")) is not verdict
    assert [word for word in wordings.split(", ") if is_reported(sentence.replace("@@", word)) is not verdict] == []


# A text, the severity that each wording gives it, and the wordings.
SURENESS = [
    (f"You could @@ `{PATH}`.", "use", "warning", "read, see, described"),
    (
        "Go.\n" * 50 + "\nRun `make @@`.",
        "zebra",
        "warning",
        "test, unit, integration, e2e, coverage, lint, format, check, type, typecheck, build, verify",
    ),
    (f"Pull @@ edit `{PATH}`.", "zebra", "warning", "and, then, first, also, please, must, should, 2"),
    (
        f"## Relevant @@\n- {PATH}",
        "zebra",
        "warning",
        "file, files, code, docs, documentation, key, existing, technical, required, source, to, first, "
        "these, of, truth, and",
    ),
    (f"Read `{PATH}` when you can @@ sooner.", "zebra", "info", "if, or, likely, probably, to be created"),
]


@pytest.mark.parametrize(("text", "neutral", "severity", "wordings"), SURENESS, ids=range(len(SURENESS)))
def test_a_wording_turns_the_severity(text, neutral, severity, wordings):
    def severity_with(wording):
        [finding] = lint_paths([write("task.md", text.replace("@@", wording))], select=RULES)
        return finding.severity

    write("src/orders.py", "")
    write("Makefile", "all:")
    assert severity_with(neutral) != severity
    assert [wording for wording in wordings.split(", ") if severity_with(wording) != severity] == []
