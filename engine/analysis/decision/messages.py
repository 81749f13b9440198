"""What a decision analysis says."""

from engine.messages import Catalogue


class Reuse(Catalogue):
    """Why a run cannot serve an edited project."""

    LOST_PARAMETER = "The run estimated “{name}”, which is no longer a parameter. Run the calibration again."
    NEW_PARAMETER = (
        "The targets now depend on “{name}”, which the run did not estimate. Run the calibration again."
    )
    OTHER_PRIOR = "The prior or the bounds of “{name}” have changed since the run. Run the calibration again."
    OTHER_CONSTRAINTS = (
        "The constraints on the calibrated parameters have changed since the run. Run the calibration again."
    )
    OTHER_TARGETS = "The targets or their data have changed since the run. Run the calibration again."
    OTHER_FIT = (
        "The model no longer gives the targets the values that it gave in the run. "
        "Undo that change, or run the calibration again."
    )


class Deciding(Catalogue):
    NO_PRIOR = (
        "No target informs “{name}”, and it has no prior to draw from. Give it one, or make it a constant."
    )
    NO_ESTIMATE = "The run ended with no estimate, so there is nothing to base a decision on."
    UNMET_CONSTRAINTS = (
        "Hardly any draw meets the constraints and bounds, so the uncertainty cannot be sampled."
    )
    ALL_FAILED = "The results of “{strategy}” could not be worked out. {reason}"
    NOT_A_NUMBER = "It is not a finite number: look for a division by zero, or the log of a negative number."
    CANNOT_HOLD = "“{name}” is not a parameter or a constant. {hint}"
    NEEDS_RUN = (
        "This project has targets to calibrate to. Run “calibrant fit”, and give the run’s folder here."
    )
    BAD_DRAWS = "The number of draws must be between 1 and {most:,}."
    FROM_FILTERED_STATES = (
        "In each draw, all strategies go on from one course that the data could have come from."
    )
    SIMULATED_AFRESH = (
        "Each draw is simulated afresh from the start, and does not follow the course of the data."
    )
    NO_TIME = "The outcomes read nothing over time, so there is nothing to project."

    YEARS_ASSUMED = (
        "The project has no “time_unit”, so its time is taken to be in years, for discounting and for "
        "costs and utilities.",
        "Nothing is chosen under “Time is counted in”, so time is taken to be in years, for discounting "
        "and for costs and utilities.",
    )
    NOT_LIKE_YEARS = (
        "The project has no “time_unit”, so its time is taken to be in years, and yet the data have times "
        'called “{column}”. If they are not years, write time_unit = "{unit}" at the top.',
        "Time is taken to be in years, and yet the data have times called “{column}”. Choose their unit "
        "under “Time is counted in”.",
    )
    RUN_NOT_GOOD = (
        "The verdict on the calibration is {grade}, and the decision is no more reliable than that."
    )
    FROM_POSTERIOR = (
        "The results are means over {draws:,} draws from the posterior, which all strategies share."
    )
    FROM_INPUTS = (
        "The results are means over {draws:,} draws from the inputs’ distributions, which all strategies "
        "share."
    )
    ALL_CONSTANT = "No input has a distribution, so the results show no uncertainty."
    AFTER_OPTIMISER = (
        "An optimiser gives only an estimate, so the same likelihood was sampled, with the priors where "
        "there are any. The results are means over {draws:,} of those draws, which all strategies share."
    )
    NOT_SAMPLED = (
        "The uncertainty about the optimiser’s estimate could not be sampled reliably. Give each parameter a "
        "prior, since the data may not bound it, and calibrate with the Automatic method."
    )
    WIDE_BOUNDS = (
        "The likelihood levels off far below its peak, so with no prior, {names} had to be kept within "
        "{errors:,} standard errors of the estimate. No draw came near those bounds."
    )
    AT_VALUES = "The results are for one set of parameter values, and show no uncertainty. {values}"
    FROM_PRIORS = "No target informs {names}: the draws come from the prior."
    HELD = "Held in every draw: {values}. The other parameters are drawn as before."
    CHANGES_NOTHING = (
        "“{strategy}” gives the same results as “{comparator}” in every draw. Check that what it changes "
        "acts within the period that is counted."
    )
    CHANGES_ONLY_COST = (
        "“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. "
        "Check that what it changes acts after “from”, and within the period that is counted.",
        "“{strategy}” changes the dynamics, and yet only its cost differs from that of “{comparator}”. "
        "Check that what it changes acts after the time under “Changes act from”, and within the period "
        "that is counted.",
    )
    FIRST_VALUE = (
        "“{name}” changes in time, but only its first value is used in: {outcomes}. Put its course inside "
        "the sum, as in over_horizon('E -> I', each = {course})."
    )
    COUNTERFACTUAL = (
        "The strategies may change the fitted past: the results say what would have happened under each."
    )
    UNSTEADY_COST = (
        "The mean cost of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon."
    )
    UNSTEADY_EFFECT = (
        "The mean effect of “{strategy}” rests on a few extreme draws. Narrow the priors, or set a horizon."
    )
    UNSTEADY_OUTCOME = (
        "The mean of “{name}” under “{strategy}” rests on a few extreme draws. Go by its interval, or count "
        "over a shorter time."
    )
    DELAYED = (
        "At {end}, when counting stops, “{strategy}” has more new cases than the comparator, so some that "
        "count as averted are only delayed. Count until later."
    )
    NO_NET_BENEFIT = "There are no net benefits, since the decision does not give these: {names}."
    FAILED_DRAWS = (
        "The model failed for {failures:,} of {draws:,} draws, which are left out for all strategies. "
        "{reason}"
    )
    FAILED_OUTCOME = "“{name}” has no value in {failures:,} of {draws:,} draws, which its summary leaves out."


class Answer(Catalogue):
    """The decision in words. Amounts arrive as text, with their units."""

    BEST = "At a threshold of {threshold}, “{strategy}” has the highest net benefit."
    CHANCE = "It is the best choice in {chance} of the draws."
    AGAINST = "Against “{comparator}”, “{strategy}” {cost} and {effect}."
    COSTS = "costs {amount} more {interval}"
    SAVES = "saves {amount} {interval}"
    GAINS = "gains {amount} {interval}"
    LOSES = "loses {amount} {interval}"
    INTERVAL = "(95% interval {lower} to {upper})"
    RATIO = "The added cost is {ratio} gained."
    INCREMENTAL = (
        "Against “{strategy}”, the next cheaper strategy that is not dominated, it costs {ratio} gained. "
        "This is the ratio to compare with the threshold."
    )
    RATIO_SAVED = "The saving is {ratio} lost."
    BASE_RATIO = "In the base case, “{strategy}” costs {ratio} gained, against “{comparator}”."
    BASE_SAVING = "In the base case, “{strategy}” saves {ratio} lost, against “{comparator}”."
    BASE_DOMINANT = "In the base case, “{strategy}” dominates “{comparator}”."
    BASE_DOMINATED = "In the base case, “{strategy}” is dominated by “{comparator}”."
    DOMINANT = "It is dominant: it costs no more, and achieves no less."
    DOMINATED = "It is dominated by “{strategy}”, which costs no more and achieves no less."
    EXTENDED = "It is extendedly dominated: a mixture of two other strategies is better value."
    PER = "{amount} per {unit}"
    UNIT = "unit of effect"
    IN_UNITS = "{amount} {unit}"
    IN_ACRONYMS = "{amount} {unit}s"
    IN_EFFECT = "{amount} in effect"
    OUTCOME = "{name}: {amount}."
    WITH_INTERVAL = "{amount} {interval}"
    SCENARIO = "“{strategy}” against “{comparator}”."
    NO_DIFFERENCE = "It changes nothing."
    AVERTED = "{name}: {amount}, which is {share} of {total}."
    MEDIAN = "{name}: a median of {amount}. The mean rests on a few extreme draws."
    WORSE = "{name}: {amount}, so there are more, not fewer."
    DIFFERS = "{name}: {own} against {total}, a difference of {amount}."
    COUNTS_ALL = "“{name}” counts everyone who moves {arrows}, whether reported or not."
    COUNTS_SHARE = "“{name}” counts only the share “{share}” of those who move {arrows}."
    COUNTED = "Counting runs from {begin} to {end}."
    THE_START = "the model’s start"
    EVPI = "Removing all uncertainty in the parameters would be worth {amount} (the EVPI)."
