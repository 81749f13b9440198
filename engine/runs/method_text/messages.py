"""The sentences of a calibration's methods paragraph."""

from engine.messages import Catalogue


class Paper(Catalogue):
    MODEL = "We fitted {model} with {parameters} to {rows} in {targets}, using Calibrant {version}."
    SIMULATED = "an external simulation model"
    STATIC = "a statistical model"
    ODE = "a system of ordinary differential equations in {states} states"
    DIFFERENCE = "a difference-equation model in {states} states"
    MARKOV = "a Markov cohort model in {states} states"
    STOCHASTIC = "a stochastic compartment model in {states} states"
    ONE_EQUATION = "one ordinary differential equation"
    ONE_STATE = "a dynamic model in one state"
    ONE_PARAMETER = "one parameter"
    PARAMETERS = "{count:,} parameters"
    ONE_ROW = "one observation"
    ROWS = "{count:,} observations"
    ONE_TARGET = "one target"
    TARGETS = "{count:,} targets"
    LEFT_OUT = "Rows with a missing value ({count:,}) were left out."
    LIKELIHOOD = "likelihood"
    DENSITY = "posterior density"
    UPDATED = (
        "A fit to an earlier version of the data guided where the method began. It was not used as a prior: "
        "all the data were fitted afresh."
    )
    CHOSEN = "The program chose this algorithm and its settings automatically."
    SETTINGS = "The settings were: {settings}."
    WALD = "Intervals are 95% Wald intervals, unless stated otherwise."
    FREE_SCALE = "Within six standard errors of a bound, they were formed on the log or logit scale."
    HELD_OUT = "We did not fit to {names}, which served for validation."
    WALK_IN_STEPS = (
        "{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, "
        "and was constant between them; {count:,} of the parameters were its knots."
    )
    WALK_IN_LINES = (
        "{name} followed a random walk from {first}, with normal steps of sd {sd} at intervals of {every}, "
        "and was linear between them; {count:,} of the parameters were its knots."
    )
    ODE_SOLVER = (
        "The equations were solved by an adaptive Runge–Kutta pair (Tsitouras 2011), or by a Rosenbrock "
        "pair wherever they proved stiff (Hairer and Wanner 1996)."
    )
    AUDITED = (
        "The solver’s relative tolerance was {tolerance:g}, and was checked against a far stricter solution."
    )
    BINOMIAL_STEPS = "Individuals moved in chain-binomial steps of length {step}."
    EVENTS = (
        "Events were simulated exactly (Gillespie 1977), with tau-leaping only where counts were large "
        "(Gillespie 2001)."
    )
    WARM_UP = "The first {iterations:,} iterations of each chain were warm-up, and were discarded."
    ONE_IN = "In all, one iteration in {every:,} was kept."
    ONE_CHAIN = (
        "We kept {draws:,} draws from one chain. The smallest bulk effective sample size was {ess:,.0f} "
        "(Vehtari et al. 2021)."
    )
    THINNED = (
        "Afterwards we dropped the first {burn_in:,} stored draws of each chain, and kept one in {every:,} "
        "of the rest."
    )
    EXTENDED = "The run went on from an earlier one, of {runs:,} model evaluations by {algorithm}."
    THINNED_TO_ESS = "The draws were then thinned to their effective sample size."
    REWEIGHTED = (
        "The draws were made under the prior {old} for {name}, and were reweighted to {new} by the ratio of "
        "the two priors."
    )
    FLAT = "flat"
    RESIDUALS = (
        "The fit was checked by randomised quantile residuals (Dunn and Smyth 1996), with a chance of a "
        "false alarm of at most {level:.0%}."
    )
    HAZARDS = "For times to an event, the check also used Cox–Snell residuals (Cox and Snell 1968)."
    SAMPLED_ROWS = "A target of over {rows:,} rows was checked on a random sample of them."
    SIMULATIONS = "The fit was checked against data simulated from the fitted model."
    NO_MISFIT = "No misfit was found."
    MISFIT = "The model was found not to fit {names}, so these results should be read with caution."
    UNCHECKED = "Whether the model fits the data was not checked."
    DERIVED_RANGES = (
        "The interval of a derived quantity is its range over the matching region of the parameters or, "
        "where that is a poor guide, comes from its profile likelihood."
    )
    WEIGHTED = (
        "The {draws:,} weighted draws had an effective sample size of {ess:,.0f}, and were resampled to "
        "{rows:,}."
    )
    CHAINS = (
        "We kept {draws:,} draws from each of {chains} chains. The largest rank-normalised split R-hat was "
        "{rhat:.3f}, and the smallest bulk effective sample size {ess:,.0f} (Vehtari et al. 2021)."
    )
    CREDIBLE = "We report posterior means with 95% equal-tailed credible intervals."
    STOPPED = "The run was stopped before its end."
    NOT_GOOD = "The program’s checks graded the run as {grade}, so these results should not be relied on."


class LikelihoodText(Catalogue):
    DISTRIBUTED = "We modelled {names} with the {family} distribution."
    OWN = "We wrote our own log-likelihood for {names}."
    ESTIMATE = (
        "For {names}, errors were normal on the stated scale, with the width of the published interval."
    )
    WITHIN = "For {names}, the model had to fall within a stated range."
    EXACT = "We compared {names} with the model directly, with no distribution for the error."
    RIGHT_CENSORED = "In {name}, {count:,} of {rows:,} observations were right-censored."
    LEFT_CENSORED = "In {name}, {count:,} of {rows:,} observations were left-censored."
    INTERVAL_CENSORED = "In {name}, {count:,} of {rows:,} observations were interval-censored."
    LATE_ENTRY = "In {name}, {count:,} of {rows:,} observations were left-truncated (late entry)."
    LATE_REPORTS = (
        "The latest counts of {name} were corrected for right truncation, with a reporting delay of {delay}."
    )
    FLOOR = "In extrapolations, the hazard of “{name}” was never below that of the general population."
    CURED = "The model of {name} had a cured fraction."
    BACKGROUND = "The model of {name} had a background hazard."


class FamilyName(Catalogue):
    """Named after the distributions. Any other is given as the project writes it."""

    NORMAL = "normal"
    LOGNORMAL = "lognormal"
    STUDENT_T = "Student’s t"
    CAUCHY = "Cauchy"
    POISSON = "Poisson"
    NEGATIVE_BINOMIAL = "negative binomial"
    BERNOULLI = "Bernoulli"
    BINOMIAL = "binomial"
    BETA_BINOMIAL = "beta-binomial"
    MULTINOMIAL = "multinomial"
    UNIFORM = "uniform"
    EXPONENTIAL = "exponential"
    WEIBULL = "Weibull"
    WEIBULL_PH = "proportional-hazards Weibull"
    GOMPERTZ = "Gompertz"
    LOG_LOGISTIC = "log-logistic"
    GENERALISED_GAMMA = "generalised gamma"
