"""What the Targets page remembers beyond the project: half-typed answers, and which cards are unfolded."""

from engine.editing.entries import put
from engine.editing.targets import FORMULA, Answers
from engine.project.project import Project
from engine.project.schema import ProjectFile, TargetEntry
from gui.forms.form import ProjectForm


class TargetDrafts:
    def __init__(self, form: ProjectForm) -> None:
        self._form = form
        self.opened: set[int] = set()
        """The targets whose finer settings are shown."""
        self._answers: dict[int, tuple[object, Answers]] = {}
        """Each holds while its entry says what it wrote, however half typed that is."""
        form.document.opened.connect(self._start_afresh)

    def answers(self, index: int) -> Answers:
        entry = self._form.spec.targets[index]
        if index not in self._answers or self._answers[index][0] != _said(entry):
            self._remember(index, self._form.spec, Answers.of(self._form.spec, entry))
        return self._answers[index][1]

    def with_answers(self, index: int, answers: Answers, project: Project | None = None) -> ProjectFile:
        return self._remember(index, answers.write((project or self._form.project).spec, index), answers)

    def with_kind(self, index: int, kind: str) -> ProjectFile:
        """The entries with a target of another kind of data.

        A formula may have been typed over since the other answers were given, so it is read again.
        """
        answers = self.answers(index)
        if answers.kind == FORMULA:
            answers = Answers.of(self._form.spec, self._form.spec.targets[index])
        project, answers = answers.choosing(self._form.project, index, kind)
        return self.with_answers(index, answers, project)

    def with_formula(self, index: int, field: str, text: str) -> ProjectFile:
        return self._remember(
            index, put(self._form.spec, ("targets", index, field), text), self.answers(index)
        )

    def toggle(self, index: int) -> None:
        self.opened ^= {index}
        self._form.update_soon()

    def forget(self, index: int) -> None:
        self._answers.pop(index, None)

    def _remember(self, index: int, spec: ProjectFile, answers: Answers) -> ProjectFile:
        self._answers[index] = _said(spec.targets[index]), answers
        return spec

    def _start_afresh(self) -> None:
        self.opened, self._answers = set(), {}


def _said(entry: TargetEntry) -> object:
    return entry.model, entry.log_likelihood, entry.cumulative
