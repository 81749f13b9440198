"""What the rest of the program knows of a target."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.model.targets.other_risks import OtherRisks
from engine.tables.notes import Note


@dataclass(frozen=True)
class Target:
    """The observations of one entry of `[[targets]]`. Entries with `use = "off"` have none."""

    index: int
    """Its position in the project file."""
    name: str
    validation: bool
    distribution: str
    """`normal`, `multinomial`, `estimate`, `within`, `exact` and so on; empty for a `log_likelihood`."""
    rows: Integers
    """The positions in its table of the rows that it uses, each as often as its weight says."""
    before: Integers | None
    """For a running total, the position of the row before each. `observed` is the increase since then."""
    left_out: int
    """How many rows were left out for a missing value."""
    observed: Floats
    """NaN for a `log_likelihood`; the middle of the range for `within`."""
    observed_label: str
    x: Floats
    """What to plot the rows against: the time that is read, else the one numeric column, else the row."""
    x_label: str
    x_is_date: bool
    """If so, `x` counts days from `Model.origin`."""
    groups: Integers
    """For each row, which of `group_labels` it belongs to: its trajectory, stratum or text column."""
    group_labels: tuple[str, ...]
    interval: Floats | None
    """(2, rows): the published interval of an `estimate`, or the range of a `within`."""
    event: Floats | None
    """For times to an event: 1 where the time was seen, 0 where it was censored. Otherwise None."""
    entry: Floats | None
    until: Floats | None
    """With left or interval censoring, each row's latest possible time, and `observed` its earliest."""
    other_risks: OtherRisks | None = None
    """For times to an event: the cured fraction, the background hazard and the covariates."""
    limits: Floats | None = None
    """(2, rows): the least and the most that each row may be, if some cells give only a range, as <5 does."""
    notes: tuple[Note, ...] = ()
    """Which lines of its table were left out or censored, and why."""
    reporting_delay: str = ""
    """The distribution by which its latest counts are taken to be incomplete, as it was written."""
    curve_column: Hashable | None = None
    """The key of `x` among its rows' columns, if the centre is a curve in that within each group."""
    trials: Floats | None = None
    """Each row's sample size, for counts out of sizes that differ. They are drawn as proportions."""

    def event_times(self, among: Booleans | slice = slice(None)) -> Floats:
        """The times that were seen, and the middles of the intervals that hold one."""
        ends = self.observed if self.until is None else self.until
        if self.until is None and self.event is not None:
            ends = np.where(self.event > 0, ends, np.inf)
        middles = (self.observed + ends)[among] / 2
        return np.asarray(middles[np.isfinite(middles)])

    def errors(self, simulated: Floats) -> Floats:
        """(n, rows): how far simulated values lie from those observed, or from the range that was."""
        allowed = self.interval if self.distribution == "within" and self.limits is None else self.limits
        errors = simulated - (self.observed if allowed is None else np.clip(simulated, *allowed))
        # A censored time only says that the event came later.
        return errors if self.event is None else np.where(self.event == 0, np.minimum(errors, 0), errors)
