"""`unknown-command`: scripts, make targets and just recipes."""

import json

import pytest
from support import marked, write

from brieflint import lint_paths


def package(folder, *scripts, **fields):
    write(f"{folder}/package.json", json.dumps({"scripts": dict.fromkeys(scripts, "true"), **fields}))


@pytest.fixture(autouse=True)
def _manifests():
    package(".", "build", "type-check", workspaces=["apps/*"], devDependencies={"@changesets/cli": "2"})
    package("apps/web", "serve", "e2e:ci", name="@shop/web")
    package("apps/api", "migrate", name="backend")
    write("Makefile", "check:\n\ttrue\n")
    write("justfile", "check:\n    true\n")


def findings(text, name="briefs/task.md"):
    return lint_paths([write(name, text)], select=["unknown-command"])


def unknown(text, name="briefs/task.md"):
    return [marked(text, finding) for finding in findings(text, name)]


@pytest.mark.parametrize(
    "command",
    [
        "npm run {}",
        "npm run-script {} -- --fix",
        "npm run -s {} > log.txt 2>&1",
        "CI=1 pnpm {}",
        "pnpm run {} --fix",
        "yarn {}",
        "bun run {}",
        "make -j4 check {} V=1",
        "just {} now",
        "npm ci && npm run '{}' | tail",
        "cd apps/web && npm run {}",
        "pnpm -r {}",
    ],
)
def test_a_name_that_the_project_lacks(command):
    assert unknown(f"Run `{command.format('verify')}`.") == ["verify"]


@pytest.mark.parametrize(
    "text",
    [
        "```bash\n$ npm run \\\n  verify # twice\n```",
        "```\nmake verify\n```",
        "- make verify",
        "- pnpm run verify twice",
        "- pnpm -r verify",
        "- cd apps/web; yarn verify",
        "<verify>npm run verify</verify>",
        "Then check that npm run verify passes.",
        "Run `npm run\nverify`.",
        '---\ngates: ["make verify"]\n---\nGo.',
        "## Done when\nNothing is left for `make verify` to report.",
        "Add a flag, then run `make verify`.",
        "`make verify`, and `make verify` again.",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_where_a_command_may_stand(text, newline):
    assert unknown(text.replace("\n", newline)) == ["verify"]


def test_the_message_and_hint():
    slip, other = findings("`npm run typecheck`, `make deploy`")
    assert (slip.message, slip.hint) == ('package.json has no script "typecheck"', 'did you mean "type-check"?')
    assert (other.message, other.severity) == ('Makefile has no target "deploy"', "warning")
    assert other.hint.startswith("call a target")


def test_npm_test_and_start_are_scripts():
    assert unknown("`npm test`, `npm start`, `npm test:unit`") == ["test", "start", "test:unit"]
    write("server.js", "")
    assert unknown("`npm start`") == []


@pytest.mark.parametrize(
    "command",
    [
        "npm run build; make check; just check",
        "npm install left-pad; npm run env; pnpm install; yarn why x; bun test; bun build",
        "pnpm changeset; yarn tsc; pnpm local-tool; bun run main.ts; bun run tool; make tool; make README",
        "npm run verify --if-present",
        "npm run verify || true",
        "npm run <script>; npm run test:*; make $TARGET",
        "make -f other.mk verify; just --justfile other verify; pnpm --reporter verify build",
        "cd nowhere && npm run verify",
        "cd $APP && make verify",
        "cd apps && make verify",
        "pnpm --filter unheard-of verify",
        "echo make verify",
        "yarn e2e:ci",
    ],
)
def test_what_is_there_or_cannot_be_known(command):
    for name in ("node_modules/.bin/local-tool", "tool.ts", "README"):
        write(name, "")
    assert unknown(f"Run `{command}`.") == []


@pytest.mark.parametrize(
    "text",
    [
        "- make errors visible",
        "- pnpm hoists less than npm",
        "```\nmake sure nothing breaks\n```",
        "```dockerfile\nmake verify\n```",
        "```sh\ncat <<EOF\nmake verify\nEOF\n```",
        "<!-- `make verify` -->",
        "The npm run scripts are slow.",
        "Correct the guide's one `make verify` example.",
        "`just X`",
        "### Run the checks (if any)\n\n```sh\nmake verify\n```",
        "- [ ] **Step 4: Run the checks (if any)**\n\n```sh\nmake verify\n```",
        "So `make verify` has leaked the key.",
        "- `make verify`: N/A",
        "- `make verify` becomes `make check`.",
        "Run `make verify` if it exists.",
        "Do not run `make verify`.",
        "Run `make verify` (from Task 2).",
        "---\nstatus: done\n---\n`make verify`",
    ],
)
def test_what_is_no_call(text):
    assert unknown(text) == []


@pytest.mark.parametrize(
    "command",
    [
        "cd apps/web && npm run {}",
        "cd apps; cd web; yarn {}",
        "cd apps/api && cd apps/web && npm run {}",
        "cd apps/web/src && npm run {}",
        "npm --prefix apps/web run {}",
        "npm run {} --workspace=apps/web",
        "npm run {} -w @shop/web",
        "pnpm --filter web {}",
        "pnpm -F '@shop/*' run {}",
        "pnpm -C apps/web {}",
        "yarn workspace @shop/web {}",
        "bun --cwd apps/web run {}",
    ],
)
def test_cd_and_workspaces_are_followed(command):
    write("apps/web/src/main.ts", "")
    assert unknown(f"`{command.format('serve')}`") == []
    [finding] = findings(f"`{command.format('migrate')}`")
    assert finding.message == 'apps/web/package.json has no script "migrate"'


def test_an_absolute_cd_within_the_project(project):
    assert unknown(f"`cd {project} && make verify`, `cd {project}/apps/web && npm run build`") == ["verify", "build"]


def test_how_long_a_cd_lasts():
    assert unknown("```\ncd apps/web\nnpm run build\n```") == ["build"]
    assert unknown("```\ncd apps/web && npm run serve\nnpm run build\n```") == []
    assert unknown("`(cd apps/web && npm run serve) && npm run build`") == []


@pytest.mark.parametrize("manifest", ["yarn", "pnpm"])
def test_the_ways_to_list_workspaces(manifest):
    package(".", "build", **({"workspaces": {"packages": ["libs/**"]}} if manifest == "yarn" else {}))
    write("pnpm-workspace.yaml", "packages:\n  - 'libs/**'\n" * (manifest == "pnpm"))
    package("libs/ui/kit", "story")
    assert unknown("`pnpm -r story`, `pnpm -F libs/ui/kit verify`") == ["verify"]


def test_with_no_cd_a_command_may_be_for_a_folder_that_the_brief_names():
    package("a/b/c", "deep")
    assert unknown("Run `npm run serve`.") == ["serve"]
    assert unknown("In the web app, run `npm run serve`.") == []
    assert unknown("Edit a/b/c/main.ts and run `npm run deep`.") == []
    assert unknown("Run `npm run deep`.", "a/b/c/briefs/task.md") == []
    package(".")
    assert unknown("Run `npm run serve`, `npm run verify`.") == []


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000], ids=len)
def test_a_manifest_that_cannot_be_read_says_nothing(text):
    write("package.json", text)
    assert unknown("`npm run verify`") == []


def test_a_manifest_with_a_bom_and_crlf():
    write("package.json", '\ufeff{"scripts": {"build": "x"}}\r\n')
    write("Makefile", "\ufeffa \\\r\n b:\r\n")
    assert unknown("`npm run build && npm run verify && make b`") == ["verify"]


@pytest.mark.parametrize(
    ("makefile", "is_known"),
    [
        ("all verify-db: x", True),
        ("verify-db::", True),
        ("verify-%:", True),
        ("NAMES = a\nNAMES += verify-db\n$(NAMES):", True),
        ("$(addprefix verify-,$(PARTS)):", True),
        ("$(eval $(call rules,db))", True),
        (".DEFAULT:", True),
        ("include mk/db.mk", True),
        ("include $(TOOLS)/rules.mk", True),
        ("-include .env\ninclude Makefile\nall:", False),
        ("BIN = $(shell pwd)/bin\n$(BIN):", False),
        ("verify-db := 1\n# verify-db:\nall:\n\tverify-db: x\n.PHONY: verify-db", False),
    ],
)
def test_make_targets(makefile, is_known):
    write("Makefile", makefile)
    write("mk/db.mk", "verify-db:")
    assert unknown("`make verify-db`") == ["verify-db"] * (not is_known)


def test_make_in_another_folder():
    write("docs/GNUmakefile", "html:")
    assert unknown("`make -C docs html check`") == ["check"]


@pytest.mark.parametrize(
    ("justfile", "is_known"),
    [
        ("@verify target='a:b' *rest: check", True),
        ("alias verify := check", True),
        ("mod verify", True),
        ("import 'more.just'", True),
        ("import? 'absent.just'", True),
        ("set fallback", True),
        ("verify := 'a'\ncheck:\n    verify: x", False),
    ],
)
def test_just_recipes(justfile, is_known):
    write("justfile", justfile)
    write("more.just", "verify:")
    assert unknown("`just verify`") == ["verify"] * (not is_known)


ADDITIONS = [
    "Add a `verify` script.",
    "Add a verify script.",
    "Add `npm run verify`.",
    '```json\n{"scripts": {"verify": "x"}}\n```',
    "```make\nverify: check\n```",
    "Scripts to add:\n- `verify`",
    "Update the scripts:\n- `verify`",
]


@pytest.mark.parametrize("addition", ADDITIONS)
def test_what_the_brief_or_one_that_it_waits_for_adds(addition):
    calls = "\n\n## Done when\n`npm run verify && npm run deploy`"
    assert unknown(addition + calls) == ["deploy"]
    write("briefs/first.md", addition)
    assert unknown(f"---\ndepends_on: [first]\n---{calls}") == ["deploy"]
    assert unknown(calls) == ["verify", "deploy"]


@pytest.mark.parametrize(
    "text",
    [
        "---\nwrites: [package.json]\n---",
        "---\ndepends_on: [first]\n---",
        "---\ndepends_on: [elsewhere]\n---",
        "## Dependencies\n- PAY-12",
        "## Yours alone\n- `package.json`",
        "Run `npm install --save-dev vitest`.",
        "Run `pnpm add -D vitest`.",
        "# A verify step for releases",
        "# Verifying releases",
        " ".join(f"`npm run demo{number}`" for number in range(3)),
        "`npm run report -- --month <name>`",
    ],
)
def test_where_scripts_may_still_come_only_a_slip_is_reported(text):
    write("briefs/first.md", "Edit package.json.")
    assert unknown(f"{text}\n\n## Done when\n`npm run verify && npm run typecheck`") == ["typecheck"]


def test_where_scripts_may_still_come_a_likeness_is_no_slip():
    calls = "## Done when\n`npm run type-check-api`"
    assert (unknown(calls), unknown(f"Edit package.json.\n\n{calls}")) == (["type-check-api"], [])


@pytest.mark.parametrize(
    ("lines", "name", "severity"),
    [(5, "test:maps", "warning"), (50, "test:maps", "info"), (50, "type-chek", "warning")],
)
def test_a_long_plan_may_add_a_script_without_saying_so(lines, name, severity):
    assert [found.severity for found in findings("Go.\n" * lines + f"\nRun `npm run {name}`.")] == [severity]


def test_only_so_many_calls_are_judged():
    assert unknown("- `npm run build`\n" * 999 + "- `npm run biuld`\n- `npm run typecheck`\n") == ["biuld"]


def test_a_script_that_a_brief_not_waited_for_adds_is_a_note():
    write("briefs/other.md", "Add a `verify` script.")
    assert [found.severity for found in findings("Run `npm run verify && npm run deploy`.")] == ["info", "warning"]


def test_a_folder_is_no_make_target():
    write("checks/a.py", "")
    assert [found.hint for found in findings("Run `make checks`.")] == ['did you mean "check"?']
