"""Why a particle filter cannot serve a model, or could not follow its data."""

from engine.messages import Catalogue


class Filtering(Catalogue):
    NOT_A_COUNT = (
        "The target “{target}” is exact, but it is not a whole number that the states alone decide, so no "
        "particle could ever match it. Give it a distribution. Without one, only ABC can fit it, and "
        "nothing can be forecast."
    )
    TOO_MUCH_REMEMBERED = (
        "Each particle would have to remember {count:,} earlier readings; the limit is {limit:,}. Use a "
        "longer step, or write the delay as states."
    )
    TOO_MANY_EVENTS = (
        "A particle took more than {most:,} events after time {time:g} without reaching the next "
        "observation. Give the dynamics a step, which moves any number of individuals at once."
    )
    WEAKEST = "The particles are worth fewest, {size:.1f}, at time {time:g} of the target “{target}”."
    COLLAPSED = "No particle could have given what was observed at time {time:g} ({targets})."
    COLLAPSED_AT_EXACT = (
        "No particle could have given what was observed at time {time:g} ({targets}). If that observation "
        "has some error, give its target a distribution."
    )
