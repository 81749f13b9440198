"""What the deterministic analyses of a decision say."""

from engine.messages import Catalogue


class Inputting(Catalogue):
    NO_SUCH_INPUT = "“{name}” is not a constant, a parameter, or a value that a strategy sets. {hint}"
    REMOVE = "Remove “{name}”"
    HAS_A_VALUE = "“{name}” is a constant, so it has its value already."
    OUT_OF_BOUNDS = "{value:g} is outside the range of “{name}”, which is {lower:g} to {upper:g}."
    BACKWARD_RANGE = "The low value of “{name}”, {low:g}, is above its high value, {high:g}."
    SHAPES_PRIOR = "“{name}” shapes the distribution of “{parameter}”. Vary “{parameter}” itself."


class Basing(Catalogue):
    FAILED = "The base case has no result for “{strategy}”. {reason}"
    BREAKS_CONSTRAINT = "The values of the base case break a constraint. Give the inputs values that meet it."
    OTHER_BEST = (
        "In the base case “{strategy}” is best instead. The means over the draws are the better guide, as "
        "they allow for the uncertainty."
    )
    AT_VALUES = "The base case takes each input at its value or, where it has none, at its mean."
    AT_ESTIMATES = "Calibrated parameters are at the run’s estimates."
    MEAN_OF_RUNS = "The dynamics are random, so each result is a mean over {runs:,} runs."
