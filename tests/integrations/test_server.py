"""The language server, driven over stdio by pygls's client."""

import asyncio

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.workspace import TextDocument
from support import COMMAND, brief, write

from brieflint.cli import serve

TEXT = brief(headings={"goal": "## 🎯 Objective"}, done="- 😀 `a` is fast.", escalation=None)


class Editor:
    async def __aenter__(self):
        self.client, self.published = LanguageClient("test", "1"), asyncio.Queue()

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def receive(params):
            self.published.put_nowait(params.diagnostics)

        await self.client.start_io(*COMMAND, "server")
        await self.client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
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

    async def fix(self, place, kind):
        context = types.CodeActionContext([], only=[kind])
        [action] = await self.client.text_document_code_action_async(
            types.CodeActionParams(types.TextDocumentIdentifier(self.document.uri), place, context)
        )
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
    monkeypatch.setattr(serve, "find_spec", lambda name: None)
    result = cli("server")
    assert result.code == 2
    assert "brieflint[lsp]" in result.err
