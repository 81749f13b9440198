"""Any state, equation or arrow over time, and R(t)."""

from collections.abc import Sequence
from functools import partial

from engine.analysis.over_time.curves import TimeCurves, curves
from engine.analysis.over_time.fit_draws import FitDraws
from engine.editing import views
from engine.editing.entries import get, put
from engine.editing.names import states
from engine.messages import InputError
from engine.project.schema import ProjectFile
from engine.runs.run import Run
from engine.simulator.simulator import NeedsRuns
from gui.charts.over_time import curves_chart, quantity_words, reproduction_text
from gui.forms.controls import adder, ask, questions, remover, section, tick_box
from gui.pages.results.over_time import OverTimeTab, ViewForm
from gui.pages.results.tab import has_estimate
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, row

SHOW = ("curves", "show")
MOST_OFFERED = 120
"""Of a large model's states and arrows. Any other can be typed."""


class CurvesForm(ViewForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.known: Sequence[str] = ()
        self.usual: Sequence[str] = ()

    @property
    def shown(self) -> list[str]:
        return list(self.spec.curves.show or self.usual)

    def shape(self) -> object:
        typed = [at for at, each in enumerate(self.spec.curves.show) if each not in self.known]
        return (
            self.known,
            typed,
            states(self.spec),
            views.may_spread(self.spec),
            get(self.spec, ("dynamics", "strata")),
        )

    def fill(self) -> None:
        self._fill_times()
        if views.may_spread(self.spec):
            self.add(section(tr("Infected states"), tr("Tick them all, latent ones too, for R(t).")))
            for state in states(self.spec)[:MOST_OFFERED]:
                self._fill_infected(state)
        self.add(section(tr("Show")))
        for quantity in self.known[:MOST_OFFERED]:
            self._fill_known(quantity)
        for position, quantity in enumerate(self.spec.curves.show):
            if quantity not in self.known:
                mistake, title = (
                    self.mistake(*SHOW, position),
                    tr("Curve {number}").format(number=position + 1),
                )
                field = self.formula(title, (*SHOW, position), hint="I / N", declares=False)
                self.add(row(field, remover(title, partial(self.remove, title, *SHOW, position))), mistake)
        self.add(row(adder(tr("Write an expression"), self._add_expression), None))

    def _fill_times(self) -> None:
        layout = questions()
        self.add(layout)
        blame = self.mistake("curves", "until")
        until = self.formula(tr("Until"), blame.key, hint=tr("the end of the data"), declares=False)
        ask(layout, until, tr("A time or a date, which may be after the data."), blame)
        blame = self.mistake("curves", "every")
        every = self.formula(tr("Every"), blame.key, hint=tr("automatic"), declares=False)
        ask(
            layout,
            every,
            tr("An arrow’s moves are counted over this time: 7 days gives weekly incidence."),
            blame,
        )
        if get(self.spec, ("dynamics", "strata")):
            self.add(self.tick(tr("Each stratum too"), ("curves", "by_level")))

    def _fill_known(self, quantity: str) -> None:
        box = tick_box(quantity_words(quantity))

        def toggled(on: bool) -> ProjectFile:
            others = [each for each in self.shown if each != quantity]
            return put(self.spec, SHOW, [*others, quantity] if on or not others else others)

        box.clicked.connect(lambda on: self.change(tr("choose the curves"), partial(toggled, on)))
        self.keep(lambda: box.setChecked(quantity in self.shown))
        self.add(box)

    def _fill_infected(self, state: str) -> None:
        box = tick_box(state)
        box.setAccessibleName(tr("{state} is infected").format(state=state))
        box.clicked.connect(
            lambda on: self.change(
                tr("choose the infected states"), lambda: views.with_infected(self.spec, state, on)
            )
        )
        self.keep(lambda: box.setChecked(state in (get(self.spec, ("dynamics", "infected")) or ())))
        self.add(box)

    def _add_expression(self) -> None:
        position = len(self.shown)
        self.change(tr("choose the curves"), lambda: put(self.spec, SHOW, [*self.shown, ""]))
        self.focus((*SHOW, position))


class CurvesTab(OverTimeTab):
    form: CurvesForm

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session, CurvesForm(session))
        self.plot = Plot()
        self.found: TimeCurves | None = None
        self._export = button(tr("Export as CSV…"), self._export_table)
        heading = row(self.answer, self._export)
        heading.setStretch(0, 1)
        self.lay_beside_form("curves", heading, self.plot)

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and views.may_have_curves(run.model.project.spec)

    def take_run(self) -> None:
        self.form.known = self.form.usual = ()
        self.form.update_soon()

    def refresh(self) -> None:
        self._export.setEnabled(False)
        self.work_out(_work_out, lambda made: self._show(*made))

    def _export_table(self) -> None:
        assert self.found
        self.export("curves", self.found.table)

    def _show(self, known: list[str], usual: list[str], made: tuple[TimeCurves, Chart] | InputError) -> None:
        self.form.known, self.form.usual = known, usual
        self.form.update_soon()
        if isinstance(made, InputError):
            self._background.failed.emit(made)
            return
        self.found, chart = made
        self._export.setEnabled(True)
        self.plot.show_chart(chart)
        self.say_about(reproduction_text(self.found), self.found.verdict)


def _work_out(
    draws: FitDraws, spec: ProjectFile
) -> tuple[list[str], list[str], tuple[TimeCurves, Chart] | InputError]:
    """What can be shown, what is shown, and the curves or their mistake, which the lists help to mend."""
    entry = views.with_usual_curves(draws.model, spec.curves)
    known = views.quantities_of(draws.model)
    try:
        found = curves(draws, entry)
    except NeedsRuns:
        raise
    except InputError as error:
        return known, entry.show, error
    return known, entry.show, (found, curves_chart(found))
