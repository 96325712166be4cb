"""The language server: diagnostics while typing, and quick fixes."""

import os
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from brieflint.config.settings import Request
from brieflint.engine.baselines.applying import apply_baselines
from brieflint.engine.findings import FileResult, Report
from brieflint.engine.fixing import fix
from brieflint.engine.linter import Linter, is_brief, is_surely_a_brief
from brieflint.engine.running import Outcome, Raised, run_rules
from brieflint.engine.walking import SUFFIXES
from brieflint.errors import BrieflintError
from brieflint.model.rule import Severity
from brieflint.text.source import Source, Span
from brieflint.version import VERSION

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.INFO: types.DiagnosticSeverity.Information,
}
_FIX_ALL = f"{types.CodeActionKind.SourceFixAll.value}.brieflint"


class BriefServer(LanguageServer):
    def __init__(self, request: Request) -> None:
        # Whole texts, since pygls would count a form feed or U+2028 as a line end when it applies an edit.
        super().__init__("brieflint", VERSION, text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._request = request
        self._shown: set[str] = set()

    def publish(self, uri: str) -> None:
        checked = self._check(uri)
        diagnostics = [self._diagnostic(checked[1].file.source, new) for new in self._new(*checked)] if checked else []
        version = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))

    def actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri = params.text_document.uri
        checked = self._check(uri)
        if not checked:
            return []
        linter, outcome = checked[0], checked[0].with_sure_fixes(checked[1])
        source = outcome.file.source
        actions = []

        def offer(title: str, kind: str, fixed: Outcome, diagnostics: list[types.Diagnostic]) -> None:
            wanted = params.context.only
            if fixed is not outcome and (not wanted or any(kind.startswith(prefix) for prefix in wanted)):
                edit = types.WorkspaceEdit({uri: [self._edit(source, fixed.file.source.text)]})
                actions.append(types.CodeAction(title, kind, diagnostics or None, edit=edit))

        for raised in self._new(linter, outcome):
            diagnostic = raised.problem.fix and self._diagnostic(source, raised)
            if diagnostic and params.range.start.line <= diagnostic.range.start.line <= params.range.end.line:
                fixed, _ = fix(outcome, linter.check, only=raised)
                offer(f"Fix: {raised.problem.message}", types.CodeActionKind.QuickFix.value, fixed, [diagnostic])
        offer("Fix all that brieflint can", _FIX_ALL, fix(outcome, linter.check)[0], [])
        return actions

    def _check(self, uri: str) -> tuple[Linter, Outcome] | None:
        """Lint an open file, if it is one that `brieflint check` with no path would."""
        path = to_fs_path(uri) if uri.startswith("file:") else None
        if not path or not path.lower().endswith(SUFFIXES):
            return None
        source = Source(self.workspace.get_text_document(uri).source, path, Path(path))
        try:
            # Anew, to see changes to the config and to a context's brief.
            linter = Linter(self._request, self._workspace_of(path))
            settings = linter.settings(source)
            absolute = os.path.abspath(path)
            if settings.selection.excludes(absolute) or not settings.selection.includes(absolute):
                return None
            file, picked_by_name = linter.read(source), settings.selection.picks_only_by_name(absolute)
        except BrieflintError as error:
            self._show([str(error)])
            return None
        if not is_brief(file):
            return None
        outcome = run_rules(file, settings)
        self._show([*settings.registry.failures, *outcome.crashes])
        return linter, outcome.keeping_fixes(()) if picked_by_name and not is_surely_a_brief(file) else outcome

    def _new(self, linter: Linter, outcome: Outcome) -> list[Raised]:
        """The problems that no baseline holds."""
        source = outcome.file.source
        diagnostics = tuple(raised.diagnostic(source) for raised in outcome.raised)
        report = Report([FileResult(source.name, (outcome.file.documents[0].kind,), diagnostics)], [])
        apply_baselines(report, linter, source)
        self._show(report.failures)
        new = set(report.diagnostics)
        return [raised for raised, found in zip(outcome.raised, diagnostics, strict=True) if found in new]

    def _workspace_of(self, path: str) -> str | None:
        """The innermost of the editor's open folders that holds a file."""
        folders = [self.workspace.root_path, *(to_fs_path(folder.uri) for folder in self.workspace.folders.values())]
        return max(
            (folder for folder in folders if folder and Path(path).is_relative_to(folder)), key=len, default=None
        )

    def _show(self, failures: list[str]) -> None:
        for failure in set(failures) - self._shown:
            self._shown.add(failure)
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"brieflint: {failure}"))

    def _diagnostic(self, source: Source, raised: Raised) -> types.Diagnostic:
        problem = raised.problem
        return types.Diagnostic(
            self._range(source, problem.span),
            f"{problem.message}\nhint: {problem.hint}",
            _SEVERITIES[raised.severity],
            code=raised.rule.name,
            source="brieflint",
        )

    def _edit(self, source: Source, fixed: str) -> types.TextEdit:
        """One edit, from the first line that differs to the last."""
        old = source.text
        start = source.line_at(_common_length(old, fixed)).start
        same_tail = _common_length(old[start:][::-1], fixed[start:][::-1])
        end = max(len(old) - same_tail, source.line_at(len(old) - same_tail).end)
        end += old[end - 1 : end + 1] == "\r\n"
        return types.TextEdit(self._range(source, Span(start, end)), fixed[start : len(fixed) - (len(old) - end)])

    def _range(self, source: Source, span: Span) -> types.Range:
        return types.Range(self._position(source, span.start), self._position(source, span.end))

    def _position(self, source: Source, offset: int) -> types.Position:
        line, column = source.position(offset)
        before = source.bom * (line == 1) + source.text[offset - column + 1 : offset]
        units = len(before) if before.isascii() else self.workspace.position_codec.client_num_units(before)
        return types.Position(line - 1, units)


def _common_length(one: str, other: str) -> int:
    differences = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(one), len(other)))


def serve(request: Request) -> None:
    server = BriefServer(request)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.publish(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        server.publish(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        # The saved file may be a config, or the brief of an open context.
        for document in list(server.workspace.text_documents.values()):
            server.publish(document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix, _FIX_ALL]))
    def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        return server.actions(params)

    server.start_io()
