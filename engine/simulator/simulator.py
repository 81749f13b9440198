"""A project's simulator: its files, and the cached runs that belong to them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from weakref import WeakValueDictionary

from engine.arrays import Floats
from engine.messages import InputError, Place
from engine.project.schema import SimulatorEntry
from engine.simulator.cache import RunCache, cache_of, edition_of, new_edition
from engine.simulator.cache_check import SETS, Agreement, Proof, prove
from engine.simulator.exchange import Record
from engine.simulator.messages import Permission
from engine.simulator.sources import note_products, note_reached
from engine.simulator.spec import SimulatorSpec, spec_of


class NeedsRuns(InputError):
    """The answer is not in the cache, and nobody has allowed the simulator to run."""

    def __init__(self, spec: SimulatorSpec, count: int) -> None:
        super().__init__(Permission.NEEDS_RUNS(count=count))
        self.spec = spec


@dataclass
class Kept:
    """The kept runs of one reading of a project, and of the models derived from it, as by reweighting."""

    entry: SimulatorEntry
    digest: str
    """It tells simulators apart by their files."""
    edition: int
    """It tells those with the same files apart, by what they were seen to give."""
    cache: RunCache
    is_stored: bool = False
    has_served: bool = False
    """Whether results rest on the cache. If so, no other may take its place."""


_kept: WeakValueDictionary[tuple[int, str], Kept] = WeakValueDictionary()
"""By the identity of the entry, which derived projects share, and the digest of the files."""


class Simulator:
    """A project's simulator, as its files were when this object was made."""

    def __init__(self, entry: SimulatorEntry, project_folder: Path, columns: tuple[str, ...]) -> None:
        self.entry, self._project_folder = entry, project_folder
        self.spec = spec = spec_of(entry, project_folder, columns)
        self.is_random = bool(entry.stochastic)
        """Whether its outputs depend on the seed. If the project does not say, each run finds out."""
        edition = edition_of(spec.digest)
        cache = cache_of(self._cache_name(spec.digest, edition), len(spec.outputs))
        self.kept = _kept.setdefault((id(entry), spec.digest), Kept(entry, spec.digest, edition, cache))

    @property
    def digest(self) -> str:
        return self.kept.digest

    @property
    def cache(self) -> RunCache:
        return self.kept.cache

    @property
    def is_superseded(self) -> bool:
        """Whether the same files have since been found to give other outputs."""
        return self.kept.edition < edition_of(self.digest)

    @property
    def identity(self) -> str:
        """A digest that is the same for simulators that are believed to give the same outputs."""
        return f"{self.digest}-{self.kept.edition}" if self.is_superseded else self.digest

    def stand_for(self, digest: str, edition: int) -> None:
        """Takes the identity of the simulator that made a stored run, whatever the files hold now."""
        kept, spec = self.kept, self.spec
        # The first release counted secrets among the files.
        if digest == replace(spec, files={**spec.files, **spec.secrets}).digest:
            digest = spec.digest
        kept.digest, kept.edition, kept.is_stored, kept.has_served = digest, edition, True, True
        kept.cache = RunCache(self._cache_name(digest, edition), len(self.spec.outputs))

    def know_only(self, records: Mapping[str, Floats]) -> None:
        self.kept = Kept(self.entry, self.digest, self.kept.edition, self._blank(), has_served=True)
        self.cache.records.update(records)

    def prove_kept_runs(self, run: Callable[[Sequence[str]], list[Record]]) -> Proof:
        """Runs a few cached sets afresh with `run`, and drops the cache unless they agree."""
        kept, proof = self.kept, prove(self.cache.sample(SETS), run)
        if proof.agreement is Agreement.CHANGED:
            edition = kept.edition
            # A run's copy of the simulator may lack a file, which says nothing of the original.
            if not kept.is_stored:
                kept.cache.detach()
                edition = new_edition(kept.digest)
            if kept.has_served:
                raise InputError(Permission.FILES_CHANGED(), Place(("simulator",)))
            kept.edition = edition
            kept.cache = cache_of(self._cache_name(kept.digest, edition), len(self.spec.outputs))
        elif proof.agreement is Agreement.UNPROVED and not kept.has_served:
            kept.cache = self._blank()
        elif proof.fault:
            raise InputError(Permission.FAILS_NOW(reason=proof.fault.message), Place(("simulator",)))
        kept.has_served = True
        return proof

    def read_again(self) -> SimulatorSpec:
        return spec_of(self.entry, self._project_folder, self.spec.columns)

    def is_unchanged(self) -> bool:
        with suppress(InputError):
            now = self.read_again()
            is_same = self.digest == self.spec.digest == now.digest and self.spec.secrets == now.secrets
            return is_same and not self.is_superseded
        return False

    def note_files(self, read: Iterable[str], began: float) -> None:
        """Records the files that runs since the time `began` were seen to read, and those that they made.

        A file that it names and that has appeared while it ran is its own work, not part of it.
        """
        folder = Path(self.spec.folder)
        note_products(folder, self.read_again().files.keys() - self.spec.files.keys())
        note_reached(folder, self.spec.function, read, began)
        if (now := self.read_again()) == self.spec:
            self.spec = now

    def _blank(self) -> RunCache:
        return RunCache(None, len(self.spec.outputs))

    def _cache_name(self, digest: str, edition: int) -> str:
        """The name of its cache, which depends on a secret file only if the project lists that file."""
        listed = [each for name, each in self.spec.secrets.items() if name in self.entry.files]
        return sha256(ascii((digest, edition, listed)).encode()).hexdigest() if edition or listed else digest
