"""A model that the user already has, as a program or a Python function."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFileDialog, QFormLayout, QPlainTextEdit

from engine.editing import simulators
from engine.editing.entries import get, put, revised
from engine.messages import InputError
from engine.methods.auto import AUTO
from engine.methods.method import Job
from engine.model.model import Model
from engine.project.project import Project
from engine.project.schema import ParameterEntry, SimulatorEntry
from engine.runs.runner import settings_of
from engine.runs.supervisor import duration, expected_runs
from engine.runs.trial import TrialRun, try_one_run
from engine.simulator.messages import SetUp
from gui.forms.controls import adder, ask, questions, section
from gui.forms.form import ProjectForm
from gui.state.consent import agrees, allowing, with_current_model
from gui.state.session import WindowSession
from gui.text import number, say, tr
from gui.threads import Background
from gui.widgets.basic import button, column, label, named, row
from gui.widgets.dialogs import ask_where_to_save, chosen_path
from gui.widgets.notice import Notice
from gui.widgets.numbers import typed
from gui.widgets.table import Sheet, SheetView

KEY = ("simulator",)


class SimulatorForm(ProjectForm):
    tried = Signal()

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._background = Background(self)
        self._background.failed.connect(self._show_failure)
        self.document.opened.connect(self._forget_trial)
        self.tryer = button(tr("Try one run"), self._try, "primary")
        self.summary, self.notice = label(wrap=True), Notice()
        self.outputs = SheetView(tr("The simulator’s outputs"), rows_shown=8)
        self.printed = named(QPlainTextEdit(), tr("The program’s messages"))
        self.printed.setReadOnly(True)
        self.printed.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.printed.setFixedHeight(8 * self.fontMetrics().lineSpacing())
        layout = column(row(self.tryer, None), self.summary, self.notice, self.outputs, self.printed)
        outer = self.layout()
        assert isinstance(outer, type(layout))
        outer.insertLayout(1, layout)
        self._forget_trial()

    def shape(self) -> object:
        entry = self.spec.simulator
        return entry and (entry.function is None,)

    def fill(self) -> None:
        entry = self.spec.simulator
        about = tr("A program reads parameter sets from one CSV file, and writes its outputs to another.")
        ways = [
            adder(tr("Choose a script or program…"), self._choose),
            adder(tr("Start an R script…"), lambda: self.begin_script("model.R", tr("R script (*.R)"))),
            adder(tr("Start in Python…"), lambda: self.begin_script("model.py", tr("Python file (*.py)"))),
        ]
        self.add(
            section(tr("Your own simulator"), about), column(*(row(way, None) for way in ways), spacing=0)
        )
        self.tryer.setVisible(entry is not None)
        if entry is None:
            self._forget_trial()
            return
        whole, layout = self.mistake(*KEY), questions()
        self._ask_what(layout, entry)
        self._ask_how(layout)
        files = label(role="muted", wrap=True)
        remove = button(tr("Remove the simulator"), lambda: self.remove(tr("the simulator"), *KEY), "link")
        self.add(layout, whole, files, row(remove, None))
        self.keep(lambda: files.setText(self._files()))
        self.keep(lambda: self.tryer.setEnabled(self.document.model is not None or self._background.busy))

    def begin_script(self, name: str, kind: str) -> None:
        if not (path := ask_where_to_save(self, tr("Keep the new script as"), name, kind)):
            return
        outputs = get(self.spec, (*KEY, "outputs")) or ["output"]
        parameters = self.spec.parameters or {"theta": ParameterEntry(prior="uniform(0, 1)")}
        names = self.document.model.names if self.document.model and self.spec.parameters else [*parameters]
        try:
            path.write_text(simulators.starter(Path(name).suffix, names, outputs), encoding="utf-8")
        except OSError as error:
            self.session.show_error(error)
            return

        def change(project: Project) -> Project:
            spec = put(simulators.with_script(project, path).spec, (*KEY, "outputs"), outputs)
            return revised(project, put(spec, ("parameters",), parameters))

        self.edit(tr("start a simulator"), change)
        self.session.show_status(tr("Written to {path}. Put your model into it.").format(path=path))

    def _choose(self) -> None:
        dialog = QFileDialog(self, tr("Choose a script or program"), str(self.project.path.parent))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if path := chosen_path(dialog):
            self.edit(tr("choose a simulator"), lambda project: simulators.with_script(project, path))

    def _ask_what(self, layout: QFormLayout, entry: SimulatorEntry) -> None:
        if entry.function is None:
            help = tr("It is run with no shell. {parameters} and {outputs} stand for the two files.")
            self._ask(layout, "command", tr("Command"), help, simulators.line_of, simulators.words_of)
        else:
            help = tr("A file and a function in it, which takes a table of parameter sets.")
            self._ask(layout, "function", tr("Function"), help, str, str)
        for field, title, help in (
            ("outputs", tr("Outputs"), tr("The columns that it writes, with commas between them.")),
            (
                "inputs",
                tr("Also give it"),
                tr("Constants and equations that it needs beside the parameters."),
            ),
        ):
            self._ask(layout, field, title, help, ", ".join, _listed)

    def _ask_how(self, layout: QFormLayout) -> None:
        self._ask(
            layout, "folder", tr("Folder"), tr("Where it starts, from the project’s folder."), str, _or_none
        )
        help = tr("A parameter set that takes longer than this counts as failed.")
        self._ask(layout, "time_limit", tr("Time limit, in seconds"), help, "{:g}".format, _seconds)
        blame = self.mistake(*KEY, "stochastic")
        options = {None: tr("find out"), False: tr("no"), True: tr("yes")}
        random = self.choice(tr("Stochastic"), blame.key, lambda: options)
        ask(layout, random, tr("Whether its outputs depend on the seed."), blame)
        for field, title, help in (
            ("files", tr("More files"), tr("Files that it reads, if the list below lacks any.")),
            ("ignore", tr("Ignore"), tr("Files in the list below that have no effect on its outputs.")),
        ):
            self._ask(layout, field, title, help, ", ".join, _listed)

    def _ask(
        self,
        layout: QFormLayout,
        field: str,
        title: str,
        help: str,
        show: Callable[..., str],
        read: Callable[[str], object],
    ) -> None:
        blame = self.mistake(*KEY, field)
        words = self.words(
            title,
            blame.key,
            lambda: show(get(self.spec, blame.key)),
            lambda text: revised(self.project, put(self.spec, blame.key, read(text))),
        )
        ask(layout, words, help, blame)

    def _files(self) -> str:
        simulator = self.document.model.simulator if self.document.model else None
        names = ", ".join([*simulator.spec.files][:40]) if simulator else ""
        return (
            tr("Its runs are reused until one of these changes: {files}").format(files=names) if names else ""
        )

    def _try(self) -> None:
        if self._background.busy:
            self._forget_trial()
        else:
            with_current_model(self.document, self._start_trial)

    def _start_trial(self, model: Model) -> None:
        if model.simulator and agrees(spec := model.simulator.spec):
            self._forget_trial()
            self.tryer.setText(tr("Stop"))
            job = allowing(spec, lambda: try_one_run(model), self.session.calibration.cluster)
            self._background.start(job, lambda trial: self._show_trial(model, trial))

    def _forget_trial(self) -> None:
        self._background.cancel()
        self.tryer.setText(tr("Try one run"))
        for part in (self.summary, self.notice, self.outputs, self.printed):
            part.hide()

    def _show_trial(self, model: Model, trial: TrialRun) -> None:
        self._forget_trial()
        text = tr("One run at the starting values took {seconds} s.").format(seconds=number(trial.seconds, 3))
        if trial.fault:
            self.notice.show_text(say(trial.fault), "failed")
        elif model.targets:
            runs, _ = expected_runs(AUTO, Job(model, settings_of(AUTO, {}), seed=0))
            text += " " + tr(
                "A fit needs about {runs} runs: {time} at that pace, or less in batches and on several cores."
            ).format(runs=number(runs), time=say(duration(runs * trial.seconds)))
        self.summary.setText(text)
        self.summary.show()
        self.outputs.show_sheet(
            Sheet(list(trial.outputs.columns), trial.outputs.to_numpy().tolist(), digits=6)
        )
        self.outputs.setVisible(not trial.outputs.empty)
        self.printed.setPlainText(trial.words)
        self.printed.setVisible(bool(trial.words.strip()))
        self.tried.emit()

    def _show_failure(self, error: Exception) -> None:
        self._forget_trial()
        self.notice.show_error(error)


def _listed(text: str) -> list[str]:
    return [name for part in text.split(",") if (name := part.strip())]


def _or_none(text: str) -> str | None:
    return text or None


def _seconds(text: str) -> float | None:
    try:
        return float(typed(text)) if text else None
    except ValueError:
        raise InputError(SetUp.BAD_TIME_LIMIT()) from None
