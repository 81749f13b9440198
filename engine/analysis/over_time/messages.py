"""What is said about curves, forecasts and back-tests."""

from engine.messages import Catalogue


class Outlook(Catalogue):
    RUN_IN_DOUBT = (
        "The verdict on the calibration is {grade}, and these results are no more reliable than that."
    )
    RUN_MISSES = "The calibrated model misses its data, so these results may be wrong."
    SAMPLED_FOR_BANDS = (
        "The estimate is the optimiser’s. For the bands the same likelihood was sampled, with the priors "
        "where there are any."
    )
    SAMPLED_FOR_ALL = (
        "The same likelihood was sampled, with the priors where there are any. Estimates are means."
    )
    AS_IT_WAS_FITTED = (
        "The project has changed since this run, so these results are of the model as it was fitted."
    )
    BEYOND_SIMULATOR = (
        "A forecast needs the simulator’s outputs at each time up to {until}, and it does not give them. "
        "Make it go on that far, and run again."
    )
    DRAWS_FAILED = "The model could not be run in {failures:,} of {draws:,} draws, which are left out."
    UNCONDITIONED = (
        "These are fresh simulations with the fitted parameters. They show what could have happened, and "
        "not the course that the data took."
    )
    NO_RECOVERED = (
        "The model has no state for those who have been infected, so R0 leaves out any who were immune at "
        "the start."
    )
    NOTHING_TO_SHOW = "Nothing in this model changes with time."
    NO_END = "The targets read the model at no time, so say until when the curves go on."
    ENDS_TOO_SOON = "The curves would end at {until}, and they begin at {start}."
    NOT_A_SPACING = "The time between points must be above 0."
    NO_SERIES = "No target is a series of observations in time, so there is nothing to forecast."
    NEEDS_FILTER = "A forecast of a stochastic model must go on from its present states. {reason}"
    FOLLOWS_DATA = "Each draw is a course that the data could have come from, and goes on from where it ends."
    LEFT_TO_CHANCE = (
        "These read the random states, and so are not in the summary: {names}. Evaluate each as an "
        "expression, which follows the data."
    )
    NAME_INFECTED = "For the chance that the outbreak has ended, tick the infected states on the Curves tab."
    FILTER_HOLDS = (
        "The filter is weakest at {time} in “{target}”, where its {particles:,} particles are worth "
        "{size:.0f}."
    )
    FILTER_COLLAPSES = (
        "The filter collapses at {time} in “{target}”, where its {particles:,} particles are worth only "
        "{size:.1f}. The model can hardly explain that observation."
    )
    NO_HORIZON = "Say how far ahead to forecast."
    TOO_NEAR = (
        "The data end at {last}, and the next observation would come after {until}. Forecast further ahead."
    )
    UNKNOWN_LEVEL = "There is no target called “{name}” to give a level for. {hint}"
    INCREASES = "“{target}” is a running total. Its forecast is of the increase since the row before."
    EVENTUAL = (
        "The latest counts of “{target}” are incomplete. The bands are of the counts once all reports are in."
    )
    TOO_SHORT = "The data are too short to be cut {ahead:g} before their end. Choose a shorter forecast."
    BAD_CUTOFF = "A cut at {cutoff} must leave at least {least} times before it, and one after it."
    TOO_MANY_CUTOFFS = "A back-test can cut the data at up to {most} times."
    CUT_IN_DOUBT = "The fit to the data up to {cutoff} has the verdict “{grade}”: {reason}"
    USED_WHOLE = "{names}: not a series in time, and so used whole in every fit of the back-test."
    SCORED = (
        "Over {rows:,} later observations of “{target}”, the 95% bands held {coverage:.0%}. The weighted "
        "interval score was {ratio:.2g} times that of expecting no change; below 1 is better."
    )
    TOO_SURE = "The bands of “{target}” held too few of the later observations, so its forecast is too sure."
    FITTING_CUT = "Fitting the data up to {cutoff} ({number} of {count})"
