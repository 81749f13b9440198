"""The mean of net benefit given some inputs, by forward selection of splines and their products.

This is the forward pass of Friedman's (1991) adaptive regression splines. Decision models multiply their
inputs together, which a sum of one curve for each input would miss.
"""

import numpy as np

from engine.arrays import Floats

_KNOTS = (0.01, 0.05, 0.125, 0.19, 0.25, 0.31, 0.375, 0.44, 0.5)
"""Quantiles, each taken from both ends."""
_DRAWS_PER_TERM = 10
"""With fewer, a term would fit the noise."""
_MOST_TERMS = 150
_MOST_NUMBERS = 2**24
"""In the candidate terms together, which is 134 MB."""
_NEGLIGIBLE = 1e-6
"""A term that explains less than this share of the variance changes no figure that is shown."""
_INDEPENDENT = 1e-8
"""The least share of a candidate's variance that the chosen terms must leave, for rounding not to rule."""


def conditional_mean(responses: Floats, inputs: Floats) -> Floats:
    """The fitted values of `responses` (draws, r) given `inputs` (draws, d).

    A term enters only if it lowers the extended BIC (Chen and Chen 2008), so noise is not taken for value.
    """
    count, mean = len(inputs), responses.mean(axis=0)
    left = np.ascontiguousarray((responses - mean).T)
    varying = np.array([each for each in inputs.T if each.min() < each.max()]).reshape(-1, count)
    floor = _NEGLIGIBLE * (left**2).sum(axis=1) + 1e-300
    terms = _Candidates(_standardised(varying), left)
    for _ in range(min(count // _DRAWS_PER_TERM - 1, _MOST_TERMS) if len(varying) else 0):
        squares = (left**2).sum(axis=1) + floor
        gains = -count * np.log1p(-np.minimum(terms.explained() / squares, 1 - 1e-12))
        best = int(gains.max(axis=1).argmax())
        is_helped = gains[best] > np.log(count) + 2 * np.log(len(gains))
        if not (is_helped & (terms.explained()[best] > floor)).any():
            break
        direction = terms.choose(best)
        left -= np.outer(loadings := left @ direction, direction)
        terms.remove(direction, loadings)
        terms.offer(terms.products_of(best), left)
    return np.asarray(responses - left.T)


class _Candidates:
    """The terms on offer, as rows of unit length, with what the chosen ones leave of each."""

    def __init__(self, inputs: Floats, responses: Floats) -> None:
        count = inputs.shape[1]
        self._inputs, self._size = inputs, 0
        self._terms = np.empty((max(_MOST_NUMBERS // count, len(inputs)), count))
        self._chosen = np.empty((0, count))
        self._left, self._products = np.empty(0), np.empty((0, len(responses)))
        self.offer(inputs, responses)
        for each in inputs:
            knots = np.unique(np.quantile(each, [*_KNOTS, *(1 - np.array(_KNOTS))], method="nearest"))
            # A hinge that opens towards the nearer end can bend a tail without tilting the rest.
            self.offer(np.maximum((each - knots[:, None]) * np.sign(knots + 1e-300)[:, None], 0), responses)
        for at, each in enumerate(inputs):
            if self._size < len(self._terms) // 2:
                self.offer(each * inputs[at:], responses)

    def offer(self, terms: Floats, left: Floats) -> None:
        """Adds terms, as far as there is room. `left` is what the chosen terms leave of the responses."""
        terms = terms[np.ptp(terms, axis=1) > 0][: len(self._terms) - self._size]
        terms = _standardised(terms) / np.sqrt(terms.shape[1])
        self._terms[self._size : self._size + len(terms)] = terms
        self._size += len(terms)
        self._left = np.append(self._left, 1 - ((terms @ self._chosen.T) ** 2).sum(axis=1))
        self._products = np.vstack([self._products, terms @ left.T])

    def explained(self) -> Floats:
        """(candidates, r): by how much each would lower each sum of squares."""
        return np.asarray(
            self._products**2 / np.where(self._left > _INDEPENDENT, self._left, np.inf)[:, None]
        )

    def choose(self, at: int) -> Floats:
        """The part of a candidate that is new, with unit length."""
        direction = self._terms[at].copy()
        for _ in range(2):  # One pass of Gram-Schmidt loses orthogonality.
            direction -= (self._chosen @ direction) @ self._chosen
        direction /= np.linalg.norm(direction)
        self._chosen = np.vstack([self._chosen, direction])
        return np.asarray(direction)

    def remove(self, direction: Floats, loadings: Floats) -> None:
        shared = self._terms[: self._size] @ direction
        self._left -= shared**2
        self._products -= np.outer(shared, loadings)

    def products_of(self, at: int) -> Floats:
        return np.asarray(self._terms[at] * self._inputs)


def _standardised(rows: Floats) -> Floats:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / np.sqrt((centred**2).mean(axis=1, keepdims=True)))
