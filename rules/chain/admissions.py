"""The ways in which a fact owns up to not having been observed."""

from brieflint import QUOTED, Node, key_name, pattern, words

from .cues import CUES

# After a comma or a colon, "not verified" is what was seen: "Tokens are signed, not verified".
_CLAUSE_END = pattern(r"[;()\[\]—–]|\.\s| - ")
_LEAD_END = pattern(r"[,:]")


def admits_inference(observer: str) -> bool:
    """Whole words count, since "guess-checker" is an agent's name, but so does "inferred-from-docs"."""
    said = words(observer)
    if CUES["denies-inference"].found_in(said):
        return False
    if said in (("inference",), ("memory",), ("estimate",)) or (
        said and said[0].endswith("ed") and said[0] in CUES["infers"]
    ):
        return True
    return CUES["infers"].found_in(words(observer.replace("-", "_").partition("`")[0]))


def admits_no_look(claim: str) -> bool:
    """Whether a clause says, of no subject but the claim or its writer, that nobody looked."""
    if words(claim) == ("n", "a") or (words(claim)[:2] == ("to", "be") and CUES["looks"].opens(words(claim)[2:])):
        return True
    for clause in _CLAUSE_END.split(QUOTED.sub("Q", "Q".join(claim.split("`")[::2]))):
        said = [word for word in words(_LEAD_END.split(clause, 1)[0]) if word not in CUES["no-subject"]]
        if len(said) == 1 and said[0] in CUES["unobserved"]:
            return True
        if len(said) > 1 and said[0] in CUES["fails-to"] and said[1] in CUES["looks"]:
            return True
    return False


def admitting_key(fact: Node) -> Node | None:
    """A key such as `inferred: true`, `verified: false` or `source: assumption`."""
    for name, (key, value) in fact.entries.items():
        said = words(value.text)
        is_denied = key_name(value.text) in ("false", "no", "none", "0")
        subject = name.removeprefix("is_").partition("_")[0]
        if subject in CUES["unobserved"] and not (is_denied or value.is_empty):
            return key
        if name.removeprefix("is_") in CUES["looks"] and value.text.lower() in ("false", "no"):
            return key
        # A system may be called "derived metrics", so only the whole value counts, up to any "from".
        how = said[: said.index("from")] if "from" in said[1:] else said
        if name.replace("_", " ") in CUES["provenance"] and (
            " ".join(how) in CUES["infers"] or admits_no_look(value.text)
        ):
            return key
    return None
