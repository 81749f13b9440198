"""What the samplers say while they run, and what they add to the verdict."""

from engine.messages import Catalogue


class SamplerStage(Catalogue):
    SEARCHING_FOR_MODES = "Searching for modes"
    DRAWING_FROM_PRIOR = "Drawing from the prior"
    SAMPLING_ROUND = "Round {round}"
    CHECKING_COVERAGE = "Checking for gaps"
    WARMING_UP = "Warming up"
    SAMPLING_CHAINS = "Sampling"
    ABC_GENERATION = "Generation {generation}"


class SamplerText(Catalogue):
    IMPROPER = (
        "The posterior is improper: nothing stops {names} from growing without limit, so no sampler can "
        "describe it. Give priors or bounds, or add data that pin these parameters down."
    )
    RAN_OFF = (
        "Draws of {names} ran to the limit of what numbers can hold, which is a sign of an improper "
        "posterior. Give priors that keep them away from there."
    )
    MODES_WEIGHED = (
        "The posterior has {count} separate modes, which hold {shares} of the draws. Its mean may lie "
        "between them."
    )
    MODE_NOT_WEIGHED = (
        "A mode near {where} seems to hold about {share:.1%} of the posterior, and the run did not go there "
        "often enough to weigh it."
    )
    MODES_NOT_SEARCHED = "The run ended before its search for other modes was complete."
    FAILURES_WITH_MASS = (
        "The model could not be run for {share:.1%} of the parameter sets tried inside the posterior, so "
        "those are missing from it. {reason}"
    )
    FAILURES_ELSEWHERE = (
        "{failures:,} of {evaluations:,} model runs failed and were given no weight. They lie away from the "
        "posterior."
    )
    WHY_IMPOSSIBLE = "At one of them: {reason}"
    NOWHERE_TO_START = (
        "No parameter set was found at which the data are possible. Give a start, or narrower priors."
    )
    BUDGET_SPENT = "The budget of {budget:,} model runs was spent before the run had finished."
    GAVE_UP = "The chains move too slowly to become dependable in a reasonable time, so the run was ended."
    GAPS = (
        "Short walks from the draws reached parts of the posterior that the run had missed ({share:.1%} of "
        "their steps)."
    )
    NOT_SCOUTED = "The run ended before it had checked for parts of the posterior that it might have missed."
    OTHER_LIKELIHOOD = "The model or its data have changed since the earlier run. Start a new run."
    NO_DRAWS_TO_REUSE = "Only a run of sir, search, imis or imis-moment can be continued with this method."
    OTHER_CHAINS = (
        "A run can only be continued with the same method, model and number of chains. Start a new run."
    )
    TOO_MANY_DRAWS = "That many draws would take more than {most:,} numbers to store. Ask for fewer."
    ABC_APPROXIMATE = (
        "ABC kept the {kept:,} closest of {simulations:,} simulations, within a distance of {tolerance:.3g}. "
        "The result is an approximation, usually somewhat wider than the posterior."
    )
    ABC_UNSETTLED = (
        "The closest simulations give a clearly different answer for {names} from the rest of those kept, so "
        "the tolerance is still too wide."
    )
    ABC_TOLERANCE_MISSED = "The budget was spent before the tolerance had fallen to {tolerance:g}."
    ABC_WITHOUT_NOISE = (
        "Observation error was left out of the simulations. The draws then shrink towards the best fit, not "
        "towards the posterior."
    )
    ABC_FAILURES = "{failures:,} of {evaluations:,} simulations failed and were given no weight."


class AutoText(Catalogue):
    CHOSE_OPTIMISER = "No parameter has a prior, so the likelihood was maximised ({method})."
    CHOSE_PMCMC = "The dynamics are stochastic, so particle MCMC was used."
    CHOSE_ABC = "The model has no likelihood, so ABC-SMC was used."
    CHOSE_IMIS = "There are few parameters and each has a prior, so IMIS was used."
    CHOSE_IMIS_FROM_EARLIER = "The last run’s draws show where to sample, so IMIS was used."
    CHOSE_IMIS_FOR_CLIFFS = "The posterior has sharp edges and each parameter has a prior, so IMIS was used."
    CHOSE_NUTS_FOR_SIZE = "With {count} parameters, NUTS was used: it copes best with many."
    CHOSE_NUTS_FOR_FLAT = "Some parameters have no prior to draw from ({names}), so NUTS was used."
    CHANGED_METHOD = "{first} did not reach a dependable answer, so {second} was used instead."
    NO_BETTER = "{second} was tried too, and did no better."


class CostlyText(Catalogue):
    CHOSE_IMIS = "Each model run is a run of the simulator, so IMIS was used, with small rounds."
    CHOSE_METROPOLIS = "Some parameters have no prior to draw from ({names}), so Metropolis was used."


class SamplerStep(Catalogue):
    RUN_WITH_NOISE = "Run with observation error"
    CONTINUE_WITH_IMIS = "Continue with IMIS"
    RUN_ABC_SMC = "Run ABC-SMC"
