"""What is said about reproduction numbers, and about the rows that follow a target's data."""

from engine.messages import Catalogue


class Infection(Catalogue):
    NO_INFECTED_STATES = "To derive {name}, say which states are infected."
    NOTHING_INFECTS = (
        "No arrow into the infected states depends on them, so they cause no infections. "
        "Count every state that carries the infection as infected, latent ones too."
    )
    ALSO_INFECTS = "“{state}” infects others, so it must be counted as infected too."
    ALSO_CARRIES = (
        "Those in “{state}” reach “{next}” with no new contact, so it must be counted as infected too."
    )
    NO_BASIC_NUMBER = (
        "New infections are not in proportion to the infected when those are few, so this model has no R0."
    )
    NEVER_LEFT = "No arrow leaves “{state}”, so an infection there would never end. Is it an infected state?"
    NOT_BY_ARROWS = (
        "“{state}” has a rate of change that is written directly, which does not tell new infections from "
        "other changes. Write it as arrows."
    )
    COUNT_AS_INFECTED = "Count “{state}” as infected"
    DO_NOT_COUNT = "Do not count “{state}” as infected"
    ONLY_ALONE = "{name} is derived from the infected states. It can be shown, but not used in a formula."


class Future(Catalogue):
    NOT_OBSERVATIONS = "“{target}” is not a series of observations, so it has no forecast."
    NO_TIME_COLUMN = "Which column is the time of “{target}”?"
    TIME_IS = "The time is “{column}”"
    ONE_TIME_ONLY = "“{target}” is observed at one time only, so it has no spacing for a forecast to follow."
    SEVERAL_AT_ONE_TIME = (
        "“{target}” has several rows for one “{column}”, and no column that tells them apart as series. Add "
        "one, such as the region, or give the table a column of dates."
    )
    TIME_RESTARTS = (
        "“{column}” repeats for each “{other}”, so neither is the time by itself. Give the table one column "
        "of dates, or of times that keep rising."
    )
    USES_OWN_PAST = (
        "The model of “{target}” uses earlier values of “{column}” itself, which a forecast cannot continue. "
        "Describe the hidden process with states instead."
    )
    NEEDS_FUTURE_VALUES = (
        "To forecast “{target}”, the model needs “{column}” at {time}. Give it a value for the forecast, or "
        "add rows to the table that have it and leave the observation empty."
    )
    NOT_CONTINUED = "The model of “{target}” uses {name}, whose future values are not known."
    HOLD_COLUMN = "Hold “{column}” at {value}"
    NO_FUTURE_LEVELS = (
        "The model of “{target}” has a parameter for each “{column}”, and so none for later ones. "
        "Let that parameter follow a random walk instead."
    )
