"""What particle MCMC says while it runs, in its verdict, and in a methods paragraph."""

from engine.messages import Catalogue


class ParticleStage(Catalogue):
    TEMPERING = "From the prior to the posterior"
    COUNTING_PARTICLES = "Choosing the number of particles"


class ParticleText(Catalogue):
    NOTHING_FOLLOWS = (
        "The filter could not follow the data at any of {tried:,} parameter sets. {reason} If that "
        "observation has some error, give its target a distribution."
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
    FILTER_USED = (
        "The likelihood was estimated by a particle filter with {particles:,} particles, which gave its log "
        "an sd of {noise:.2f}. The proposals were fitted to a tempered population (Duan and Fulop 2015)."
    )
