"""What the Priors page remembers beyond the project: how each prior is being entered, and its density."""

from dataclasses import dataclass

from engine.editing.priors import Belief, Way, way_of
from engine.language.parser import UNSAID
from engine.project.schema import ParameterEntry
from gui.forms.form import ProjectForm

FLAT, ANY, DIRICHLET = "flat", "any", "dirichlet"


@dataclass
class PriorDraft:
    """How a prior is being entered. It holds while `prior` is what the project says, however half typed."""

    prior: str | None
    way: Way | str
    pair: tuple[str, str] = ("", "")

    @classmethod
    def of(cls, entry: ParameterEntry) -> "PriorDraft":
        if entry.prior and (way := way_of(entry.prior)):
            return cls(entry.prior, way, way.read(entry.prior) or ("", ""))
        if entry.prior == UNSAID:
            return cls(UNSAID, UNSAID)
        return cls(entry.prior, DIRICHLET if entry.names else ANY if entry.prior else FLAT)


class PriorDrafts:
    def __init__(self, form: ProjectForm) -> None:
        self._form = form
        self.by_name: dict[str, PriorDraft] = {}
        self.opened: set[str] = set()
        """The parameters whose finer settings are shown."""
        self.beliefs: dict[str, Belief] = {}
        form.document.opened.connect(self._start_afresh)

    def draft(self, name: str) -> PriorDraft:
        entry = self._form.spec.parameters[name]
        if name not in self.by_name or self.by_name[name].prior != entry.prior:
            self.by_name[name] = PriorDraft.of(entry)
        return self.by_name[name]

    def toggle(self, name: str) -> None:
        self.opened ^= {name}
        self._form.update_soon()

    def _start_afresh(self) -> None:
        self.by_name, self.opened, self.beliefs = {}, set(), {}
