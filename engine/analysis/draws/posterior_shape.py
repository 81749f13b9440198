"""What the posterior's shape says about the model: ridges, priors that decide, and pile-ups at an edge.

`sets` holds equally weighted draws. These findings never change the grade.
"""

import numpy as np

from engine.analysis.quantiles import INTERVAL, interpolated_quantiles
from engine.analysis.verdict.draw_messages import DrawText
from engine.analysis.verdict.findings import Finding
from engine.analysis.verdict.next_steps import EDIT_PRIORS, SHOW_PAIRS, listed
from engine.arrays import Booleans, Floats
from engine.model.model import Model

DRAWS = 4000
STRONG_CORRELATION = 0.9
WIDE_SHARE, UNINFORMED_SHARE = 0.5, 0.9
"""Of the prior's interval: the posterior's width from which it may be a ridge, or is no narrower."""
PARTNER_SHARE = 0.8
"""A ridge includes the parameters whose partial correlation is this share of the strongest."""
PILED_RATIO, PILED_SHARE = 0.25, 0.4
"""Limits on the 10% point's distance from an edge over the median's, and on that over the prior median's."""


def prior_quantiles(model: Model) -> Floats:
    """(3, k): the 2.5%, 50% and 97.5% points of each prior; NaN for a parameter with none."""
    rng = np.random.default_rng(0)
    if all(parameter.has_prior for parameter in model.parameters):
        draws = model.draw_prior(rng, DRAWS)
    else:
        draws = model.prior_quantile(rng.random((DRAWS, len(model.names))))
    return interpolated_quantiles(draws, INTERVAL)


def interval_shares(prior: Floats, sets: Floats) -> Floats:
    """The width of each 95% interval as a share of the prior's; NaN for a parameter with no prior."""
    lower, _, upper = interpolated_quantiles(sets, INTERVAL)
    with np.errstate(all="ignore"):
        return np.asarray((upper - lower) / (prior[2] - prior[0]))


def shape_findings(model: Model, sets: Floats, modes: int) -> list[Finding]:
    sets = sets[:: max(1, len(sets) // DRAWS)]
    prior = prior_quantiles(model)
    shares = interval_shares(prior, sets)
    findings = _pile_ups(model, sets, prior[1])
    if modes > 1:  # Correlations and widths then describe the gaps between the modes.
        return findings
    # Effects by level trade off against their own mean and sd by construction, which is no fault of the data.
    own = [i for i, parameter in enumerate(model.parameters) if parameter.name == parameter.entry]
    if not own:
        return findings
    names, shares = tuple(model.names[i] for i in own), shares[own]
    # Ranks straighten a ridge that is curved, such as one where only a product is known.
    correlations = np.atleast_2d(np.corrcoef(sets[:, own].argsort(axis=0).argsort(axis=0), rowvar=False))
    ridges = _ridges(names, correlations, shares)
    on_ridge = {name for ridge in ridges for name in ridge.parameters}
    wide = [names[i] for i in np.flatnonzero((shares > UNINFORMED_SHARE) & _is_unmoved(prior, sets)[own])]
    if (uninformed := tuple(name for name in wide if name not in on_ridge)) and model.targets:
        text = DrawText.UNINFORMED(names=listed(uninformed))
        findings.append(Finding(text, parameters=uninformed, next_step=SHOW_PAIRS))
    return (ridges or _strongest_pair(names, correlations)) + findings


def _is_unmoved(prior: Floats, sets: Floats) -> Booleans:
    """Whether the median is within the prior's interval and, for a positive amount, its ratio is as wide."""
    lower, median, upper = interpolated_quantiles(sets, INTERVAL)
    with np.errstate(all="ignore"):
        is_narrower = (prior[0] > 0) & (np.log(upper / lower) < WIDE_SHARE * np.log(prior[2] / prior[0]))
    return np.asarray((prior[0] <= median) & (median <= prior[2]) & ~is_narrower)


def _ridges(names: tuple[str, ...], correlations: Floats, shares: Floats) -> list[Finding]:
    """A finding for each ridge: a parameter that the others nearly fix, yet which fills much of its prior."""
    precision = np.linalg.inv(correlations + 1e-9 * np.eye(len(names)))
    scale = np.sqrt(np.diag(precision))
    multiple = np.sqrt(np.maximum(1 - 1 / scale**2, 0))
    partial = np.abs(precision) / np.outer(scale, scale)
    # The members of each ridge, under its widest. Ridges that share a member are one.
    ridges: dict[int, set[int]] = {}
    for i in np.argsort(-shares):
        if shares[i] > WIDE_SHARE and multiple[i] > STRONG_CORRELATION:
            strongest = np.delete(partial[i], i).max()
            members = set(np.flatnonzero(partial[i] >= PARTNER_SHARE * strongest).tolist())
            met = [widest for widest, others in ridges.items() if others & members]
            members.update(*map(ridges.pop, met))
            ridges[max(met, key=lambda widest: shares[widest], default=i)] = members
    findings = []
    for i, members in ridges.items():
        named = tuple(names[j] for j in sorted(members))
        text = DrawText.RIDGE(names=listed(named), correlation=multiple[i], widest=names[i], share=shares[i])
        findings.append(Finding(text, parameters=named, next_step=SHOW_PAIRS))
    return findings


def _strongest_pair(names: tuple[str, ...], correlations: Floats) -> list[Finding]:
    strengths = np.abs(np.triu(correlations, 1))
    i, j = np.unravel_index(strengths.argmax(), strengths.shape)
    if strengths[i, j] <= STRONG_CORRELATION:
        return []
    text = DrawText.MOVE_TOGETHER(first=names[i], second=names[j], correlation=correlations[i, j])
    return [Finding(text, parameters=(names[i], names[j]), next_step=SHOW_PAIRS)]


def _pile_ups(model: Model, sets: Floats, prior_medians: Floats) -> list[Finding]:
    """One finding for each entry and edge. It is no fault that some levels of a rate are near 0."""
    findings = []
    for edges, text in ((model.lower, DrawText.PILED_AT_LOWER), (model.upper, DrawText.PILED_AT_UPPER)):
        piled: dict[tuple[str, float], list[str]] = {}
        for i in np.flatnonzero(np.isfinite(edges)):
            parameter = model.parameters[i]
            if parameter.name != parameter.entry and edges[i] in parameter.natural_ends:
                continue
            tenth, median = np.quantile(np.abs(sets[:, i] - edges[i]), [0.1, 0.5])
            # The ratio is 0.2 for a flat density, less if it rises to the edge, and more if it falls.
            if tenth < PILED_RATIO * median and median < PILED_SHARE * abs(prior_medians[i] - edges[i]):
                piled.setdefault((parameter.entry, edges[i]), []).append(parameter.name)
        findings += [
            Finding(text(name=listed(names), edge=edge), parameters=tuple(names), next_step=EDIT_PRIORS)
            for (_, edge), names in piled.items()
        ]
    return findings
