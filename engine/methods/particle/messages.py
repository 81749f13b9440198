"""What particle MCMC says while it runs, in its verdict, and in a methods paragraph."""

from engine.messages import Catalogue


class ParticleStage(Catalogue):
    TEMPERING = "From the prior to the posterior"
    COUNTING_PARTICLES = "Choosing the number of particles"
    CLIMBING = "Climbing to the peak"
    PROFILING = "Finding the ends of the intervals"


class ParticleText(Catalogue):
    NOTHING_FOLLOWS = (
        "The filter could not follow the data at any of {tried:,} parameter sets. {reason} The model "
        "makes that impossible, or too rare for the particles to meet. It may lack something, such as "
        "imported cases or false reports."
    )
    FILTER_FAILS = "The filter failed at all of {tried:,} parameter sets. {reason}"
    TOO_NOISY = (
        "Even with {particles:,} particles the log-likelihood has a noise of {noise:.1f}, so the chains may "
        "stick, or miss part of the posterior. {reason} The model may not fit that observation, or may need "
        "more error in it."
    )
    NO_EVIDENCE = "The evidence is not given, since too few of the proposals fell within the posterior."
    MORE_PARTICLES = "Run with more particles"
    OTHER_PARTICLES = "A run can only be continued with the same number of particles. Start a new run."
    OTHER_SEARCH = "This search was made with another method or other parameters. Start a new run."
    PEAK_FOUND = (
        "The peak of the likelihood was found, and the parameters’ intervals are from its profiles. The "
        "Monte Carlo error is {error:.2f} standard errors in the estimates, and {value:.2f} in the "
        "log-likelihood."
    )
    NO_CLEAR_PEAK = (
        "The likelihood has no clear peak here, so there are no standard errors. The data may not decide "
        "every parameter. Hold some constant, or give them priors."
    )
    NO_END = (
        "An end of the interval of {names} was not found, so the bound is shown in its place. The data may "
        "set no limit there, or the likelihood may move in steps, as for an initial count. With priors, "
        "particle MCMC serves in both cases."
    )
    ENDS_FOUND = (
        "The Monte Carlo error of each interval’s end is at most {percent:.1f}% of its distance from the "
        "estimate."
    )
    VAGUE_END = (
        "The likelihood is nearly level where the interval of {name} ends, at {end:.3g}. That end has a "
        "Monte Carlo error of {error:.2g} or more, and the data barely set it. A prior would."
    )
    HIGHER_ELSEWHERE = (
        "The search for the intervals met a higher likelihood, so this is not the highest peak."
    )
    SURFACES_USED = (
        "The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log "
        "an sd of {noise:.2f}, and smoothed by local polynomials."
    )
    FILTER_USED = (
        "The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log "
        "an sd of {noise:.2f}. The proposals were fitted to a tempered population (Duan and Fulop 2015)."
    )
