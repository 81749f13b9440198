"""What the optimisers say."""

from engine.messages import Catalogue


class Stop(Catalogue):
    """Why an optimiser ended."""

    CONVERGED = "Converged after {iterations} iterations: the gradient is zero to within the tolerance."
    PRECISION = "Converged after {iterations} iterations, as closely as the arithmetic allows."
    SIMPLEX = (
        "Converged after {iterations} iterations: the simplex has shrunk to a point, and a fresh one agreed."
    )
    BRACKET = "Converged after {iterations} iterations: the bracket around the score's root has closed."
    CORNER = (
        "Converged after {iterations} iterations, on a kink or an edge from which no direction goes uphill."
    )
    BOUND = "Ended after {iterations} iterations: the score keeps its sign all the way to a bound."
    NO_ROOT = "Ended after {iterations} iterations without finding a place where the score changes sign."
    ITERATIONS = "Not converged: the limit of {iterations} iterations was reached."
    BUDGET = "Not converged: the budget of model runs was spent after {iterations} iterations."
    STALLED = (
        "Not converged: after {iterations} iterations no step goes uphill, although the gradient is not zero."
    )
    NO_DERIVATIVES = "Not converged: after {iterations} iterations the model's derivatives are not finite."
    LEFT_DOMAIN = (
        "Diverged: step {iterations} went where the model has no likelihood, and the safeguard is off."
    )
    SINGULAR = (
        "Not converged: after {iterations} iterations the matrix has no inverse, and the safeguard is off."
    )
    UNBOUNDED = "Diverged after {iterations} iterations: the likelihood rises without limit."
    FOUND_BEFORE = "Ended after {iterations} iterations, at an optimum that was already known."


class Optimising(Catalogue):
    ITERATION = "Iteration {number}"
    LOOKING = "Looking for other optima"
    OTHER_START = "Looking for other optima: start {number} of {total}"
    PROFILING = "Finding the intervals"
    SEARCHING = "Trying parameter sets"
    NO_TARGETS = (
        "There is nothing to fit: this project has no target in use. Add one under [[targets]].",
        "There is nothing to fit: this project has no target in use. Add one on the page “Targets”.",
    )
    WALK_SD = (
        "An optimiser cannot estimate the sd of the walk “{name}”: the best fit has either a flat walk or "
        "one that follows every row. Use the automatic method, or fix the sd."
    )
    WALK_NEEDS_PRIOR = (
        "The likelihood alone would leave each knot of the walk “{name}” free of the one before it. "
        "Maximise the posterior, or use the automatic method."
    )
    NO_START = (
        "The likelihood is zero at the start, and at {tried} other places that were tried. "
        "Give the parameters starts at which the data are possible."
    )
    MOVED_START = "The data are impossible at the given start, so the search began at {place}."
    ONE_PARAMETER = "The root method fits one parameter, and this model has {count}. Use newton."
    NO_RANGE = (
        "A search needs a range for every parameter. Give {names} a prior, or both a lower and an upper "
        "bound."
    )
    BEST_OF = (
        "This is the best of {count:,} sets that were tried, and not an optimum. "
        "An optimiser or a sampler can take it from here."
    )
    BETTER_START = (
        "From the given start the search ended at a lower point, of height {first:.6g}. The result is from "
        "another "
        "start, which reached {best:.6g}."
    )
    HIGHER_OPTIMUM = (
        "This is only a local optimum, of height {here:.6g}. Another start reached {there:.6g}, at {place}."
    )
    STILL_HIGHER = (
        "Another start climbed to {there:.6g}, above this optimum's {here:.6g}, without coming to a peak: "
        "{place}. "
        "The likelihood may have no finite maximum there."
    )
    EQUAL_OPTIMUM = (
        "Other values of {names} fit exactly as well: {place}. The data cannot choose between them; bounds "
        "can. "
        "The standard errors describe the reported optimum only."
    )
    CLOSE_OPTIMUM = (
        "Another optimum fits almost as well, {drop:.3g} lower, at {place}. The data do not rule it out, "
        "and the "
        "intervals do not cover it."
    )
    RUGGED = (
        "The likelihood has at least {count} optima, and only one start reached this one, so there may well"
        " be "
        "a higher one."
    )
    LOWER_OPTIMA = "Other starts found {count} lower optima; the best is {drop:.3g} below this one."
    UNCHECKED = "The budget was spent before other starts could be tried, so there may be a higher optimum."
    MORE_ITERATIONS = "Go on for more iterations"
    MORE_BUDGET = "Go on with a larger budget"
    MANY_STARTS = "Run from many starts"
    WITH_SAFEGUARD = "Run with the safeguard on"
    TRY_SIMPLEX = "Try Nelder-Mead, which needs no derivatives"
    TRY_NEWTON = "Run Newton's method"
    BOUND_THEM = "Set bounds on the parameters"
