"""What a context inherits from a specified brief."""

from brieflint.model.document import Document
from brieflint.model.node import Node, Shape, key_name

INHERITED_FIELDS = (
    "goal",
    "acceptance_criteria",
    "non_goals",
    "falsifier",
    "prohibited_outcomes",
    "constraints",
    "delegated",
    "unresolved_parameters",
)


def inheritance(brief: Document, agent: str) -> dict[str, Node]:
    """Every inherited field as the brief has it, but of `delegated` only what the agent owns."""
    fields = {key: brief.data.get(key) for key in INHERITED_FIELDS}
    delegated = fields["delegated"]
    owned = tuple(item for item in delegated.items if key_name(item.get("owner").text) == key_name(agent))
    return fields | {"delegated": Node(Shape.LIST, delegated.span, items=owned)}
