"""Simulating the targets from true values, to see whether such data can recover them."""

from PySide6.QtWidgets import QFormLayout, QLineEdit

from engine.messages import InputError
from engine.runs.followups.simulate_data import simulate_project
from engine.runs.run import Run
from gui.pages.results.tab import Tab, has_estimate
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, clear, column, frame, label, named, row, scrolling
from gui.widgets.dialogs import ask_for_new_folder
from gui.widgets.numbers import typed


class SimulateDataTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.fields: dict[str, QLineEdit] = {}
        self._form = column()
        self.simulate = button(tr("Simulate and open…"), self._simulate, "primary")
        about = tr(
            "Could data like these recover the parameters? Choose true values to get a copy of the "
            "project with simulated observations. Fit that copy: the truth is marked on its plots."
        )
        parts = (
            label(about, wrap=True),
            label(tr("True values"), "strong"),
            self._form,
            row(self.simulate, None),
        )
        card = frame(column(*parts, margin=14, spacing=10), "card")
        card.setMaximumWidth(42 * self.fontMetrics().height())
        self.lay_out(scrolling(frame(column(card, None))))

    @staticmethod
    def suits(run: Run) -> bool:
        return bool(run.model.targets) and all(target.distribution for target in run.model.targets)

    def take_run(self) -> None:
        clear(self._form)
        self._form.addLayout(form := QFormLayout())
        self.fields = {}
        known = self.run.result.estimate if has_estimate(self.run) else self.run.model.start()
        for name, estimate in zip(self.run.model.names, known, strict=True):
            if name in self.run.model.knot_names:
                continue  # A walk is drawn afresh, with the true sd.
            self.fields[name] = named(QLineEdit(f"{estimate:.6g}"), name)
            self.fields[name].setMaximumWidth(160)
            form.addRow(label(name), self.fields[name])

    def _simulate(self) -> None:
        truth = {}
        for name, field in self.fields.items():
            try:
                truth[name] = float(typed(field.text()) if field.isModified() else field.text())
            except InputError as error:
                self.notice.show_error(error)
                field.setFocus()
                return
            except ValueError:
                text = tr("The true value of “{name}” must be a number, such as 0.25.")
                self.notice.show_text(text.format(name=name), "failed")
                field.setFocus()
                return
        model, seed = self.run.model, self.session.calibration.seed
        if folder := ask_for_new_folder(self, tr("Keep the simulated project in"), "simulated"):
            self.compute(lambda: simulate_project(model, truth, seed, folder), self.session.open_project)
