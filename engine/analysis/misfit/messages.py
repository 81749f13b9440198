"""What is said about whether a model fits its data."""

from engine.messages import Catalogue


class Miss(Catalogue):
    PATTERN = "The model misses “{name}”: it is {where}. {remedy}"
    VALIDATION = (
        "The model fails to predict the validation target “{name}”: it is {where}. Check that the target "
        "measures what the model gives, or fit to it too."
    )
    BOTH = "{first}, and {second}"
    TOO_LOW = "too low {place} (the data average {observed}, the model {fitted})"
    TOO_HIGH = "too high {place} (the data average {observed}, the model {fitted})"
    LOW_IN_ROW = "too low {place} (the data have {observed}, the model {fitted})"
    HIGH_IN_ROW = "too high {place} (the data have {observed}, the model {fitted})"
    SIMULATED_LOW = "too low {place} (the data have {observed}, its simulations {lower} to {upper})"
    SIMULATED_HIGH = "too high {place} (the data have {observed}, its simulations {lower} to {upper})"
    LOW = "too low {place}"
    HIGH = "too high {place}"
    TOO_WIDE = (
        "“{name}” scatters {scale} times as widely as the model allows, so the intervals are too narrow. "
        "At worst the model is {where}. {remedy}"
    )
    TOGETHER = (
        "The model cannot meet {names} together: they lie {scale} times as far from it as their errors "
        "allow. At worst, for “{name}”, it is {where}. {remedy}"
    )
    ZEROS = (
        "“{name}” has too many zeros: {observed:.0%} of its rows, where the model expects {expected:.0%}. "
        "If some zeros mean that nothing was recorded, leave those rows out. Otherwise try a negative "
        "binomial, or a mixture with extra zeros."
    )
    FAN = (
        "The model’s error for “{name}” is too small in some rows and too large in others: the residuals are "
        "{ratio:.1f} times as wide {wide} as {tight}. Let the error change with the fitted value, as a "
        "lognormal’s or a negative binomial’s does."
    )
    SHAPE = (
        "The errors of “{name}” have the wrong shape: {observed:.0%} of the rows lie below the level that "
        "should have {expected:.0%} below it. {remedy}"
    )
    SURVIVAL = "The model misses “{name}”: its survival is {where}. {remedy}"
    SURVIVAL_LOW = "too low {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})"
    SURVIVAL_HIGH = "too high {place} (the data’s own curve gives {observed:.0%}, the model {fitted:.0%})"
    OUT_OF_RANGE = (
        "The model never falls within the range of “{name}”: it gives about {fitted}, and the range is "
        "{lower} to {upper}. Check that the target measures what the model gives, or fit to it too."
    )
    DECISION = "The calibrated model misses its data, so this decision may be wrong."
    MORE = "The model also misses {names}."


class Where(Catalogue):
    AT = "where {name} is {value}"
    FROM = "where {name} is {low} to {high}"
    IN_GROUP = "{place}, in “{group}”"
    ROW = "in row {row}"
    NOWHERE = "there"
    FITTED_VALUE = "the fitted value"


class Advice(Catalogue):
    VARY_IN_TIME = (
        "Try letting a rate change over time, as after an intervention or with the seasons, and check the "
        "start, the priors and how the data were reported."
    )
    CURVE = "Try a more flexible curve in {name}, or a covariate that is missing."
    LINK = "Try another curve or link, or an interaction between the covariates."
    BY_GROUP = "Try letting a parameter differ between the groups."
    WIDEN = "A prior, a bound or the target’s error may be too narrow, or the targets may conflict."
    CHECK_ROW = "Check that row. If it is right, try an error with heavier tails."
    NEGATIVE_BINOMIAL = "Try a negative binomial in place of the Poisson, unless the residuals show a trend."
    BETA_BINOMIAL = "Try a beta-binomial in place of the binomial, unless the residuals show a trend."
    MORE_STRUCTURE = "Try giving the probabilities more freedom."
    CONFLICT = "The sources may conflict, or differ by more than their stated errors."
    LARGER_ERROR = "Try a more flexible model, or estimate the size of the error."
    SKEWED = "Try a skewed distribution, such as the lognormal or the gamma."
    OTHER_FAMILY = "Look for mistaken rows, or try another distribution."
    CHANGING_HAZARD = "The hazard is not constant: try a Weibull, or compare the survival families."
    OTHER_LIFETIME = "Compare the survival families, or try a cured fraction or a shape for each group."


class Checked(Catalogue):
    CONSISTENT = "The data are consistent with the fitted model: no check of the residuals found a miss."
    LIKE_SIMULATIONS = "The data are consistent with the fitted model: they lie among its simulations."
    IN_RANGE = "The fitted model is within the range of every target."
    OTHERS = "No miss was found for {names}."
    PARTLY = "The fit to {names} could not be checked."
    NO_DISTRIBUTION = "Whether the model fits was not checked: a log-likelihood of your own has no residuals."
    NO_FREEDOM = "Whether the model fits cannot be checked: there are no more observations than parameters."
    APPROXIMATE = (
        "Whether the model fits is unchecked: after ABC only a gross miss can be told from the tolerance. "
        "Look at the predictive checks."
    )
    TIGHT = (
        "“{name}” scatters only {scale:.2f} times as widely as the model allows, so the intervals may be "
        "wider than they need be."
    )
    SHOW_RESIDUALS = "Show the residuals"
    SHOW_FIT = "Show the fit to the targets"
