"""The parameter sets of a probabilistic sensitivity analysis (PSA)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from engine.analysis.decision.messages import Deciding
from engine.analysis.decision.sources import carried, check_still_valid, informed, is_edited, probes
from engine.analysis.draw_steps import listed
from engine.analysis.optimum import correlation_of, covariance_at
from engine.analysis.outcomes import Optimum, Outcome
from engine.analysis.peak import Peak
from engine.analysis.result import Result
from engine.analysis.sets import fitted_sets, posterior_sets
from engine.analysis.verdict import Finding, Grade
from engine.arrays import Floats, Integers
from engine.messages import InputError, Place, suggest
from engine.model.model import Model, Transform

USUAL_DRAWS = 10_000
SIMULATOR_DRAWS = 1000
_MOST_TRIES = 500


class Source(StrEnum):
    POSTERIOR = "posterior"
    CURVATURE = "curvature"
    VALUES = "values"


@dataclass(frozen=True)
class Draws:
    sets: Floats
    centre: Floats
    """The optimum or the posterior's medians, with the priors' medians for what no target informs."""
    source: Source
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Calibrated:
    """A run's fit, as it applies to `model`, which is the run's own or an edit of it."""

    fitted: Model
    outcome: Outcome
    result: Result
    model: Model

    def draws(self, held: Mapping[str, float], count: int | None, rng: np.random.Generator) -> Draws:
        """By default there are 10,000 or, where more would only repeat them, the posterior's rows."""
        if not np.isfinite(self.result.estimate).all():
            raise InputError(Deciding.NO_ESTIMATE())
        fixed = self._held(held)
        calibrated = self._informed()
        varying = [name for name in calibrated if name not in held]
        from_priors = self._from_priors({*calibrated, *held})
        findings = [Finding(Deciding.FROM_PRIORS(names=listed(from_priors)))] if from_priors else []
        is_optimum = isinstance(self.outcome, Optimum)
        rows = self.result.estimate[None] if is_optimum else posterior_sets(self.result)

        def given(sets: Floats) -> Floats:
            return np.where(np.isnan(fixed), carried(self.fitted, self.model, sets, varying), fixed)

        centre = self.model.prior_quantile(
            np.full((1, fixed.size), 0.5), given(np.median(rows, axis=0)[None])
        )
        chosen_values = ", ".join(f"{name} = {value:.10g}" for name, value in held.items())
        if not (varying or from_priors):
            return Draws(
                centre, centre[0], Source.VALUES, (Finding(Deciding.AT_VALUES(values=chosen_values)),)
            )
        if held:
            findings.append(Finding(Deciding.HELD(values=chosen_values)))
        usual = SIMULATOR_DRAWS if self.model.simulator else USUAL_DRAWS
        if is_optimum:
            normal, doubts = self._curvature(varying, rng)
            sets = self._completed(lambda at: given(normal(len(at))), count or usual, rng)
            said = Finding(Deciding.FROM_CURVATURE(draws=len(sets)))
            return Draws(sets, centre[0], Source.CURVATURE, (said, *doubts, *findings))
        count = count or (usual if from_priors else min(len(rows), usual))
        chosen = given(rows[np.sort(np.resize(rng.permutation(len(rows)), count))])
        sets = self._completed(lambda at: chosen[at], count, rng)
        return Draws(
            sets, centre[0], Source.POSTERIOR, (Finding(Deciding.FROM_POSTERIOR(draws=count)), *findings)
        )

    def _informed(self) -> list[str]:
        """The parameters whose values the run supplies. Raises `InputError` unless the fit still holds."""
        fitted, sets = self.fitted, probes(self.fitted, fitted_sets(self.result, 1000))
        names = informed(fitted, sets)
        if is_edited(fitted, self.model):
            priors_matter = not isinstance(self.outcome, Optimum) or self.outcome.posterior
            check_still_valid(fitted, self.model, sets, names, priors_matter)
        return names

    def _from_priors(self, known: set[str]) -> tuple[str, ...]:
        rest = [parameter for parameter in self.model.parameters if parameter.name not in known]
        for each in rest:
            if not (each.has_prior or np.isfinite(each.upper - each.lower)):
                raise InputError(Deciding.NO_PRIOR(name=each.name), Place(("parameters", each.entry)))
        return tuple(each.name for each in rest)

    def _held(self, held: Mapping[str, float]) -> Floats:
        model, values = self.model, np.full(len(self.model.names), np.nan)
        for name, value in held.items():
            if name not in model.names:
                hint = suggest(name, [*model.names, *model.project.spec.constants])
                raise InputError(Deciding.CANNOT_HOLD(name=name, hint=hint))
            each = model.parameters[at := model.names.index(name)]
            if not each.lower <= value <= each.upper:
                raise InputError(
                    Deciding.OUT_OF_BOUNDS(value=value, name=name, lower=each.lower, upper=each.upper)
                )
            values[at] = value
        return values

    def _curvature(
        self, names: list[str], rng: np.random.Generator
    ) -> tuple[Callable[[int], Floats], list[Finding]]:
        """Normal draws on the free scale, which stay within the bounds."""
        assert isinstance(self.outcome, Optimum)
        fitted, estimate, covariance = self.fitted, self.result.estimate, self.result.covariance
        if covariance is None:
            with np.errstate(all="ignore"):
                covariance = covariance_at(Peak(fitted, self.outcome))[0]
        known = np.isin(fitted.names, names) & (covariance.diagonal() > 0)
        transform = Transform(fitted.lower[known], fitted.upper[known])
        centre, block = transform.to_free(estimate[known]), covariance[np.ix_(known, known)]
        errors = np.sqrt(block.diagonal()) / transform.slope(centre)
        sizes, axes = np.linalg.eigh(correlation_of(block))

        def normal(count: int) -> Floats:
            sets = np.tile(estimate, (count, 1))
            standard = rng.normal(size=(count, errors.size)) * np.sqrt(np.maximum(sizes, 0)) @ axes.T
            sets[:, known] = transform.from_free(centre + standard * errors)
            return sets

        unknown = tuple(name for name in names if not known[fitted.names.index(name)])
        doubt = Finding(Deciding.NO_CURVATURE(names=listed(unknown)), Grade.DOUBTFUL, unknown)
        return normal, [doubt] if unknown else []

    def _completed(self, given: Callable[[Integers], Floats], count: int, rng: np.random.Generator) -> Floats:
        """`given` makes the sets at some positions. Their gaps are drawn until the constraints hold."""
        model = self.model
        sets, missing = np.empty((count, len(model.names))), np.arange(count)
        for _ in range(_MOST_TRIES):
            sets[missing] = model.prior_quantile(rng.random((len(missing), sets.shape[1])), given(missing))
            met = [model.evaluate(text, sets[missing]) != 0 for text in model.project.spec.constraints]
            if not met or not (missing := missing[~np.all(met, axis=0)]).size:
                return sets
        raise InputError(Deciding.UNMET_CONSTRAINTS(), Place(("constraints",)))
