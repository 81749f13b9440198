"""A project's simulator: the outputs for any parameter sets, from the ledger or from new runs."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.messages import InputError, Place
from engine.project.schema import SimulatorEntry
from engine.simulator import session
from engine.simulator.exchange import Fault, Record
from engine.simulator.ledger import ledger_of
from engine.simulator.messages import Failure, Permission
from engine.simulator.recipe import Recipe, recipe_of, require_present
from engine.simulator.sources import note_products


class NeedsRuns(InputError):
    """The answer is not in the ledger, and nobody has allowed the simulator to run."""

    def __init__(self, recipe: Recipe, count: int) -> None:
        super().__init__(Permission.NEEDS_RUNS(count=count))
        self.recipe = recipe


class Simulator:
    """It stands for the files as they were when it was made."""

    def __init__(self, entry: SimulatorEntry, project_folder: Path, columns: tuple[str, ...]) -> None:
        self.entry, self._project_folder = entry, project_folder
        self.recipe = recipe_of(entry, project_folder, columns)
        self.is_random = bool(entry.stochastic)
        """Whether its outputs depend on the seed. If the project does not say, each run finds out."""
        self.stand_for(self.recipe.digest)

    def stand_for(self, digest: str) -> None:
        """A stored run belongs to the simulator that made it, whatever the files hold now."""
        self.digest = digest
        self.ledger = ledger_of(digest, len(self.recipe.outputs))

    def records(self, keys: Sequence[str]) -> list[Record]:
        now = session.current.get()
        if now and now.is_retrospect:
            self.ledger.lacking(keys)
            faults = now.dispatchers[self].faults if self in now.dispatchers else {}
            return [self.ledger.records.get(key, faults.get(key, Fault(Failure.NOT_RUN()))) for key in keys]
        if now and (self in now.dispatchers or self.ledger.lacking(keys)):
            return now.dispatcher(self).obtain(keys)
        if lacking := self.ledger.lacking(keys):
            raise NeedsRuns(self.recipe, len(lacking))
        return [self.ledger.records[key] for key in keys]

    def read_again(self) -> Recipe:
        return recipe_of(self.entry, self._project_folder, self.recipe.columns)

    def is_unchanged(self) -> bool:
        with suppress(InputError):
            return self.digest == self.recipe.digest == self.read_again().digest
        return False

    def require_unchanged(self) -> None:
        require_present(self.recipe, self.entry)
        if not self.is_unchanged():
            raise InputError(Permission.FILES_CHANGED(), Place(("simulator",)))

    def note_products(self) -> None:
        """A file that it names and that has appeared while it ran is its own work, not part of it."""
        note_products(Path(self.recipe.folder), self.read_again().files.keys() - self.recipe.files.keys())
