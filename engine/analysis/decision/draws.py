"""The parameter sets of a probabilistic sensitivity analysis (PSA)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from engine.analysis.decision import sources
from engine.analysis.decision.deterministic.inputs import check_bounds, given_values
from engine.analysis.decision.messages import Deciding, Reuse
from engine.analysis.outcomes import Outcome
from engine.analysis.verdict.findings import Finding
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.messages import InputError, Place, suggest
from engine.model.model import Model

USUAL_DRAWS, SIMULATOR_DRAWS = 10_000, 1000
"""They trade the Monte Carlo error of a mean, 1% or 3% of its sd, against model runs."""
_MOST_TRIES = 500


class DrawSource(StrEnum):
    POSTERIOR = "posterior"
    AFTER_OPTIMISER = "sampled after an optimiser"
    PRIORS = "priors"
    VALUES = "values"


_DRAWN = {
    DrawSource.POSTERIOR: Deciding.FROM_POSTERIOR,
    DrawSource.AFTER_OPTIMISER: Deciding.AFTER_OPTIMISER,
    DrawSource.PRIORS: Deciding.FROM_INPUTS,
}


@dataclass(frozen=True)
class PosteriorRows:
    """Equally weighted draws of the calibrated parameters."""

    names: tuple[str, ...]
    rows: Floats
    source: DrawSource
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class PsaDraws:
    sets: Floats
    centre: Floats
    """The posterior's medians, with the priors' medians for what no target informs."""
    source: DrawSource
    findings: tuple[Finding, ...]


class Calibrated:
    """A run's fit, as it applies to `model`, which is the run's own or an edit of it.

    With no run, `outcome` is None, `fitted` is `model`, and every parameter is drawn from its prior.
    """

    def __init__(
        self, fitted: Model, outcome: Outcome | None, model: Model, held: Mapping[str, float]
    ) -> None:
        self.fitted, self.model, self.held = fitted, model, held
        self._fixed = self._held(held)
        self.names = sources.informed(fitted) if outcome else []
        """The parameters whose values come from the calibration."""
        if outcome and sources.is_edited(fitted, model):
            sources.check_inputs(fitted, model, self.names, outcome.with_prior)
        self.varying = [name for name in self.names if name not in held]
        self._from_priors = self._uninformed({*self.names, *held})

    @property
    def is_proved(self) -> bool:
        """Whether the fit is known to hold, with no need to try it on the draws."""
        pair = self.fitted, self.model
        return not sources.is_edited(*pair) or len({sources.signature_of(each).digest for each in pair}) == 1

    def base_values(self, estimate: Floats) -> Floats:
        """The base case: what is held, else a given value, else the run's estimate, else the prior's mean."""
        theta = sources.carried(self.fitted.names, self.model, estimate[None], self.varying)[0]
        for given in (given_values(self.model), self._fixed):
            theta = np.where(np.isnan(given), theta, given)
        return self.model.prior_means(theta)

    def draws(self, posterior: PosteriorRows, count: int | None, rng: np.random.Generator) -> PsaDraws:
        """The sets of the PSA. Raises `InputError` unless the fit still holds at them."""
        if not sources.is_edited(self.fitted, self.model):
            return self._draws(posterior, count, rng)
        rows = sources.carried(posterior.names, self.model, posterior.rows, self.names)
        sources.check_constraints(self.fitted, self.model, self.names, rows)
        draws = self._draws(posterior, count, rng)
        sources.check_fit(self.fitted, self.model, self.names, draws.sets)
        return draws

    def _draws(self, posterior: PosteriorRows, count: int | None, rng: np.random.Generator) -> PsaDraws:
        """`count` sets: by default 10,000 or, where more would only repeat them, the posterior's rows."""
        fixed, rows = self._fixed, posterior.rows

        def given(sets: Floats) -> Floats:
            carried = sources.carried(posterior.names, self.model, sets, self.varying)
            return np.where(np.isnan(fixed), carried, fixed)

        medians = given(np.median(rows, axis=0)[None])
        centre = self.model.prior_quantile(np.full((1, fixed.size), 0.5), medians)[0]
        values = ", ".join(f"{name} = {value:.10g}" for name, value in self.held.items())
        is_by_chance = self.model.is_stochastic and posterior.source is DrawSource.PRIORS
        if not (self.varying or self._from_priors or is_by_chance):
            at_values = Deciding.AT_VALUES(values=values) if values else Deciding.ALL_CONSTANT()
            return PsaDraws(centre[None], centre, DrawSource.VALUES, (Finding(at_values),))
        usual = SIMULATOR_DRAWS if self.model.simulator else USUAL_DRAWS
        count = count or (usual if self._from_priors or is_by_chance else min(len(rows), usual))
        sets = self._completed(given(rows[np.sort(np.resize(rng.permutation(len(rows)), count))]), rng)
        said = [_DRAWN[posterior.source](draws=count)]
        if self._from_priors and posterior.source is not DrawSource.PRIORS:
            said.append(Deciding.FROM_PRIORS(names=listed(self._from_priors)))
        said += [Deciding.HELD(values=values)] if values else []
        return PsaDraws(sets, centre, posterior.source, (*posterior.findings, *map(Finding, said)))

    def _uninformed(self, known: set[str]) -> tuple[str, ...]:
        rest = [parameter for parameter in self.model.parameters if parameter.name not in known]
        for each in rest:
            if not (each.has_prior or np.isfinite(each.upper - each.lower)):
                is_needed = each.name in sources.informed(self.model) and not self.model.simulator
                sentence = Reuse.NEW_PARAMETER if is_needed else Deciding.NO_PRIOR
                raise InputError(sentence(name=each.name), Place(("parameters", each.entry)))
        return tuple(each.name for each in rest)

    def _held(self, held: Mapping[str, float]) -> Floats:
        model, values = self.model, np.full(len(self.model.names), np.nan)
        for name, value in held.items():
            if name not in model.names:
                hint = suggest(name, [*model.names, *model.project.spec.constants])
                raise InputError(Deciding.CANNOT_HOLD(name=name, hint=hint))
            check_bounds(model, name, value)
            values[model.names.index(name)] = value
        return values

    def _completed(self, given: Floats, rng: np.random.Generator) -> Floats:
        """The sets with their gaps drawn to meet the constraints. A Latin hypercube steadies the means."""
        model, sets, missing = self.model, np.empty(given.shape), np.arange(len(given))
        for _ in range(_MOST_TRIES):
            strata = rng.permuted(np.tile(np.arange(len(missing)), (given.shape[1], 1)), axis=1).T
            unit = (strata + rng.random(strata.shape)) / len(missing)
            sets[missing] = model.prior_quantile(unit, given[missing])
            missing = missing[~sources.meets(model, model.project.spec.constraints, sets[missing])]
            if not missing.size:
                return sets
        raise InputError(Deciding.UNMET_CONSTRAINTS(), Place(("constraints",)))
