"""The base case again under each saved scenario, and in each subgroup."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.inputs import (
    check_bounds,
    check_effective,
    input_names,
    passed_by,
)
from engine.analysis.decision.deterministic.messages import Inputting, Scenarios
from engine.analysis.decision.frontier import incremental_table
from engine.analysis.decision.sources import signature_of
from engine.halting import check_cancellation
from engine.language.parser import parse
from engine.messages import InputError, Key, Place, Remediable, Remedy, at_key, suggest
from engine.model.decision.inputs import COUNTINGS, SETTINGS, SHARE, held_columns

_SUMS_TO_ONE = 1e-6


def scenarios(base: BaseCase) -> pd.DataFrame:
    """A row for each strategy in each case, whose `kind` is "base case", "scenario", "subgroup" or "all".

    `changes_fit` marks a case whose constants bear on the targets, which are not fitted again.
    """
    entry, tables = base.decision.entry, [_rows("base case", "", base)]
    groups, shares = [], _shares(base)
    for kind, section in (("scenario", "scenarios"), ("subgroup", "subgroups")):
        for name, changes in getattr(entry, section).items():
            check_cancellation()
            own = {key: text for key, text in changes.items() if (kind, key) != ("subgroup", SHARE)}
            case = _case(base, own, ("decision", section, name))
            is_refit = (
                base.is_calibrated and signature_of(case.model).digest != signature_of(base.model).digest
            )
            tables.append(_rows(kind, name, case).assign(changes_fit=is_refit))
            if kind == "subgroup" and shares:
                groups.append(shares[name] * case.values)
                tables[-1]["share"] = shares[name]
    if groups:
        cost, effect = np.sum(groups, axis=0).T[:2]
        threshold = base.decision.threshold
        table = incremental_table(base.names, cost, effect, threshold)
        tables.append(table.assign(kind="all", case="", share=1.0, changes_fit=False, threshold=threshold))
    return pd.concat(tables, ignore_index=True)


def _rows(kind: str, name: str, case: BaseCase) -> pd.DataFrame:
    table = case.strategies.assign(threshold=case.decision.threshold, share=np.nan, changes_fit=False)
    return pd.concat([pd.DataFrame({"kind": kind, "case": name}, index=table.index), table], axis=1)


def _case(base: BaseCase, changes: Mapping[str, str], key: Key) -> BaseCase:
    model, entry = base.model, base.decision.entry
    values, columns = {}, {}
    settings: dict[str, object] = {}
    inputs, held = input_names(model), held_columns(model.project.spec)
    for name, text in changes.items():
        with at_key(*key, name):
            if name in inputs:
                check_effective(model, name, *key, name)
                if missed := passed_by(model, name, changes):
                    strategy, own = missed
                    remedy = Remedy(Inputting.CHANGE_OWN(own=own), {(*key, name): None, (*key, own): text})
                    message = Inputting.SET_BY_STRATEGY(strategy=strategy, name=name, own=own)
                    raise Remediable(message, Place((*key, name)), remedy)
                parse(text, (*key, name))
                values[name] = float(model.evaluate(text, base.theta[None])[0])
                check_bounds(model, name, values[name])
            elif name in held:
                columns[name] = text
            elif name == "counting":
                if (counting := text.strip("'\"“” ")) not in COUNTINGS:
                    raise InputError(Scenarios.BAD_COUNTING())
                settings |= {"counting": counting, "half_cycle": False}
            elif name in SETTINGS:
                parse(text, (*key, name))
                settings[name] = text
            else:
                message = Scenarios.UNKNOWN(name=name, hint=suggest(name, [*inputs, *held, *SETTINGS]))
                remedy = Remedy(Inputting.REMOVE(name=name), {(*key, name): None})
                raise Remediable(message, Place((*key, name)), remedy)
    strategies = {name: {**own, **columns} for name, own in entry.strategies.items()}
    try:
        case = base.changed(values, **settings, **({"strategies": strategies} if columns else {}))
        case.check()
    except InputError as error:
        raise InputError(Scenarios.FAILED(name=key[-1], reason=error.message), Place(key)) from None
    return case


def _shares(base: BaseCase) -> dict[str, float]:
    groups, key = base.decision.entry.subgroups, ("decision", "subgroups")
    given = {name: changes[SHARE] for name, changes in groups.items() if SHARE in changes}
    shares = {name: base.model.number(text, (*key, name, SHARE)) for name, text in given.items()}
    total = sum(shares.values())
    if shares and (len(shares) < len(groups) or min(shares.values()) < 0 or abs(total - 1) > _SUMS_TO_ONE):
        raise InputError(Scenarios.BAD_SHARES(total=total), Place(key))
    return shares
