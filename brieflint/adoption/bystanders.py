"""The files among briefs that are plainly none. Name and text must both say so: "search-index.md" and
"email-template.md" are tasks."""

import re

from brieflint.adoption.survey import Candidate

BRIEF_NOUNS = frozenset(
    {"brief", "task", "ticket", "issue", "story", "plan", "prompt", "handoff", "packet", "workorder", "workpackage"}
)
_KINDS = {
    **dict.fromkeys(("index", "overview", "summary", "roadmap", "board", "backlog", "status", "progress"), "index"),
    **dict.fromkeys(("note", "log"), "notes"),
}
_WORK = frozenset({"goal", "done"})
# The words that name no subject.
_GENERAL = BRIEF_NOUNS | {"template", "title", "agent", "meeting", "sprint"}
# A date, or the number that sorts a file first.
_NO_TASK_NUMBER = re.compile(r"\d{4}-\d\d-\d\d|(?<![\d.])0+(?![\d.])")
_SLOT = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\{[^{}]*\}|\b(?:[A-Z]+-)?(?:NN+|XX+)\b")
_BLANK = re.compile(r"(?<![A-Z])(?:NN+|XX+)\b|(?<![\d.,])00+\b|###|(?i:\btitle\W*$)")


def name_words(name: str) -> list[str]:
    """In the singular, with "work order" as one word."""
    joined = re.sub(r"(?<![a-z])work[-_ ]", "work", _NO_TASK_NUMBER.sub(" ", name).lower())
    return [re.sub(r"(?<![su])s$", "", re.sub("ies$", "y", word)) for word in re.findall(r"[^\W_]+", joined)]


def what_else(found: Candidate) -> str | None:
    """What a file is, if it is plainly no brief: a `template`, an `index` or `notes`."""
    if not (found.is_free_form and found.document.is_markdown):
        return None
    name, folder = name_words(found.path.stem), name_words(found.path.parent.name)
    if ("template" in name or folder == ["template"]) and _names_no_task(found.document.facts.title, name):
        return "template"
    what = _kind_named(name) or ("notes" if folder == ["note"] else None)
    if not what or found.listed_roles & _WORK:
        return None
    says_so = _kind_named(name_words(found.document.facts.title or ""))
    lists_others = what == "index" and found.document.source.text.count(".md)") > 1
    # "tasks/login/index.md" may be the brief of its folder.
    stands_for_folder = name == ["index"] and BRIEF_NOUNS.isdisjoint(folder)
    asks_for_nothing = _WORK.isdisjoint(found.document.sections) and not stands_for_folder
    return what if says_so or lists_others or asks_for_nothing else None


def _kind_named(name: list[str]) -> str | None:
    return _KINDS.get(name[-1]) if name and _GENERAL.issuperset(name[:-1]) else None


def _names_no_task(title: str | None, name: list[str]) -> bool:
    """Whether the title, or the name for want of one, has only slots and general words. In a file whose name has no
    subject either, a blank for the task's number or title is enough."""
    if title and _GENERAL.issuperset(name) and _BLANK.search(title):
        return True
    return _GENERAL.issuperset(name_words(_SLOT.sub(" ", title)) if title else name)
