"""The targets of a Makefile and the recipes of a justfile. Where a name is computed, `*` stands for that piece."""

import posixpath
from collections.abc import Callable

from brieflint import Project, pattern

from .folders import joined

_CONTINUATION = pattern(r"\\\n")
_COMMENT = pattern(r"#.*")
_ASSIGNMENT = pattern(r"(?m)^ *+(?:(?:export|override) ++)?([\w.-]++)[ \t]*+([:?+!]*+)=(.*)")
_REFERENCE = pattern(r"\$[({]([^(){}]*+)[)}]")
_TARGETS = pattern(r"(?m)^(?!\t)([^:=\n]++)::?+(?!=)")
_INCLUDE = pattern(r"(?m)^ *+[-s]?include[ \t]++(.*)")
_RECIPE = pattern(r"(?m)^(?:(?:alias|mod\??)[ \t]++([\w-]++)|@?([\w-]++)[^:\n]*+:(?!=)|@?([\w-]++)[ \t]++[^\s:]++=)")
_IMPORT = pattern(r"""(?m)^import\??[ \t]++["']([^"'\n]++)""")
_FALLBACK = pattern(r"(?m)^set[ \t]++fallback")
_MOST_FILES = 50
_DEEPEST_VARIABLE = 6
_LONGEST_VALUE = 2000
ANY = frozenset({"*"})


def make_targets(project: Project, path: str) -> frozenset[str]:
    def includes(text: str, _: str) -> list[str | None]:
        lines = _INCLUDE.findall(_COMMENT.sub("", text))
        names = [name for line in lines for name in _expanded(line, {}).split() if ".env" not in name]
        return [joined(posixpath.dirname(path), name) for name in names]

    text = _with_included(project, path, includes)
    if text is None or "$(eval" in text or ".DEFAULT:" in text:
        return ANY
    text = _COMMENT.sub("", text)
    values: dict[str, list[str]] = {}
    for name, operator, value in _ASSIGNMENT.findall(text):
        values.setdefault(name, []).append("*" if operator == "!" else value.strip())
    variables = {name: " ".join(parts)[:_LONGEST_VALUE] for name, parts in values.items()}
    lines = [_expanded(line, variables) if line[:1] != "\t" else "" for line in _ASSIGNMENT.sub("", text).split("\n")]
    targets = _TARGETS.findall("\n".join(lines))
    return frozenset(name.replace("%", "*") for line in targets for name in line.split())


def _expanded(line: str, variables: dict[str, str]) -> str:
    for _ in range(_DEEPEST_VARIABLE):
        if "$" not in line:
            break
        line = _REFERENCE.sub(lambda found: variables.get(found[1], "*"), line[:_LONGEST_VALUE])
    return _REFERENCE.sub("*", line)


def just_recipes(project: Project, path: str) -> frozenset[str]:
    def imports(text: str, file: str) -> list[str | None]:
        return [joined(posixpath.dirname(file), name) for name in _IMPORT.findall(text)]

    text = _with_included(project, path, imports)
    if text is None or _FALLBACK.search(text):
        return ANY
    return frozenset("".join(groups) for groups in _RECIPE.findall(text))


def _with_included(project: Project, path: str, included: Callable[[str, str], list[str | None]]) -> str | None:
    """A file's text and that of all it includes; None if any of it cannot be read."""
    files: list[str | None] = [path]
    texts = []
    for file in files:
        if file is None or len(files) > _MOST_FILES or (text := project.text_of(file)) is None:
            return None
        texts.append(_CONTINUATION.sub(" ", text))
        files += [other for other in included(texts[-1], file)[:_MOST_FILES] if other not in files]
    return "\n".join(texts)
