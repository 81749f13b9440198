"""Which parameters the calibration informs, and whether it still holds for an edited project.

It holds if the targets' graphs and data are the same once constants are folded. An edit may also be harmless
in a way that the graphs do not show, and then both models are run on every draw that the decision uses.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np

from engine.analysis.decision.messages import Reuse
from engine.analysis.sets import chunks_of
from engine.arrays import Booleans, Floats
from engine.halting import check_cancellation
from engine.messages import InputError, Place
from engine.model.decision.strategy_checks import SAME_SHARE, same_rows
from engine.model.model import Model
from engine.model.signature import Signature, fit_signature
from engine.model.stopwatch import BUILDING

FROM_PRIORS = 2000
"""Sets from the priors that are also tried, since an edit may give mass to where the run has no draws."""
_SAME_LOG_LIKELIHOOD = 0.01
_NO_MASS = 100
"""So far below the peak of the log-likelihood, a difference between two models cannot matter."""


_signatures: WeakKeyDictionary[Model, Signature] = WeakKeyDictionary()


def signature_of(model: Model) -> Signature:
    if model not in _signatures:
        with BUILDING:
            _signatures[model] = fit_signature(model.project, model.simulator)
    return _signatures[model]


def is_edited(old: Model, new: Model) -> bool:
    """Whether the project differs in more than its prose and its decision."""
    before, after = (
        (each.project.fingerprint, each.simulator and each.simulator.identity) for each in (old, new)
    )
    return before != after


def reports_the_same(old: Model, new: Model, theta: Floats) -> bool:
    """Whether an edit, for which the fit is known to hold, has left the run's summary true."""
    entries = new.project.spec.parameters
    is_kept = all(entries.get(name) == entry for name, entry in old.project.spec.parameters.items())
    is_named = {*old.names} <= {*new.names} and {*old.derived_names} <= {*new.derived_names}
    if old.simulator or not (is_kept and is_named):
        return False
    sets = carried(old.names, new, theta[None], old.names)
    derived = new.derived(np.where(np.isnan(sets), new.start(), sets))
    places = list(map(new.derived_names.index, old.derived_names))
    return same_rows(old.derived(theta[None]).T, derived[:, places].T)


def informed(model: Model) -> list[str]:
    """The parameters that bear on the targets: directly, through a prior or through a constraint."""
    return _with_links(model, signature_of(model).positions(len(model.names)))


def carried(old: Sequence[str], new: Model, sets: Floats, names: Iterable[str]) -> Floats:
    """Sets of the parameters `old` as sets of `new`, with NaN for all but these parameters."""
    result = np.full((len(sets), len(new.names)), np.nan)
    source, target = ({name: at for at, name in enumerate(each)} for each in (old, new.names))
    for name in names:
        if name not in target:
            raise InputError(Reuse.LOST_PARAMETER(name=name), Place(("parameters",)))
        result[:, target[name]] = sets[:, source[name]]
    return result


def changed_prior(old: Model, new: Model, calibrated: list[str], bounds_only: bool = False) -> str | None:
    """The first of these parameters whose prior or bounds differ."""
    unit = np.random.default_rng(0).random((FROM_PRIORS, len(old.names)))
    before = old.prior_quantile(unit)
    after = new.prior_quantile(np.nan_to_num(carried(old.names, new, unit, calibrated), nan=0.5))
    for name in calibrated:
        i, j = old.names.index(name), new.names.index(name)
        same_bounds = (old.lower[i], old.upper[i]) == (new.lower[j], new.upper[j])
        if not (same_bounds and (bounds_only or np.allclose(before[:, i], after[:, j], 1e-9, 0, True))):
            return name
    return None


def check_inputs(old: Model, new: Model, calibrated: list[str], priors_matter: bool) -> None:
    """Raises `InputError` unless the calibrated parameters, their priors and the observations are kept."""
    carried(old.names, new, old.start()[None], calibrated)
    _check_none_new(new, _with_links(new, set(map(new.names.index, calibrated))), calibrated)
    if name := changed_prior(old, new, calibrated, bounds_only=not priors_matter):
        entry = new.parameters[new.names.index(name)].entry
        raise InputError(Reuse.OTHER_PRIOR(name=name), Place(("parameters", entry)))
    if not np.array_equal(_observed(old), _observed(new), equal_nan=True):
        raise InputError(Reuse.OTHER_TARGETS(), Place(("targets",)))


def check_constraints(old: Model, new: Model, calibrated: list[str], sets: Floats) -> None:
    """Raises `InputError` unless both allow the same among these sets of `new`, and far around them."""
    constraints = [_binding(each, calibrated) for each in (old, new)]
    if any(constraints):
        before, after = _paired(old, new, calibrated, sets, FROM_PRIORS)
        if not np.array_equal(meets(old, constraints[0], before), meets(new, constraints[1], after)):
            raise InputError(Reuse.OTHER_CONSTRAINTS(), Place(("constraints",)))


def check_fit(old: Model, new: Model, calibrated: list[str], draws: Floats) -> None:
    """Raises `InputError` unless the fit of `old` is proved to be that of `new`, or is so in every draw."""
    if signature_of(old).digest == signature_of(new).digest:
        return
    # A simulator's runs are too dear to spend on sets that the decision does not use.
    if not _agree(old, new, *_paired(old, new, calibrated, draws, 0 if new.simulator else FROM_PRIORS)):
        _check_none_new(new, [] if new.simulator else informed(new), calibrated)
        raise InputError(Reuse.OTHER_FIT())


def _paired(old: Model, new: Model, calibrated: list[str], sets: Floats, far: int) -> tuple[Floats, Floats]:
    """These sets of `new` and so many from far around them, as sets of each model."""
    sets = np.unique(np.where(np.isnan(sets), new.start(), sets), axis=0)
    after = np.vstack([sets, _scattered(new, sets[np.arange(far) % len(sets)])])
    given = carried(new.names, old, after, calibrated)
    return np.where(np.isnan(given), _scattered(old, np.tile(old.start(), (len(given), 1))), given), after


def _with_links(model: Model, positions: set[int]) -> list[str]:
    """These parameters, those that their priors name, and those that share a constraint with any of them."""
    tied = [model.parameters_behind(text) for text in model.project.spec.constraints]
    found, waiting = set(positions), set(positions)
    while waiting:
        position = waiting.pop()
        linked = model.parents(position).union(*(group for group in tied if position in group))
        waiting |= linked - found
        found |= linked
    return [model.names[position] for position in sorted(found)]


def _check_none_new(model: Model, needed: list[str], calibrated: list[str]) -> None:
    for name in sorted(set(needed) - set(calibrated)):
        entry = model.parameters[model.names.index(name)].entry
        raise InputError(Reuse.NEW_PARAMETER(name=name), Place(("parameters", entry)))


def _binding(model: Model, calibrated: list[str]) -> list[str]:
    """The constraints on calibrated parameters."""
    return [
        text
        for text in model.project.spec.constraints
        if any(model.names[at] in calibrated for at in model.parameters_behind(text))
    ]


def meets(model: Model, constraints: Iterable[str], sets: Floats) -> Booleans:
    """Which sets meet all of these constraints."""
    values = [np.ones(len(sets)), *(model.evaluate(text, sets) for text in constraints)]
    return np.asarray(np.all(values, axis=0))


def _observed(model: Model) -> Floats:
    fitted = [target for target in model.targets if not target.validation]
    ends = [target.interval.ravel() for target in fitted if target.interval is not None]
    return np.sort(np.concatenate([np.empty(0), *(target.observed for target in fitted), *ends]))


def _scattered(model: Model, sets: Floats) -> Floats:
    """Each value drawn from its prior or, with none, moved some way."""
    rng = np.random.default_rng(0)
    drawn = model.prior_quantile(rng.random(sets.shape))
    unconstrained = np.nan_to_num(model.transform.unconstrain(sets), posinf=0, neginf=0)
    steps = rng.normal(size=sets.shape) * (0.5 + 0.2 * np.abs(unconstrained))
    return np.where(np.isfinite(drawn), drawn, model.transform.constrain(unconstrained + steps))


def _agree(old: Model, new: Model, before: Floats, after: Floats) -> bool:
    if old.has_likelihood != new.has_likelihood:
        return False
    if old.has_likelihood and not _same_likelihood(old.log_likelihood(before), new.log_likelihood(after)):
        return False
    for these, those in zip(chunks_of(old, before), chunks_of(old, after), strict=True):
        check_cancellation()
        first, second = _predicted(old, these), _predicted(new, those)
        if len(first) != len(second) or not all(map(same_rows, first, second)):
            return False
    return True


def _predicted(model: Model, sets: Floats) -> list[Floats]:
    """What a log-likelihood does not tell: all where there is none, and else targets that pass or fail."""
    fitted = [not target.validation for target in model.targets]
    if not model.has_likelihood:
        return list(compress(model.simulate(sets, np.random.default_rng(0)), fitted))
    ranges = [target.distribution == "within" and not target.validation for target in model.targets]
    return list(compress(model.predict(sets), ranges)) if any(ranges) else []


def _same_likelihood(first: Floats, second: Floats) -> bool:
    """Whether two models' log-likelihoods agree. Below the peak, they need only do so in proportion."""
    first, second = (np.where(np.isnan(each), -np.inf, each) for each in (first, second))
    with np.errstate(invalid="ignore"):
        depth = first.max() - np.maximum(first, second)
        leeway = _SAME_LOG_LIKELIHOOD + 10 * SAME_SHARE * np.maximum(depth, 0)
        return bool(((first == second) | (np.abs(first - second) <= leeway) | (depth > _NO_MASS)).all())
