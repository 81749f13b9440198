"""What is said about an optimum, and about how a fitted model meets its targets."""

from engine.messages import Catalogue


class OptimumText(Catalogue):
    NO_VALUE = "The optimiser ended where the model has no likelihood, so there is no estimate."
    NOT_AN_OPTIMUM = "The values shown are the last that were reached. They have no standard errors."
    NOT_LEVEL = (
        "The likelihood still slopes here, most along {names}. The best fit may lie against a constraint or"
        " on a corner of the likelihood, where standard errors do not apply."
    )
    CORNER = (
        "The best fit is on a corner of the likelihood along {names}, where standard errors do not apply."
    )
    NO_CURVATURE = "The likelihood's derivatives are not finite at the estimate, so it cannot be checked."
    SADDLE = "This is not a maximum: the likelihood rises again along {names}."
    SINGULAR = (
        "The information matrix is singular: the data cannot tell {names} apart, as a change in one is made"
        " up by the others. Their values here are one of many that fit equally well. Fix one, or add a "
        "target."
    )
    NO_EFFECT = (
        "The information matrix is singular: {names} has no effect on the likelihood here, so its value is "
        "arbitrary. Remove it, or add a target that depends on it."
    )
    FOR_DECISION = (
        "No target bears on {names}. Its value here is only its start; a decision draws it from its prior."
    )
    NO_MAXIMUM = (
        "The likelihood has no finite maximum: it never falls as {names} go further out. This happens when a "
        "predictor separates the outcomes, a group has no events, or an effect has died away. "
        "Use priors, bounds or a simpler model."
    )
    LOOSE = (
        "The data hardly limit {names}: the likelihood is almost level along a curved ridge, and its maximum "
        "may be at infinity. Use priors, bounds or a simpler model."
    )
    SPIKE = (
        "The likelihood has no finite maximum: it grows without limit as {names} nears its bound. "
        "The model passes exactly through some or all of the data."
    )
    ON_BOUND = (
        "The optimum is on a bound: {name} = {bound:.6g}. It has no standard error, and those of the others "
        "take it as fixed."
    )
    ON_EDGE = (
        "The optimum is on an edge of what the model allows, such as a probability of 1, a mean of 0 or a "
        "constraint. The standard errors of {names} take it to stay there."
    )
    ON_KINK = (
        "The optimum is on a kink of the likelihood, so standard errors are only a guide. They are from the "
        "expected information."
    )
    JUMPS = (
        "The likelihood jumps in {names}, so nearby values fit just as well and there is no standard error. "
        "A sampler gives the probability of each step."
    )
    JUMPS_TOGETHER = (
        "The likelihood jumps along a combination of {names}, so no search can be sure to have found its "
        "highest step."
    )
    AT_LIMIT = (
        "The fit is best at the limit of {names}, where the distribution becomes a {simpler}: the data "
        "scatter no more than that allows. Use the {simpler} instead. It gives the same other estimates."
    )
    NO_CURE = (
        "The fit is best at the limit of {names}, where nobody is cured. The other estimates are those of "
        "the model with no cured fraction. Use it instead."
    )
    OBSERVED = "Standard errors are from the observed information."
    EXPECTED = "Standard errors are from the expected information."
    SCORES = (
        "The expected information has no closed form here, so standard errors are from its estimate by the "
        "outer product of the rows' scores."
    )
    OBSERVED_INSTEAD = (
        "There is no usable expected information here, so standard errors are from the observed information."
    )
    POSTERIOR_MODE = (
        "This is the mode of the posterior, and the priors' curvature is part of the information."
    )
    CORRELATED = "Some estimates are strongly correlated: {pairs}."
    PROFILED = "The intervals of {names} are from the profile likelihood, since Wald's would be a poor guide."
    CUT_AT_BOUND = (
        "The interval of {names} is near a bound, and is only approximate. A profile would be exact."
    )
    SHOW_PROFILES = "Show the profile likelihoods"
    SHOW_PAIRS = "Show the correlations"
    EDIT_PRIORS = "Edit the priors and bounds"
    RUN_NEWTON = "Run Newton's method"
    RUN_SAMPLER = "Sample with Metropolis"


class FitText(Catalogue):
    NO_ESTIMATE = "This run ended without an estimate, so there is nothing to analyse."
    NO_UNCERTAINTY = (
        "This fit has no standard errors, so no parameter sets can be drawn from it. See its verdict, "
        "or run a sampler."
    )
    NO_DRAWS = "This needs posterior draws, and this run has none. Run a sampler, such as imis."
    NO_VALUE = (
        "This expression has no finite value for {missing:,} of the {draws:,} draws, so it has no summary."
    )
