"""Survival families over the Kaplan-Meier curve, extrapolated, and the choice of one of them."""

from dataclasses import dataclass, replace

from engine.analysis.kaplan_meier import is_lifetime, lifetimes_by_group, lifetimes_of
from engine.analysis.survival.description import usual_landmarks
from engine.editing.survival.choosing import position_in, with_curve
from engine.model.model import Model, Target
from engine.project.project import Project
from engine.runs.followups import survival_families as families
from engine.runs.run import Run
from gui.charts import survival as charts
from gui.forms.controls import Choice, fitted
from gui.pages.results.mortality import MortalityPane
from gui.pages.results.tab import Tab, put_into
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.document import Change
from gui.state.session import WindowSession
from gui.text import literal, say, tr
from gui.threads import Control
from gui.widgets.basic import button, frame, label, labelled, row, splitter
from gui.widgets.numbers import NumberBox
from gui.widgets.room import WrappingRow
from gui.widgets.table import Sheet, SheetView
from gui.widgets.tabs import Tabs


@dataclass(frozen=True)
class _Compared:
    model: Model
    target: Target
    asked: families.Comparing
    fits: list[families.FamilyFit]
    sheets: list[Sheet]


class SurvivalTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.curves, self.hazards = Plot(), Plot()
        titles = tr("Survival families"), tr("Landmark survival"), tr("Numbers at risk")
        self.table, self.landmarks, self.at_risk = self._tables = [SheetView(each, 5) for each in titles]
        self.group = Choice(tr("Group")).on_choice(self.refresh)
        sets = {families.STANDARD: tr("standard"), families.SPLINE_FAMILIES: tr("splines")}
        self.families = Choice(tr("Families"), sets | {sum(sets, ()): tr("both")}).on_choice(self.refresh)
        ways = {False: tr("to each group alone"), True: tr("together, with covariates")}
        self.together = Choice(tr("Fitted"), ways).on_choice(self.refresh)
        self.horizon = NumberBox(minimum=0.01, maximum=1e9)
        self.horizon.setKeyboardTracking(False)
        self.horizon.setStepType(NumberBox.StepType.AdaptiveDecimalStepType)
        self.horizon.valueChanged.connect(self.refresh)
        views = tr("fitted hazards"), tr("log cumulative hazard"), tr("smoothed hazards")
        self.view = Choice(tr("Beside it"), dict(enumerate(views))).on_choice(self._draw)
        self.use = button(tr("Use this curve"), self._use, "primary")
        self.use.setToolTip(
            literal(tr("Gives the target the family of the selected row, in all its groups."))
        )
        self.mortality = MortalityPane(session.document)
        self.notes = label(role="muted", wrap=True)
        self._compared: _Compared | None = None
        self._model: Model | None = None
        self._arrange()
        self.table.setSelectionBehavior(SheetView.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(lambda *_: self._draw())
        session.document.model_changed.connect(self._follow_model)

    def _arrange(self) -> None:
        floor = button(tr("General mortality…"), self.mortality.begin, "link")
        controls = WrappingRow(
            labelled(tr("Group"), fitted(self.group), tr("The times that are drawn.")),
            labelled(
                tr("Families"),
                fitted(self.families),
                tr("The seven usual ones, or Royston–Parmar splines with 1 to 3 inner knots."),
            ),
            labelled(
                tr("Fitted"),
                fitted(self.together),
                tr("Alone, each group has its own shape. Together, groups differ only by a ratio."),
            ),
            labelled(
                tr("Extrapolate to"),
                self.horizon,
                tr("The time that the curves and the restricted means run to."),
            ),
            labelled(
                tr("Beside it"),
                fitted(self.view),
                tr("On log axes, proportional hazards give parallel lines, and a Weibull a straight one."),
            ),
            None,
            floor,
            self.use,
            spacing=10,
        )
        tables = Tabs()
        for each in self._tables:
            tables.addTab(each, each.accessibleName())
        beside = splitter("survival-beside", {tables: 190, self.hazards: 210}, vertical=True)
        whole = row(splitter("survival-curves", {self.curves: 560, beside: 600}), self.mortality)
        whole.setStretch(0, 1)
        self.lay_out(controls, self.notes, frame(whole))

    @staticmethod
    def suits(run: Run) -> bool:
        return bool(_lifetime_targets(run.model))

    def take_run(self) -> None:
        targets, before = _lifetime_targets(self.run.model), self._model
        self.group.offer(
            {
                (target.index, group): group
                if group and len(targets) == 1
                else f"{target.name} {group}".strip()
                for target in targets
                for group in lifetimes_by_group(target)
            }
        )
        if before is None or _described(before) != _described(self.run.model):
            self.horizon.blockSignals(True)
            self.horizon.setValue(2 * max(lifetimes_of(target).end for target in targets))
            self.horizon.blockSignals(False)

    def refresh(self) -> None:
        (index, group), horizon, control = self.group.value, self.horizon.value(), Control()
        self._model = model = self._present_model()
        target = next(each for each in model.targets if each.index == index)
        landmarks = usual_landmarks(horizon, model.time_unit)
        asked = families.Comparing(horizon, self.families.value, self.together.value, [group], landmarks)
        self._compared = None
        self.use.setEnabled(False)
        self.compute(lambda: _compare(model, target, asked, control), self._show, control)

    def _present_model(self) -> Model:
        """The project's model, which may have gained a floor, if it describes the same times as the run's."""
        model = self.session.document.model
        return model if model and _described(model) == _described(self.run.model) else self.run.model

    def _follow_model(self) -> None:
        if self._shown and self._model and _floors(self._present_model()) != _floors(self._model):
            self.refresh()

    def _show(self, compared: _Compared | None) -> None:
        self._compared = compared
        if compared:
            asked = compared.asked
            notes = families.family_notes(compared.target, asked.together) + families.left_out(
                compared.fits, asked
            )
            self.notes.setText(" ".join(map(say, notes)))
            self.notes.setVisible(bool(notes))
            put_into(self._tables, compared.sheets)
            self._draw()

    @property
    def _chosen(self) -> families.FamilyFit | None:
        place = self.table.currentIndex().row()
        return charts.ranked(self._compared.fits)[place] if self._compared and place >= 0 else None

    def _draw(self) -> None:
        if not self._compared:
            return
        target, unit, chosen = self._compared.target, self._compared.model.time_unit, self._chosen
        survival, hazard = charts.extrapolation_panels(
            target, self._compared.fits, unit, chosen.family if chosen else None
        )
        if not self.view.value:  # The families have their legend beside it.
            families_named = {mark.label for mark in survival.marks}
            marks = [
                replace(mark, label="") if mark.label in families_named else mark for mark in hazard.marks
            ]
            hazard = replace(hazard, marks=marks)
        else:
            hazard = (charts.cumulative_hazard_panel, charts.smoothed_hazard_panel)[self.view.value - 1](
                target, unit
            )
        self.curves.show_chart(Chart(tr("Survival"), [survival]))
        self.hazards.show_chart(Chart(tr("Hazard"), [hazard]))
        self.use.setEnabled(chosen is not None)

    def _use(self) -> None:
        compared, chosen = self._compared, self._chosen
        assert compared and chosen
        target = compared.target

        def prepare(project: Project) -> Change:
            index = position_in(project, compared.model.project, target.index)
            family = families.distribution_of(chosen.family, target.distribution)
            changed = with_curve(project, index, family, separately=not compared.asked.together)
            return lambda _: changed

        done = tr("“{target}” now has this curve: {family}. Run again to fit it.")
        done = done.format(target=target.name, family=charts.family_title(chosen.family))
        self.session.document.edit_slowly(
            tr("use a survival curve"),
            prepare,
            self.notice.show_error,
            lambda: self.notice.show_text(done, "good"),
        )


def _lifetime_targets(model: Model) -> list[Target]:
    return [target for target in model.targets if is_lifetime(target) and target.distribution]


def _described(model: Model) -> object:
    project = model.project
    return [
        (
            target.index,
            target.name,
            target.group_labels,
            target.other_risks and list(target.other_risks.covariates()),
            project.spec.targets[target.index].model_dump(exclude={"model", "floor", "name"}),
            target.observed.tobytes(),
            lifetimes_of(target).right.tobytes(),
        )
        for target in _lifetime_targets(model)
    ]


def _floors(model: Model) -> object:
    spec = model.project.spec
    return [each.floor for each in spec.targets], spec.series


def _compare(model: Model, target: Target, asked: families.Comparing, control: Control) -> _Compared | None:
    if not (fits := control.finish(families.fitting_families(model, target, asked))):
        return None
    sheets = [
        charts.families_sheet(fits),
        charts.landmarks_sheet(target, fits, asked.landmarks),
        charts.at_risk_sheet(target, model.time_unit),
    ]
    return _Compared(model, target, asked, fits, sheets)
