"""Formulas with blanks, which can be filled in and read back."""

from string import Formatter

from engine.language.spans import expression_in
from engine.language.tree import Name, Node


def blanks_in(template: str, node: Node) -> dict[str, Node] | None:
    """What stands in each `{blank}`, if the expression has the template's form."""
    blanks = {name: f"`?{name}`" for _, name, _, _ in Formatter().parse(template) if name}
    pattern, found = expression_in(template.format(**blanks)), dict[str, Node]()
    return found if pattern and _matches(pattern, node, found) else None


def _matches(pattern: Node, node: Node, found: dict[str, Node]) -> bool:
    if isinstance(pattern, Name) and pattern.name.startswith("?"):
        return found.setdefault(pattern.name[1:], node) == node
    if not pattern.children:
        return pattern == node
    return (
        type(pattern) is type(node)
        and all(getattr(pattern, sign, "") == getattr(node, sign, "") for sign in ("operator", "operators"))
        and len(pattern.children) == len(node.children)
        and all(_matches(*pair, found) for pair in zip(pattern.children, node.children, strict=True))
    )
