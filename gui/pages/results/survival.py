"""The standard survival families over the Kaplan-Meier curve, extrapolated, with their hazards."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QComboBox

from engine.analysis.kaplan_meier import is_lifetime, kaplan_meier, lifetimes_by_group, lifetimes_of
from engine.model.model import Target
from engine.project.schema import TimeUnit
from engine.runs.followups.survival_families import FamilyFit, family_notes, family_table, fitting_families
from engine.runs.run import Run
from gui.charts.common import sheet_of, timed
from gui.charts.targets import staircase
from gui.charts.verdict import headline_of
from gui.pages.results.tab import Tab
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Line, Mark, Rule
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import number, say, tr
from gui.theme import Ink
from gui.threads import Control
from gui.widgets.basic import column, frame, label, labelled, row, splitter
from gui.widgets.numbers import NumberBox
from gui.widgets.table import Sheet, SheetView


class SurvivalTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.curves, self.hazards, self.table = (
            Plot(),
            Plot(),
            SheetView(tr("Survival families"), rows_shown=7),
        )
        self.group = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.horizon = NumberBox(minimum=0.01, maximum=1e9)
        self.horizon.setKeyboardTracking(False)
        self.horizon.setStepType(NumberBox.StepType.AdaptiveDecimalStepType)
        self._groups: list[tuple[Target, str]] = []
        self.group.activated.connect(self.refresh)
        self.horizon.valueChanged.connect(self.refresh)
        controls = row(
            labelled(
                tr("Group"),
                self.group,
                tr("Each group’s times are fitted by themselves, without covariates."),
            ),
            labelled(
                tr("Extrapolate to"),
                self.horizon,
                tr("The time that the curves and the restricted means run to."),
            ),
            None,
            spacing=14,
        )
        body = column(splitter("survival", {self.curves: 640, self.hazards: 520}), self.table)
        body.setStretch(0, 1)
        self.notes = label(role="muted", wrap=True)
        self.lay_out(controls, self.notes, frame(body))

    @staticmethod
    def suits(run: Run) -> bool:
        return bool(_lifetime_targets(run))

    def take_run(self) -> None:
        targets = _lifetime_targets(self.run)
        self._groups = [(target, group) for target in targets for group in lifetimes_by_group(target)]
        self.group.clear()
        for target, group in self._groups:
            self.group.addItem(group if group and len(targets) == 1 else f"{target.name} {group}".strip())
        self.horizon.blockSignals(True)
        self.horizon.setValue(2 * max(lifetimes_of(target).end for target in targets))
        self.horizon.blockSignals(False)

    def refresh(self) -> None:
        (target, group), horizon, control = (
            self._groups[self.group.currentIndex()],
            self.horizon.value(),
            Control(),
        )
        self.notes.setText(" ".join(map(say, family_notes(target))))
        self.notes.setVisible(bool(self.notes.text()))
        unit = self.run.model.time_unit
        self.fill(
            [self.curves, self.hazards, self.table],
            lambda: _families(target, group, horizon, unit, control),
            control,
        )


def _lifetime_targets(run: Run) -> list[Target]:
    return [target for target in run.model.targets if is_lifetime(target) and target.distribution]


def _families(
    target: Target, group: str, horizon: float, unit: TimeUnit | None, control: Control
) -> Sequence[Chart | Sheet]:
    fits = control.finish(fitting_families(target, horizon, groups=[group]))
    if not fits:
        return ()
    (observed,) = (curve for curve in kaplan_meier(target) if curve.group == group)
    time = Axis(timed(target.observed_label, unit), (0, horizon))
    end = Rule(x=observed.times[-1], ink=Ink.MUTED, dashed=True, label=tr("end of follow-up"))
    curves = [*_lines(fits, hazard=False), *staircase(observed, Ink.TEXT, 2, tr("Kaplan–Meier")), end]
    # A hazard may be infinite at time 0, or explode beyond the data.
    highest = 1.5 * np.nanquantile([fit.hazard[1:] for fit in fits], 0.9)
    return (
        Chart(tr("Survival"), [Panel(time, Axis(tr("survival"), (0, 1.03)), curves)]),
        Chart(
            tr("Hazard"), [Panel(time, Axis(tr("hazard"), (0, highest)), [*_lines(fits, hazard=True), end])]
        ),
        _sheet(fits, horizon),
    )


def _title(family: str) -> str:
    return {
        "exponential": tr("exponential"),
        "weibull": tr("Weibull"),
        "lognormal": tr("lognormal"),
        "log_logistic": tr("log-logistic"),
        "gompertz": tr("Gompertz"),
        "gamma": tr("gamma"),
        "generalised_gamma": tr("generalised gamma"),
    }[family]


def _lines(fits: Sequence[FamilyFit], hazard: bool) -> list[Mark]:
    return [
        Line(
            fit.times,
            fit.hazard if hazard else fit.survival,
            ink=Ink.series(place),
            width=1.6,
            dashed=place > 3,
            label=_title(fit.family),
        )
        for place, fit in enumerate(fits)
    ]


def _sheet(fits: list[FamilyFit], horizon: float) -> Sheet:
    table = family_table(fits)
    headers = {
        "family": tr("Family"),
        "aic": tr("AIC"),
        "bic": tr("BIC"),
        "restricted_mean": tr("Mean to {time}").format(time=number(horizon)),
        "sd": tr("Std. error"),
        "verdict": tr("Verdict"),
        "estimates": tr("Estimates"),
    }
    worded = table.assign(
        family=table["family"].map(_title), verdict=list(map(headline_of, table["verdict"], table["fit"]))
    )
    return sheet_of(worded, headers, digits=5)
