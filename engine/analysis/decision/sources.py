"""Which parameters the calibration informs, and whether it still holds for an edited project.

Both are settled by running the models and not by reading them: a flow may gain a term that is zero until a
strategy switches it on, and that changes nothing that was calibrated.
"""

from collections.abc import Iterable
from itertools import compress

import numpy as np

from engine.analysis.decision.messages import Reuse
from engine.arrays import Floats
from engine.messages import InputError, Place
from engine.model.model import Model

PROBES = 32
_SAME_LOG_LIKELIHOOD = 0.01
_SAME_SHARE = 1e-4
"""Two solutions of one model differ by less than this share."""

Signature = tuple[Floats, list[Floats]]
"""For some sets, the log-likelihoods and what the model gives the rows of some targets."""


def probes(model: Model, fitted: Floats) -> Floats:
    """Sets from the fit, then as many from far around it, where another model might have had its mass."""
    near = fitted[np.linspace(0, len(fitted) - 1, PROBES // 2).astype(int)]
    return near if model.simulator else np.vstack([near, _scattered(model, near)])


def is_edited(old: Model, new: Model) -> bool:
    """In more than its prose and its decision."""
    before, after = (
        (each.project.fingerprint, each.simulator and each.simulator.digest) for each in (old, new)
    )
    return before != after


def informed(model: Model, sets: Floats) -> list[str]:
    """The parameters that bear on the targets: directly, through a prior or through a constraint."""
    if model.simulator:  # It is handed every parameter, and its runs are too dear to spend on probes.
        return list(model.names)
    usual, other = _signature(model, sets), _scattered(model, sets, seed=1)
    touched = set()
    for position in range(sets.shape[1]):
        moved = sets.copy()
        moved[:, position] = other[:, position]
        if not _agree(usual, _signature(model, moved), strictness=100):
            touched.add(position)
    return _with_links(model, touched)


def carried(old: Model, new: Model, sets: Floats, names: Iterable[str]) -> Floats:
    """Sets of `old` as sets of `new`, with NaN for all but these parameters."""
    result = np.full((len(sets), len(new.names)), np.nan)
    source, target = ({name: at for at, name in enumerate(each.names)} for each in (old, new))
    for name in names:
        if name not in target:
            raise InputError(Reuse.LOST_PARAMETER(name=name), Place(("parameters",)))
        result[:, target[name]] = sets[:, source[name]]
    return result


def check_still_valid(
    old: Model, new: Model, sets: Floats, calibrated: list[str], priors_matter: bool
) -> None:
    """Raises `InputError` unless the fit of `old`, probed at `sets`, is also that of `new`."""
    given = carried(old, new, sets, calibrated)
    same = np.where(np.isnan(given), _scattered(new, np.tile(new.start(), (len(sets), 1))), given)
    _check_none_new(new, _with_links(new, set(map(new.names.index, calibrated))), calibrated)
    _check_priors(old, new, calibrated, priors_matter)
    if not np.array_equal(_allowed(old, sets, calibrated), _allowed(new, same, calibrated)):
        raise InputError(Reuse.OTHER_CONSTRAINTS(), Place(("constraints",)))
    if not np.array_equal(_observed(old), _observed(new), equal_nan=True):
        raise InputError(Reuse.OTHER_TARGETS(), Place(("targets",)))
    if not _agree(_signature(old, sets), _signature(new, same)):
        _check_none_new(new, informed(new, same), calibrated)
        raise InputError(Reuse.OTHER_FIT())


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


def _check_priors(old: Model, new: Model, calibrated: list[str], priors_matter: bool) -> None:
    unit = np.random.default_rng(0).random((PROBES, len(old.names)))
    before = old.prior_quantile(unit)
    after = new.prior_quantile(np.nan_to_num(carried(old, new, unit, calibrated), nan=0.5))
    for name in calibrated:
        i, j = old.names.index(name), new.names.index(name)
        same_bounds = (old.lower[i], old.upper[i]) == (new.lower[j], new.upper[j])
        if not same_bounds or (priors_matter and not np.allclose(before[:, i], after[:, j], 1e-9, 0, True)):
            raise InputError(Reuse.OTHER_PRIOR(name=name), Place(("parameters", new.parameters[j].entry)))


def _allowed(model: Model, sets: Floats, calibrated: list[str]) -> list[list[bool]]:
    """For each constraint on a calibrated parameter, which sets meet it."""
    binding = (
        text
        for text in model.project.spec.constraints
        if any(model.names[at] in calibrated for at in model.parameters_behind(text))
    )
    return sorted((model.evaluate(text, sets) != 0).tolist() for text in binding)


def _observed(model: Model) -> Floats:
    fitted = [target for target in model.targets if not target.validation]
    ends = [target.interval.ravel() for target in fitted if target.interval is not None]
    return np.sort(np.concatenate([np.empty(0), *(target.observed for target in fitted), *ends]))


def _scattered(model: Model, sets: Floats, seed: int = 0) -> Floats:
    """Each value drawn from its prior or, with none, moved some way."""
    rng = np.random.default_rng(seed)
    drawn = model.prior_quantile(rng.random(sets.shape))
    free = np.nan_to_num(model.transform.to_free(sets), posinf=0, neginf=0)
    moved = model.transform.from_free(free + rng.normal(size=sets.shape) * (0.5 + 0.2 * np.abs(free)))
    return np.where(np.isfinite(drawn), drawn, moved)


def _signature(model: Model, sets: Floats) -> Signature:
    """A log-likelihood tells all, unless there is none or a target is only passed or failed."""
    fitted = [not target.validation for target in model.targets]
    if not model.has_likelihood:
        return np.zeros(len(sets)), list(compress(model.simulate(sets, np.random.default_rng(0)), fitted))
    ranges = [target.distribution == "within" and not target.validation for target in model.targets]
    return model.log_likelihood(sets), list(compress(model.predict(sets), ranges)) if any(ranges) else []


def _agree(first: Signature, second: Signature, strictness: float = 1) -> bool:
    """Far below the peak, where nothing has mass, log-likelihoods need agree only in proportion."""
    finite = np.isfinite(first[0])
    depth = np.where(finite, first[0].max(where=finite, initial=-np.inf) - np.where(finite, first[0], 0), 0)
    leeway = _SAME_LOG_LIKELIHOOD / strictness + 10 * _SAME_SHARE * depth
    return (
        [rows.shape for rows in first[1]] == [rows.shape for rows in second[1]]
        and bool(np.isclose(first[0], second[0], 0, leeway, equal_nan=True).all())
        and all(map(_same_rows, first[1], second[1]))
    )


def _same_rows(first: Floats, second: Floats) -> bool:
    largest = np.abs(first).max(axis=1, where=np.isfinite(first), initial=0, keepdims=True)
    return bool(np.isclose(first, second, _SAME_SHARE, 1e-6 * largest, equal_nan=True).all())
