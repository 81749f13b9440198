"""What the verdict says about posterior draws."""

from engine.messages import Catalogue


class DrawText(Catalogue):
    NO_DRAWS = "The run ended before it had any draws to keep."
    NO_WEIGHT = "None of the {draws:,} parameter sets could have produced the data."
    ENOUGH_WEIGHTED = "The {draws:,} weighted draws are worth {ess:,.0f} independent ones."
    FEW_EFFECTIVE = (
        "The {draws:,} weighted draws are worth only {ess:,.0f} independent ones, and the heaviest holds "
        "{largest:.1%} of the weight. At least {needed} are needed."
    )
    THIN_TAILS = (
        "The intervals of {names} rest on only {ess:,.0f} effective draws. At least {needed} are needed."
    )
    HEAVY_WEIGHTS = (
        "A few draws carry very large weights (Pareto k is {k:.2f}), so part of the posterior has probably "
        "been missed."
    )
    CHAINS_AGREE = "The chains agree (R-hat {rhat:.3f}) and are worth {ess:,.0f} independent draws."
    CHAINS_DISAGREE = "The chains disagree about {names}: R-hat is {rhat:.3f}, and should be below {limit}."
    CHAINS_SHORT = (
        "For {names} the chains are worth only {ess:,.0f} independent draws. At least {needed} are needed."
    )
    CHAINS_CRAWL = (
        "The chains crawl in {names}: no one size of step suits all of this posterior, so they may have "
        "missed part of it."
    )
    CHAINS_STUCK = "The chains never moved in {names}."
    FEW_ITERATIONS = (
        "With {draws} draws in each chain, R-hat and the effective sample size are not available."
    )
    ONE_CHAIN = "One chain has no other to be compared with, so R-hat is not available."
    DIVERGENCES = (
        "{count:,} of {draws:,} trajectories diverged. The posterior has a narrow part that the chains could "
        "not enter, so the draws may be biased."
    )
    FEW_DIVERGENCES = "{count:,} of {draws:,} trajectories diverged, too few to move the results."
    LONG_TAIL = (
        "The mean or the sd of {names} would rest on a few extreme draws, and may not exist. "
        "Use the median and the interval."
    )
    NOT_FINITE = "{names} could not be computed for some of the draws. Their summaries use the rest."
    RIDGE = (
        "The data do not tell {names} apart: the posterior lies along a ridge (correlation "
        "{correlation:.2f}), and the interval of {widest} spans {share:.0%} of its prior's. The prior "
        "decides where on the ridge the answer lies. Another target, or a better prior, would settle it."
    )
    MOVE_TOGETHER = (
        "{first} and {second} move together (correlation {correlation:.2f}), so use whole rows of the "
        "posterior, never each parameter alone."
    )
    UNINFORMED = "The data say little about {names}: the posterior is about as wide as the prior."
    PILED_AT_LOWER = (
        "The posterior of {name} is piled against the lower edge of its prior, {edge:g}. Unless that is a "
        "hard limit, widen the prior: the data favour lower values."
    )
    PILED_AT_UPPER = (
        "The posterior of {name} is piled against the upper edge of its prior, {edge:g}. Unless that is a "
        "hard limit, widen the prior: the data favour higher values."
    )
    AND_OTHERS = "{names} and {others} more"


class DrawStep(Catalogue):
    RUN_LONGER = "Run longer"
    RUN_AGAIN = "Run again"
    RUN_AUTO = "Let Calibrant choose the method"
    RUN_NUTS = "Run NUTS"
    RUN_FOUR_CHAINS = "Run four chains"
    SMALLER_STEPS = "Run NUTS with smaller steps"
    SHOW_DIAGNOSTICS = "Show the diagnostics"
    SHOW_PAIRS = "Show the pairs"
    EDIT_PRIORS = "Edit the priors"
    EDIT_MODEL = "Edit the model"
