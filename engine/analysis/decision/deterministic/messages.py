"""What the deterministic analyses of a decision say."""

from engine.messages import Catalogue


class Inputting(Catalogue):
    NO_SUCH_INPUT = "“{name}” is not a constant, a parameter, or a value that a strategy sets. {hint}"
    REMOVE = "Remove “{name}”"
    HAS_A_VALUE = "“{name}” is a constant, so it has its value already."
    OUT_OF_BOUNDS = "{value:g} is outside the range of “{name}”, which is {lower:g} to {upper:g}."
    BACKWARD_RANGE = "The low value of “{name}”, {low:g}, is above its high value, {high:g}."
    SHAPES_PRIOR = "“{name}” shapes the distribution of “{parameter}”. Vary “{parameter}” itself."
    SET_BY_STRATEGY = (
        "“{strategy}” sets its own “{name}”, so this would change only the other strategies. Use “{own}”, "
        "instead or as well."
    )
    CHANGE_OWN = "Change “{own}” instead"
    SAME_INPUT = "A two-way map needs two different inputs."
    NEEDS_RANGE = "“{name}” is 0, so its range cannot be guessed. Give it a low and a high value."
    NO_SUCH_STRATEGY = "There is no strategy called “{name}”. {hint}"
    SAME_STRATEGY = "“{name}” cannot be compared with itself. Choose another strategy."


class Basing(Catalogue):
    FAILED = "The base case has no result for “{strategy}”. {reason}"
    BREAKS_CONSTRAINT = "The values of the base case break a constraint. Give the inputs values that meet it."
    OTHER_BEST = (
        "In the base case “{strategy}” is best instead. The means over the draws are the better guide, as "
        "they allow for the uncertainty."
    )
    PLACEHOLDERS = (
        "No data inform {names}, whose distributions are still the wide ones of a new model. Give each a "
        "distribution from your evidence, or make it a constant."
    )
    OFF_CENTRE = (
        "“{name}” is {value:.3g} in the base case, but its draws have a mean of {mean:.3g}. The draws follow "
        "its distribution, not its value."
    )
    AT_VALUES = "The base case takes each input at its value or, where it has none, at its mean."
    AT_ESTIMATES = "Calibrated parameters are at the run’s estimates."
    MEAN_OF_RUNS = "The dynamics are random, so each result is a mean over {runs:,} runs."
    NO_CYCLES = "Only a Markov cohort with a horizon has transition matrices."
    NO_SUCH_CYCLE = "The cycles run from 1 to {last:,}."
    NO_RESULT = "“{strategy}” gives no cost or no effect."


class Scenarios(Catalogue):
    UNKNOWN = "“{name}” is neither an input nor a setting that a scenario can change. {hint}"
    BAD_COUNTING = "People are counted at the “start”, at the “end”, or by the “trapezoid” rule."
    FAILED = "“{name}” cannot be worked out. {reason}"
    BAD_SHARES = "Give every subgroup a share, or none. The shares must add up to 1, and add up to {total:g}."


class Budgeting(Catalogue):
    NOT_BY_YEAR = (
        "The cost is written as one total over time, which cannot be split into years. Give it by state or "
        "by flow."
    )
    ONE_COHORT = "An uptake for each year needs the number of people who begin in each year."
    NOBODY = "The model has nobody in it as counting begins, so it gives no cost for each person."
    BAD_PEOPLE = "A number of people cannot be negative."
    BAD_UPTAKE = "An uptake is a share between 0 and 1: write 0.25 for 25%."
    TOO_MANY = "There are {count} numbers, for a budget of {years} years."
