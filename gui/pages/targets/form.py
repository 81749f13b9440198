"""All of the targets."""

from functools import partial

from engine.editing.entries import put
from engine.editing.targets import CENSORING, FORMULA, Answers, new_target
from engine.project.project import Project
from engine.project.schema import ProjectFile, TargetEntry
from gui.forms.controls import adder, menu_button
from gui.forms.form import ProjectForm
from gui.pages.targets.card import TargetCard
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import label, row


class TargetsForm(ProjectForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.opened: set[int] = set()
        """The targets whose finer settings are shown."""
        self._answers: dict[int, tuple[object, Answers]] = {}
        """Each holds while its entry says what it wrote, however half typed that is."""
        self.document.opened.connect(self._start_afresh)

    def answers(self, index: int) -> Answers:
        entry = self.spec.targets[index]
        if index not in self._answers or self._answers[index][0] != _said(entry):
            self._remember(index, self.spec, Answers.of(self.spec, entry))
        return self._answers[index][1]

    def with_answers(self, index: int, answers: Answers, project: Project | None = None) -> ProjectFile:
        return self._remember(index, answers.write((project or self.project).spec, index), answers)

    def with_kind(self, index: int, kind: str) -> ProjectFile:
        """A formula may have been typed over since the other answers were given, so it is read again."""
        answers = self.answers(index)
        if answers.kind == FORMULA:
            answers = Answers.of(self.spec, self.spec.targets[index])
        project, answers = answers.choosing(self.project, index, kind)
        return self.with_answers(index, answers, project)

    def with_formula(self, index: int, field: str, text: str) -> ProjectFile:
        return self._remember(index, put(self.spec, ("targets", index, field), text), self.answers(index))

    def toggle(self, index: int) -> None:
        self.opened ^= {index}
        self.update_soon()

    def shape(self) -> object:
        cards = []
        for index, entry in enumerate(self.spec.targets):
            answers = self.answers(index)
            given = [
                bool(getattr(entry, field)) for field in ("where", "by", "weights", "at_jumps", *CENSORING)
            ]
            finer = None if index in self.opened else (given, bool(answers.output.share))
            cards.append((answers.choice, answers.output.counts, entry.data, entry.cumulative, finer))
        return cards, dict(self.project.tables), not (self.spec.dynamics or self.spec.simulator)

    def fill(self) -> None:
        if not self.spec.targets:
            words = tr(
                "A target is what the model should agree with: a column of data, or a published figure."
            )
            self.add(label(words, "muted", wrap=True))
        for index in range(len(self.spec.targets)):
            self.add(TargetCard(self, index).widget)
        tables = {name: partial(self._add, name) for name in self.spec.data}
        title = tr("Add a target from a table")
        from_table = (
            [menu_button(title, tables)]
            if len(tables) > 1
            else [adder(title, each) for each in tables.values()]
        )
        self.add(
            row(
                *from_table,
                adder(tr("Type in a published figure"), partial(self._add, None)),
                None,
                spacing=12,
            )
        )

    def _add(self, data: str | None) -> None:
        index = len(self.spec.targets)
        self._answers.pop(index, None)
        self.add_entry(("targets", index), new_target(data))
        self.focus(("targets", index, "kind" if data else "observed"))

    def _remember(self, index: int, spec: ProjectFile, answers: Answers) -> ProjectFile:
        self._answers[index] = _said(spec.targets[index]), answers
        return spec

    def _start_afresh(self) -> None:
        self.opened, self._answers = set(), {}


def _said(entry: TargetEntry) -> object:
    return entry.model, entry.log_likelihood, entry.cumulative
