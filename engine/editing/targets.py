"""A target as the answers to a few questions, and the entry that those answers write."""

from dataclasses import dataclass, field, replace

from engine.editing.dynamics import arrows
from engine.editing.entries import put
from engine.editing.likelihoods import LIFETIMES, OUTPUTS, LikelihoodFormula, read_likelihood
from engine.editing.names import fresh_name, mentions, states
from engine.editing.outputs import Counts, Output, read_output
from engine.editing.periods import Spacing
from engine.editing.survival_families import FAMILIES, LifetimeFormula, with_family
from engine.language.parser import UNSAID, outline
from engine.model.targets.truncation import THINNED
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile, TargetEntry

FORMULA, OWN_TERM = "formula", "log_likelihood"
LOGNORMAL_TIME = "lognormal time"
"""On offer beside the kinds. It writes a `lognormal`, as a positive measurement does."""
CENSORING = ("event", "until", "entry", "cured", "background", "floor")
_NUISANCE_PRIORS = {"size": "lognormal(q025 = 0.3, q975 = 300)", "sdlog": "exponential(rate = 2)"}


@dataclass(frozen=True)
class Answers:
    kind: str
    """A likelihood's family; or `FORMULA` or `OWN_TERM`, for which the entry's own text says all."""
    likelihood: LikelihoodFormula = field(default_factory=lambda: LikelihoodFormula(UNSAID))
    output: Output = field(default_factory=Output)
    is_time: bool = False
    """Whether a `lognormal` is of times to an event."""

    @classmethod
    def of(cls, spec: ProjectFile, entry: TargetEntry) -> "Answers":
        if entry.log_likelihood is not None:
            return cls(OWN_TERM)
        likelihood = read_likelihood(entry.model or "")
        output = likelihood and read_output(spec, likelihood.output, entry.cumulative)
        if likelihood and output:
            is_censored = any(getattr(entry, each) for each in CENSORING)
            is_time = likelihood.family == "lognormal" and is_censored and not output.time
            return cls(likelihood.family, likelihood, output, is_time)
        left = outline(entry.model or "")[:-1]
        counts: Counts = "cumulative" if entry.cumulative else "current"
        return cls(
            FORMULA, LikelihoodFormula(UNSAID, "".join(each.text for each in left)), Output(counts=counts)
        )

    def write(self, spec: ProjectFile, index: int) -> ProjectFile:
        """Writes these answers into a target. Whatever they leave unchanged keeps its text."""
        key, entry = ("targets", index), spec.targets[index]
        held, update = Answers.of(spec, entry), dict[str, object]()
        if self.kind == OWN_TERM:
            update = {"model": None, OWN_TERM: entry.log_likelihood or ""}
            update |= (
                {**dict.fromkeys((*CENSORING, "by")), "cumulative": False} if held.kind != OWN_TERM else {}
            )
        elif self.kind == FORMULA:
            update = {"model": entry.model or "", OWN_TERM: None}
        else:
            is_kept = held.kind in OUTPUTS and held.output == self.output
            output = held.likelihood.output if is_kept else self.output.write(spec)
            model = replace(self.likelihood, family=self.kind, output=output).write(entry.model or "")
            update = {"model": model, OWN_TERM: None, "cumulative": self.is_cumulative}
            if self.output.counts != "new" or self.output.stamp == "since":
                update["consecutive"] = entry.consecutive and held.output == self.output
            elif (held.output.counts, held.output.time) != ("new", self.output.time):
                # Gaps between the rows are then asked about, now or whenever the table gains one.
                update["consecutive"] = entry.data is not None
            is_other_kind = held.kind not in (self.kind, FORMULA)
            if (is_other_kind or entry.cumulative) and not (self.is_cumulative or self.kind == "multinomial"):
                update["by"] = entry.by if "previous" in {each.name for each in mentions(model)} else None
            if is_other_kind and self.kind not in (*LIFETIMES, "lognormal", "normal", UNSAID):
                update |= dict.fromkeys(CENSORING)
        if self.kind not in (*THINNED, FORMULA):
            update["truncation"] = None
        return put(spec, key, entry.model_copy(update=update))

    @property
    def choice(self) -> str:
        return LOGNORMAL_TIME if self.is_time else self.kind

    @property
    def is_lifetime(self) -> bool:
        return self.is_time or self.kind in LIFETIMES

    @property
    def is_cumulative(self) -> bool:
        return self.output.counts == "cumulative" and self.kind in OUTPUTS

    def counting(self, project: Project, index: int, counts: Counts) -> "Answers":
        """These answers for another kind of count. New counts are of an arrow, current ones of a state."""
        output, known = replace(self.output, counts=counts), arrows(project.spec)
        if counts == "current" and output.what in known:
            output = replace(output, what=known[output.what].target or known[output.what].source)
        elif counts != "current":
            entering = (text for text, arrow in known.items() if arrow.target == output.what)
            output = replace(output, what=next(entering, output.what))
            table = project.tables.get(project.spec.targets[index].data or "")
            if table is not None and (clock := table.find(output.time.strip("`"))):
                spacing = Spacing.of(table, clock)
                output = replace(output, period=spacing.period, stamp=spacing.stamp)
        return replace(self, output=output)

    def choosing(self, project: Project, index: int, choice: str) -> tuple[Project, "Answers"]:
        """The project and answers for another kind of data, with a survival family's parameters adapted."""
        is_time, answers = choice == LOGNORMAL_TIME, self
        kind = "lognormal" if is_time else choice
        old = LifetimeFormula.read(project.spec.targets[index].model or "")
        if old and kind not in (old.family, FORMULA, OWN_TERM):
            was_time = old.family in LIFETIMES or self.is_time
            if was_time or (kind in FAMILIES and not self.output.time):
                project = with_family(project, index, kind)
                answers = Answers.of(project.spec, project.spec.targets[index])
        return replace(answers, is_time=is_time)._of_kind(project, kind)

    def _of_kind(self, project: Project, kind: str) -> tuple[Project, "Answers"]:
        """The same with the kind set. A dispersion, which nobody has a column for, becomes a parameter."""
        answers = replace(self, kind=kind)
        if kind not in OUTPUTS:
            return project, answers
        others, spec = dict(self.likelihood.others), project.spec
        for name in LikelihoodFormula(kind).needs:
            if name in _NUISANCE_PRIORS and not others.get(name):
                others[name] = fresh_name(project, name)
                spec = put(spec, ("parameters", others[name]), ParameterEntry(prior=_NUISANCE_PRIORS[name]))
        return replace(project, spec=spec), replace(
            answers, likelihood=replace(self.likelihood, others=others)
        )


def new_target(data: str | None) -> TargetEntry:
    """A target with every question open, but that a figure which is typed in is an estimate."""
    return TargetEntry(data=data, model=LikelihoodFormula(UNSAID if data else "estimate").write())


def outputs_on_offer(spec: ProjectFile, counts: Counts) -> list[str]:
    names = [*spec.equations, *(name for name, entry in spec.parameters.items() if not entry.names)]
    return [*(states(spec) if counts == "current" else arrows(spec)), *names]
