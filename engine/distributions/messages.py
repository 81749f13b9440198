"""What is said about a distribution that is written wrongly."""

from engine.messages import Catalogue


class Says(Catalogue):
    UNKNOWN_DISTRIBUTION = "There is no distribution called “{name}”. {hint}"
    UNNAMED_ARGUMENTS = (
        "Programs differ in what the arguments of {name} mean, so they must be named. Write {readings}."
    )
    UNKNOWN_ARGUMENT = "{name} has no argument called “{argument}”. Write {forms}."
    REPEATED_ARGUMENT = "The argument “{argument}” of {name} is given twice: by its place and by its name."
    MISSING_ARGUMENT = "{name} also needs “{argument}”. Write {forms}."
    WRONG_ARGUMENTS = "These arguments do not describe a {name} distribution. Write {forms}."
    EITHER = "{first} or {second}"
    QUANTILES_NOT_CONSTANT = "q025 and q975 of a {name} distribution must be numbers or constants."
    QUANTILES_OUT_OF_ORDER = "q025 ({low:g}) must be less than q975 ({high:g})."
    QUANTILE_OUT_OF_RANGE = (
        "A {name} distribution has no quantile at {value:g}: "
        "its values lie strictly between {lower:g} and {upper:g}."
    )
    QUANTILES_UNREACHABLE = (
        "No {name} distribution was found with q025 = {low:g} and q975 = {high:g}. "
        "Give its mean and sd instead."
    )
    TAILS_NEED_FIXED_TRIALS = (
        "The tails of a beta_binomial distribution are available only when n is written as a number, "
        "up to {limit}."
    )
    TOO_FEW_EVENT_TIMES = (
        "The events have too few distinct times to place a spline’s inner knots ({inner}). Use fewer knots."
    )
    KNOTS_NOT_TIMES = "A spline’s knots are times above 0, and not their logs, in increasing order."
