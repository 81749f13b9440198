"""Prints docs/settings.md from the settings that the methods declare."""

from typing import Any

from engine.methods.registry import METHODS

HEAD = """\
# Settings

Each method's settings, as the window shows them and as `calibrant fit --set NAME=VALUE` takes them.
A setting with no default is chosen by the method.
This page is made by `python -m scripts.settings_page > docs/settings.md`.
"""
LIMITS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
KINDS = {"integer": "whole number", "number": "number", "boolean": "`true`, `false`", "string": "text"}


def page() -> str:
    lines = [HEAD]
    for method in METHODS.values():
        lines += [f"## `{method.name}`: {method.title}", "", method.help, ""]
        lines += ["| setting | default | values | meaning |", "|---|---|---|---|"]
        for name, field in method.settings.model_json_schema()["properties"].items():
            default = "" if field["default"] is None else f"`{str(field['default']).lower()}`"
            lines.append(f"| `{name}` | {default} | {_values(field)} | {field['description']} |")
        lines.append("")
    return "\n".join(lines)


def _values(field: dict[str, Any]) -> str:
    kind = field.get("anyOf", [field])[0]
    if "enum" in kind:
        return ", ".join(f"`{choice}`" for choice in kind["enum"])
    limits = [f"{sign} {kind[key]:,}" for key, sign in LIMITS.items() if key in kind]
    return ", ".join([KINDS[kind["type"]], *limits])


if __name__ == "__main__":
    print(page(), end="")
