"""The language server, driven over stdio by pygls's client."""

import asyncio

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.workspace import TextDocument
from support import COMMAND, HEADINGS, brief, write

TEXT = brief(headings={"goal": "## 🎯 Objective"}, done="- 😀 `a` is fast.", escalation=None)


class Editor:
    def __init__(self, **workspace):
        self.workspace = workspace

    async def __aenter__(self):
        self.client, self.published = LanguageClient("test", "1"), asyncio.Queue()

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def receive(params):
            self.published.put_nowait(params.diagnostics)

        await self.client.start_io(*COMMAND, "server")
        await self.client.initialize_async(types.InitializeParams(types.ClientCapabilities(), **self.workspace))
        self.client.initialized(types.InitializedParams())
        return self

    async def __aexit__(self, *error):
        await self.client.shutdown_async(None)
        self.client.exit(None)
        await self.client.stop()

    async def diagnostics(self):
        return {found.code: found for found in await asyncio.wait_for(self.published.get(), 30)}

    async def open(self, path, text):
        self.document = TextDocument(path.as_uri(), text, version=1)
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(path.as_uri(), "markdown", 1, text))
        )
        return await self.diagnostics()

    async def change(self, change):
        self.document.apply_change(change)
        self.document.version += 1
        identifier = types.VersionedTextDocumentIdentifier(self.document.version, self.document.uri)
        whole = types.TextDocumentContentChangeWholeDocument(self.document.source)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(identifier, [whole]))
        return await self.diagnostics()

    async def actions(self, place, *kinds):
        context = types.CodeActionContext([], only=list(kinds))
        return await self.client.text_document_code_action_async(
            types.CodeActionParams(types.TextDocumentIdentifier(self.document.uri), place, context)
        )

    async def fix(self, place, kind):
        [action] = await self.actions(place, kind)
        [edit] = action.edit.changes[self.document.uri]
        return await self.change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))


def test_open_edit_and_fix(project):
    async def session():
        async with Editor() as editor:
            found = await editor.open(project / "briefs" / "a.md", TEXT)
            assert set(found) == {"missing-section", "section-name", "vague-term"}
            # The emoji is two UTF-16 units.
            assert found["vague-term"].range == types.Range(types.Position(31, 12), types.Position(31, 16))

            found = await editor.change(types.TextDocumentContentChangePartial(found["vague-term"].range, "gone"))
            found = await editor.fix(found["section-name"].range, "quickfix")
            assert set(found) == {"missing-section"}
            assert "## 🎯 Goal\n" in editor.document.source
            assert await editor.fix(found["missing-section"].range, "source.fixAll") == {}

    asyncio.run(session())


def test_only_briefs_under_the_projects_config(project):
    async def session():
        async with Editor() as editor:
            assert await editor.open(project / "notes.md", TEXT) == {}
            assert await editor.open(project / "briefs" / "README.md", TEXT) == {}
            write("brieflint.toml", 'include = ["tasks/**"]\nrules = { section-name = "off", missing-section = "off" }')
            assert set(await editor.open(project / "tasks" / "a.md", TEXT)) == {"vague-term"}
            assert await editor.open(project / "tasks" / "ci.yaml", "name: CI") == {}

    asyncio.run(session())


def test_without_the_extra_it_says_how_to_install(cli, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    result = cli("server")
    assert result.code == 2
    assert "brieflint[lsp]" in result.err


@pytest.mark.parametrize("told_by", ["root_uri", "workspace_folders"])
def test_the_workspace_is_the_project_where_nothing_else_is(tmp_path_factory, told_by):
    root = tmp_path_factory.mktemp("workspace")
    folders = [types.WorkspaceFolder(folder.as_uri(), folder.name) for folder in (root / "other", root)]

    async def session():
        async with Editor(**{told_by: root.as_uri() if told_by == "root_uri" else folders}) as editor:
            assert "vague-term" in await editor.open(root / "briefs" / "team" / "a.md", TEXT)

    asyncio.run(session())


def test_no_fix_is_offered_that_the_command_would_not_make(project):
    # Once renamed, the goal is out of order, and cannot be moved since it stands at another level.
    stuck = brief(headings={"goal": "# Objective"}, order=[*list(HEADINGS)[1:], "goal"])

    async def session():
        async with Editor() as editor:
            for name, text in (("product-brief.md", "# Checkout\n## Objective\nIt pays.\n"), ("briefs/a.md", stuck)):
                found = await editor.open(project / name, text)
                assert not await editor.actions(found["section-name"].range)

    asyncio.run(session())


def test_the_baseline_of_the_config_is_obeyed(cli, project):
    write("brieflint.toml", 'baseline = "known.json"')
    cli("check", write("briefs/a.md", TEXT), "--update-baseline")

    async def session():
        async with Editor() as editor:
            edited = TEXT.replace("Use the `csv` module.", "TBD")
            assert set(await editor.open(project / "briefs" / "a.md", edited)) == {"placeholder"}
            assert "section-name" in await editor.open(project / "briefs" / "copy.md", TEXT)

    asyncio.run(session())
