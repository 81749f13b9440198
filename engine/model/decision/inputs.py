"""Which of the numbers that strategies set are inputs of a decision, and which are only switches."""

from engine.project.schema import ProjectFile

SETTINGS = ("discount", "effect_discount", "until", "threshold", "counting")
"""The entries of a decision that a scenario may change."""
COUNTINGS = ("start", "end", "trapezoid")
SHARE = "share"
"""A subgroup's share of the people."""


def under(constant: str, strategy: str) -> str:
    """The name of the value that a strategy gives a constant."""
    return f"{constant}[{strategy}]"


def is_number(text: str) -> bool:
    try:
        return abs(float(text)) < float("inf")
    except ValueError:
        return False


def switches(spec: ProjectFile) -> set[str]:
    """The constants that strategies set, and that are never anything but 0 or 1."""
    strategies = list(spec.decision.strategies.values()) if spec.decision else []
    return {
        name
        for name, usual in spec.constants.items()
        if (given := [each[name] for each in strategies if name in each])
        and all(is_number(text) and float(text) in (0, 1) for text in (usual, *given))
    }


def set_by_strategies(spec: ProjectFile) -> dict[str, tuple[str, str]]:
    """By its name as an input, the strategy and the constant of each plain number that a strategy sets."""
    constants = spec.constants.keys() - switches(spec)
    return {
        under(name, strategy): (strategy, name)
        for strategy, changes in (spec.decision.strategies.items() if spec.decision else ())
        for name, text in changes.items()
        if name in constants and is_number(text)
    }


def held_columns(spec: ProjectFile) -> list[str]:
    """The columns, such as an age, that every strategy holds at one and the same value."""
    first, *others = spec.decision.strategies.values() if spec.decision and spec.decision.strategies else [{}]
    return [
        name
        for name, text in first.items()
        if name not in spec.constants and all(each.get(name) == text for each in others)
    ]
