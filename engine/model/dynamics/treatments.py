"""Treatment effects: the ratio that each puts on an arrow, at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.language.parser import parse
from engine.messages import Catalogue, InputError, Key, Place, at_key
from engine.model.dynamics.arrows import Arrow, arrows_meant
from engine.model.lowering.operators import ordered
from engine.model.lowering.scope import Scope
from engine.project.schema import DynamicsEntry, Measure, TreatmentEffectEntry


class Treating(Catalogue):
    NO_ARROWS = "Choose the arrows that the treatment acts on."
    ONLY_HAZARDS = "Flows are rates, so a treatment effect on them is a hazard ratio."
    NEGATIVE = "A ratio or a length of time cannot be negative."
    WANES_FROM_WHEN = "Say how long the full effect lasts before it wanes: 0 if it wanes from the start."


@dataclass(frozen=True)
class Effect:
    arrows: list[Arrow]
    measure: Measure
    acts: SX
    ratio: SX
    """It is 1 wherever the effect does not act."""


class Treatments:
    def __init__(self, scope: Scope, entry: DynamicsEntry) -> None:
        self._effects = list(_effects(scope, entry))

    def ratio(self, text: str, measure: Measure) -> SX:
        """The product of the ratios of one measure on an arrow."""
        own = (each for each in self._effects if each.measure == measure and Arrow.parse(text) in each.arrows)
        return reduce(ca.times, (each.ratio for each in own), SX(1))

    def act_on(self, texts: list[str], measure: Measure) -> SX:
        """Whether any effect of this measure now acts on any of these arrows."""
        arrows = set(map(Arrow.parse, texts))
        own = (each for each in self._effects if each.measure == measure and arrows & set(each.arrows))
        return reduce(ca.logic_or, (each.acts for each in own), SX(0))


def _effects(scope: Scope, entry: DynamicsEntry) -> Iterator[Effect]:
    for index, effect in enumerate(entry.treatment_effects):
        key = ("dynamics", "treatment_effects", index)
        if entry.kind != "markov" and effect.measure != "hazard_ratio":
            raise InputError(Treating.ONLY_HAZARDS(), Place((*key, "measure")))
        known = list(map(Arrow.parse, (*entry.flows, *entry.transitions)))
        with at_key(*key, "arrows"):
            if not (arrows := [each for text in effect.arrows for each in arrows_meant(text, known)]):
                raise InputError(Treating.NO_ARROWS())
        acts, left = _course(scope, entry, effect, key)
        ratio = _not_negative(scope, effect.ratio, (*key, "ratio"))
        waned = ratio if left.is_one() else 1 + left * (ratio - 1)
        if effect.lasts:
            # A negative length would otherwise pass for no effect, since every test of NaN fails.
            lengths = (scope.lower(parse(text)) < 0 for text in (effect.lasts, effect.wanes) if text)
            fails = reduce(ca.logic_or, lengths)
            acts, waned = ca.logic_or(acts, fails), if_else(fails, float("nan"), waned)
        yield Effect(arrows, effect.measure, acts, if_else(acts, waned, 1))


def _course(scope: Scope, entry: DynamicsEntry, effect: TreatmentEffectEntry, key: Key) -> tuple[SX, SX]:
    """Whether an effect acts at the scope's time, and what share of it is then left."""
    assert scope.moment
    now, acts = scope.moment.time, scope.lower_text(effect.when, *key, "when") != 0
    given = parse(effect.starts, (*key, "starts")) if effect.starts else scope.definitions.decision_time
    start = scope.lower(given or parse(entry.start, ("dynamics", "start")))
    acts = ca.logic_and(acts, ordered(scope, ">=", now, start)) if given else acts
    if not effect.lasts:
        if effect.wanes:
            raise InputError(Treating.WANES_FROM_WHEN(), Place((*key, "lasts")))
        return acts, SX(1)
    end = start + _not_negative(scope, effect.lasts, (*key, "lasts"))
    is_full = ordered(scope, "<", now, end)
    if not effect.wanes:
        return ca.logic_and(acts, is_full), SX(1)
    waning = _not_negative(scope, effect.wanes, (*key, "wanes"))
    acts = ca.logic_and(acts, ordered(scope, "<", now, end + waning))
    return acts, if_else(is_full, 1, 1 - (now - end) / waning)


def _not_negative(scope: Scope, text: str, key: Key) -> SX:
    """An expression's graph. One that is negative only in some draws gives those no result."""
    value = scope.lower(node := parse(text, key))
    if (known := scope.definitions.with_constants(value)).is_constant() and float(known) < 0:
        raise node.error(Treating.NEGATIVE())
    return if_else(value < 0, float("nan"), value)
