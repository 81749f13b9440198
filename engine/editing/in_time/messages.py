"""What is said when a parameter cannot be made to change in time."""

from engine.messages import Catalogue


class Changing(Catalogue):
    NEEDS_PRIOR = "Choose a prior for “{name}” first. It says which values the parameter may take."
    NOT_USED_IN_TIME = (
        "No rate, and no target with a time, uses “{name}”, so a change in time would have no effect."
    )
    OUTSIDE_SUM = (
        "“{formula}” takes one value of “{name}” for a whole period. First write “{name}” as a factor of the "
        "sum over time, so that it can change within it."
    )
    ONLY_IF_CONSTANT = (
        "“{formula}” is right only while “{name}” is constant. For a serosurvey, let the force of infection "
        "vary in its builder. Otherwise write the model with a state, and “{name}” in the rate of an arrow."
    )
    NEEDS_DAILY_COUNTS = "Weekday effects are for daily counts, with a column of dates."
    NEEDS_TIMES = "Add a target with data at two or more times first, so that it is known which times matter."


class PartMeaning(Catalogue):
    """What each new parameter stands for, by the first word that its name adds."""

    OF_CHANGE_TIME = "When the change happens."
    OF_AFTER = "The value from the time of the step."
    OF_REDUCTION = "The share that is lost in the end."
    OF_FALL = "The amount that is lost in the end."
    OF_HALF_LIFE = "The time in which half of the remaining decline happens."
    OF_COS = "The wave’s height at time 0."
    OF_SIN = "The wave’s height a quarter of a period later."
    OF_KNOT = (
        "The shift since the first knot: a log ratio for a rate, and a log odds ratio for a probability."
    )
    OF_WALK = "The sd of each step: on a log scale for a rate, and a logit scale for a probability."
