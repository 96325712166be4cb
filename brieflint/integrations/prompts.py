"""A prompt has no file name to tell YAML from Markdown, so its text must."""

from brieflint.readers.yaml.kinds import rooted
from brieflint.readers.yaml.parser import YamlParser
from brieflint.text.patterns import pattern
from brieflint.text.source import Source

# "Goal: …" and "Context: …" parse as YAML too, but their author wrote labels.
_OPENS_AS_YAML = pattern(r"(?:[ \t]*+(?:#[^\n]*+|---\s*?)?\n)*+[ \t]*+(?:\{|[a-z][\w-]*+:\s)")
_BLOCK_SCALAR = pattern(r"(?m)^[\w ]++: ++[|>][-+]?+\s*?$")
_FENCED = pattern(r"(?s)(\s*+)```(?i:ya?ml|json)?[ \t\r]*+(\n.*\n)```\s*+")


def prompt_source(prompt: str) -> Source:
    fenced = _FENCED.fullmatch(prompt)
    source = Source(fenced[1] + fenced[2] if fenced else prompt, "prompt.yaml")
    if fenced or _OPENS_AS_YAML.match(source.plain) or _BLOCK_SCALAR.search(source.plain):
        match YamlParser(source).parse(source.text):
            # A document under a root key is found in Markdown as well, where the text beside it is the order.
            case [only] if only.root and only.root.entries and not only.faults and not rooted(only.root):
                return source
    return Source(prompt, "prompt")
