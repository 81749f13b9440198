"""The fit to each target and each row, and fitting again without some targets."""

from dataclasses import replace

from PySide6.QtWidgets import QSizePolicy

from engine.analysis.summaries.target_fit import fit_by_row, fit_by_target
from engine.model.model import Model
from engine.runs.followups.derived_runs import without_targets
from engine.runs.run import Run
from engine.runs.runner import Runner
from gui.charts.common import sheet_of
from gui.charts.verdict import fit_title
from gui.pages.results.tab import Tab, has_estimate, titled
from gui.state.session import WindowSession
from gui.text import number, tr
from gui.widgets.basic import button, column, frame, label, row
from gui.widgets.table import Sheet, SheetView

MOST_ROWS = 20_000


class TargetsTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.targets, self.rows = SheetView(tr("Fit by target"), rows_shown=6), SheetView(tr("Fit by row"))
        self.targets.setSelectionBehavior(SheetView.SelectionBehavior.SelectRows)
        self.targets.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.refit = button(tr("Fit again without the selected targets"), self._refit)
        self.refit.setToolTip(tr("They stay in the plots, to show how well the other targets predict them."))
        self.targets.selectionModel().selectionChanged.connect(self._enable)
        self._rows_title = label(role="strong")
        self.lay_out(
            titled(tr("Fit by target"), self.targets),
            row(self.refit, None),
            frame(column(self._rows_title, self.rows, spacing=4)),
        )

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and bool(run.model.targets)

    def take_run(self) -> None:
        targets = self.run.model.targets
        many = sum(len(target.observed) for target in targets) > MOST_ROWS
        self._rows_title.setText(
            tr("The first {count} rows").format(count=number(MOST_ROWS)) if many else tr("Fit by row")
        )
        self.refit.setVisible(len(targets) > 1)
        self._enable()

    def refresh(self) -> None:
        run = self.run
        self.fill([self.targets, self.rows], lambda: [_by_target(run), _by_row(run)])

    def _enable(self) -> None:
        self.refit.setEnabled(self.targets.selectionModel().hasSelection())

    def _refit(self) -> None:
        run = self.run
        names = [
            run.model.targets[index.row()].name for index in self.targets.selectionModel().selectedRows()
        ]
        title = tr("Without {names}").format(names=", ".join(names))

        def launch(model: Model) -> None:
            self.session.calibration.launch(
                model, lambda: Runner(model, replace(run.request, earlier=None)), title
            )

        self.compute(lambda: without_targets(run.model, names), launch)


def _by_target(run: Run) -> Sheet:
    table = fit_by_target(run.model, run.result)
    headers = {
        "target": tr("Target"),
        "use": tr("Use"),
        "fit": tr("Verdict"),
        "rows": tr("Rows"),
        "left_out": tr("Left out as missing"),
        "log_likelihood": tr("Log-likelihood"),
        "share": tr("Share, %"),
        "rmse": tr("Root mean square error"),
        "pass_rate": tr("In range, %"),
    }
    uses = {"fit": tr("fit"), "validation": tr("validation")}
    return sheet_of(
        table.assign(
            use=table["use"].map(uses),
            fit=table["fit"].map(fit_title),
            share=100 * table["share"],
            pass_rate=100 * table["pass_rate"],
        ),
        headers,
    )


def _by_row(run: Run) -> Sheet:
    table = fit_by_row(run.model, run.result).head(MOST_ROWS)
    table["group"] = table["group"].mask(table["group"] == "")
    places = {target.x_label for target in run.model.targets}
    headers = {
        "target": tr("Target"),
        "group": tr("Group"),
        "x": places.pop() if len(places) == 1 else tr("At"),
        "observed": tr("Observed"),
        "fitted": tr("Model"),
        "lower": "2.5%",
        "upper": "97.5%",
        "residual": tr("Residual"),
        "quantile_residual": tr("Quantile residual"),
        "log_likelihood": tr("Log-likelihood"),
    }
    return sheet_of(table, headers)
