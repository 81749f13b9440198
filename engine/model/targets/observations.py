"""From an entry of `[[targets]]` to its rows, its observations and their likelihood."""

from dataclasses import dataclass, replace

import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats, Integers
from engine.distributions.messages import Says
from engine.distributions.splines import SPLINES
from engine.language.parser import parse, parse_model
from engine.language.tree import Call, Node
from engine.messages import InputError, Message, Place, Remediable, Remedy, at_key, needless
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.terms import Term
from engine.model.levels import Levels, header_of, table_named
from engine.model.limits import check_limit
from engine.model.lowering.calls import arguments_of, choice_in
from engine.model.lowering.columns import OwnColumn
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.readings import at_time
from engine.model.lowering.rows import Rows
from engine.model.messages import Naming, Targets, Usage
from engine.model.targets.censored import Censored, RangedColumn
from engine.model.targets.dose_order import listed_before_doses
from engine.model.targets.forms import Custom, Distributed, Estimate, Exact, Form, MultinomialCells, Within
from engine.model.targets.lifetime import FollowUp, Lifetime
from engine.model.targets.sequence import check_consecutive, looked_back_at, rows_before
from engine.model.targets.truncation import truncated
from engine.project.schema import TargetEntry
from engine.tables.notes import Note, Notes, left_out

_OF_LIFETIMES = ("event", "until", "entry", "cured", "background", "floor")
_OF_COLUMNS = ("where", "weights", "event", "until", "entry")
"""Entries in which a name means a column before anything else."""
_SUM_TOLERANCE = 1e-5
"""How far from 1 a multinomial's probabilities may add up to. It is above the solver's usual error."""


@dataclass(frozen=True)
class Observations:
    index: int
    entry: TargetEntry
    node: Node
    """The right of `~`, or the user's own term."""
    label: str
    rows: Rows
    left_out: int
    form: Form
    observed: Floats
    term: Term
    summed: Term
    """What the likelihood adds up: `term`, but with each row once where `rows` repeats it by its weight."""
    notes: tuple[Note, ...]
    """Which lines of the table were left out, and why."""

    def first_bad_row(self, name: str, log_likelihoods: Floats) -> InputError | None:
        values = log_likelihoods.ravel()
        if self.entry.use != "fit" or np.isfinite(values).all():
            return None
        row = int(np.argmin(np.isfinite(values)))
        if values[row] != -np.inf or np.isnan(self.observed[row]):
            message = Targets.UNDEFINED_ROW(target=name)
        elif isinstance(self.form, Within):
            message = Targets.MISSED_RANGE(target=name)
        else:
            message = Targets.IMPOSSIBLE_ROW(target=name, value=self.observed[row])
        return self.rows.error(row, message, self.node)

    def check_cells(self, arguments: Floats) -> None:
        """Raises `InputError` unless each multinomial draw's probabilities add up to 1."""
        if isinstance(self.form, MultinomialCells):
            for chances in arguments[1]:
                sums = np.bincount(self.form.draws, chances)[self.form.draws]
                is_off = abs(sums - 1) > _SUM_TOLERANCE
                self.rows.refuse(is_off, Targets.NOT_SUMMING_TO_ONE, self.node, total=sums)


def lower_target(
    definitions: Definitions, dynamics: SharedDynamics, index: int, observed: Floats | None = None
) -> Observations:
    """One target's rows and likelihood. `observed` replaces the table's own observations."""
    with at_key("targets", index):
        return _Reader(definitions, dynamics, index).read(observed)


class _Reader:
    """Reads a target. It is lowered for the whole table first, to show which columns a row needs."""

    def __init__(self, definitions: Definitions, dynamics: SharedDynamics, index: int) -> None:
        self.index = index
        self.entry = entry = definitions.spec.targets[index]
        self.key = key = ("targets", index)
        if (entry.model is None) == (entry.log_likelihood is None):
            raise InputError(Targets.MODEL_OR_LIKELIHOOD())
        with at_key(*key, "data"):
            table = None if entry.data is None else table_named(definitions.tables, entry.data)
            if table is not None and not len(table):
                raise InputError(Targets.NO_ROWS(table=table.name))
        self.rows = Rows(definitions, table)
        self.scope = Lowerer(self.rows, dynamics)
        self.nodes = {
            field: parse(text, (*key, field))
            for field in ("where", "weights", "log_likelihood", *_OF_LIFETIMES)
            if (text := getattr(entry, field)) is not None
        }
        sides = None if entry.model is None else parse_model(entry.model, (*key, "model"))
        self.left, self.right = sides or (None, self.nodes["log_likelihood"])
        self.observing = observing = replace(self.scope, observing=True)
        columns = {field: node for field, node in self.nodes.items() if field in _OF_COLUMNS}
        columns |= {"left": self.left} if self.left else {}
        self.notes: list[Note] = []
        self.ranged = RangedColumn.find(observing, self.left) if self.left else None
        self.looked_back = looked_back_at(
            self.scope, filter(None, [*self.nodes.values(), self.left, self.right])
        )
        self.is_sequence = entry.cumulative or bool(self.looked_back)
        self.columns = {"where": observing.fixed(self.nodes["where"])} if "where" in columns else {}
        self.firsts = self._firsts(entry.add_up) if entry.add_up else np.arange(len(self.rows))
        self.is_added = self.firsts != np.arange(len(self.rows))
        self.is_first = np.zeros(len(self.rows), bool)
        if self.is_sequence:
            self._link_rows()
        self.columns |= {field: observing.fixed(node) for field, node in columns.items()}
        if entry.add_up:
            self._add_up()
        if entry.cumulative:
            self._take_increases()
        self.form = self._form()
        if entry.truncation:
            left = self.columns.get("left", SX(0))
            self.form = truncated(self.scope, self.form, entry.truncation, left, (*key, "truncation"))
        self.time = SX.sym("t")
        self.rows.clocks.append(self.time)
        self.cured = self.scope.lower(self.nodes["cured"]) if "cured" in self.nodes else SX(0)
        self.background = SX(0)
        if background := self.nodes.get("background"):
            self.background = at_time(self.scope, self.time, background).lower(background)
        self.floor = SX(0)
        if floor := self.nodes.get("floor"):
            self.floor = at_time(self.scope, self.time, floor).fixed(floor)
        if entry.by is not None:
            if not (self.is_sequence or self.form.name == "multinomial"):
                raise needless(Targets.ONLY_FOR_MULTINOMIAL(), Place((*key, "by")))
            self.columns["by"] = self._level_of_each_row(entry.by)
        if self.ranged:
            self._check_ranges(self.ranged)

    def read(self, observed: Floats | None) -> Observations:
        lacking, once = self._choose_rows(), None
        self._order_with_jumps()
        if "weights" in self.columns:
            weights = self._weights()
            self._note(Notes.NO_WEIGHT(), weights == 0)
            self.rows = self.rows.take(np.flatnonzero(weights))
            once = replace(self._likelihood(None)[2], weight=self.columns["weights"])
            self.rows = self.rows.take(np.repeat(np.arange(len(self.rows)), weights[weights > 0]))
        rows, right, (form, values, term) = self.rows, self.right, self._likelihood(observed)
        named = right.positional[0] if isinstance(right, Call) and isinstance(form, Within) else self.left
        return Observations(
            index=self.index,
            entry=self.entry,
            node=right,
            label=named.text if named else "",
            rows=rows,
            left_out=lacking,
            form=form,
            observed=values,
            term=term,
            summed=once if once and observed is None else term,
            notes=tuple(self.notes),
        )

    def _check_ranges(self, ranged: RangedColumn) -> None:
        """Raises unless each range stands for an observation that has a distribution to itself."""
        others = [column for field, column in self.columns.items() if field != "left"]
        can_censor = isinstance(self.form, Distributed) and self.form.name != "multinomial"
        can_censor &= not self.entry.cumulative and self.nodes.keys().isdisjoint(_OF_LIFETIMES)
        looks_back = any(ranged.is_in(self.observing.fixed(node)) for node in self.looked_back)
        if not ranged.is_in(self.columns["left"]):
            self.ranged, can_censor = None, True
        if looks_back or not can_censor or ranged.is_in(*others, *self.form.arguments):
            ranged.refuse()

    def _note(self, reason: Message, which: Booleans) -> None:
        if self.rows.table is not None and which.any():
            self.notes += left_out(reason, self.rows.table.lines[self.rows.positions[which]])

    def _passes(self) -> Booleans:
        where = self.nodes.get("where")
        return self.scope.passing(where) if where else np.ones(len(self.rows), bool)

    def _series(self) -> list[Floats]:
        """Each row's trajectory, stratum and level of `by`, as far as it has them."""
        definitions, by = self.rows.definitions, self.entry.by
        levels = [
            self.scope.own_level(each) for each in (definitions.trajectories, definitions.strata) if each
        ]
        levels += [self._level_of_each_row(by)] if by else []
        return self.rows.evaluate_each([level for level in levels if level is not None])

    def _firsts(self, *columns: str) -> Integers:
        """For each row that passes `where`, the first of its series with the same values in these columns."""
        if (table := self.rows.table) is None:
            raise InputError(Targets.NEEDS_DATA(entry="add_up"))
        codes = np.array([table.labels(header_of(table, column))[0] for column in columns])
        keys = np.array([*np.where(codes < 0, np.nan, codes), *self._series()])
        firsts = np.arange(len(self.rows))
        kept = firsts[self._passes() & ~np.isnan(keys).any(axis=0)]
        _, first, group = np.unique(keys[:, kept], axis=1, return_index=True, return_inverse=True)
        firsts[kept] = kept[first][group]
        return firsts

    def _add_up(self) -> None:
        """Gives each first row its group's sum, which is missing if any part is."""
        if self.left is None or not self.nodes.keys().isdisjoint(("weights", *_OF_LIFETIMES)):
            raise needless(
                Targets.NOT_FOR_DISTRIBUTION(entry="add_up"), Place(("targets", self.index, "add_up"))
            )
        if self.ranged:
            self.ranged.refuse()
        self._refuse_new_levels(self._passes())
        self._refuse_repeats()
        parts = self.rows.evaluate(self.columns["left"])[0]
        others = np.bincount(self.firsts, np.where(self.is_added, parts, 0), len(parts))
        others = np.where(self._lacks_parts(), np.nan, others)
        self.columns["left"] += self.rows.add(others.astype(float))

    def _lacks_parts(self) -> Booleans:
        """Whether each sum is to be left out for having fewer rows than others. Asks, unless that is set."""
        counts, choice = np.bincount(self.firsts, minlength=len(self.rows)), self.entry.absent_parts
        is_short = self._passes() & ~self.is_added & (counts < counts.max())
        for row in np.flatnonzero(is_short & (choice is None))[:1]:
            text = Targets.FEWER_PARTS(count=int(counts[row]), most=int(counts.max()))
            error, key = self.rows.error(row, text, self.right), (*self.key, "absent_parts")
            answers = (Targets.PARTS_ARE_ZERO(), "zero"), (Targets.LEAVE_SUMS_OUT(), "missing")
            remedies = (Remedy(words, {key: answer}) for words, answer in answers)
            raise Remediable(error.message, error.place, *remedies)
        return np.asarray(is_short & (choice == "missing"))

    def _link_rows(self) -> None:
        """Finds the row before each, among those that pass `where` and have what is looked back at."""
        rows, entry, observing = self.rows, self.entry, self.observing
        if rows.table is None or (entry.cumulative and self.left is None):
            message = Targets.NEEDS_DATA if rows.table is None else Targets.NOT_FOR_DISTRIBUTION
            raise InputError(message(entry="cumulative" if entry.cumulative else "previous"))
        wanted = self.looked_back + ([self.left] if entry.cumulative and self.left else [])
        among = rows.complete([observing.fixed(node) for node in wanted])
        among &= self._passes() & ~np.isin(self.firsts, self.firsts[~among]) & ~self.is_added
        series = self._series()
        rows.refuse(among & np.isnan(series).any(axis=0), Targets.NO_SERIES, self.right)
        rows.before = rows_before(observing, self.right, among, series)
        if (rows.before < 0).all():
            raise self.right.error(Targets.NO_SECOND_ROW())
        self.is_first = among & (rows.before < 0)

    def _take_increases(self) -> None:
        rows, before = self.rows, self.rows.before
        assert before is not None
        totals = rows.evaluate(self.columns["left"])[0]
        self.columns["left"] -= rows.add(np.where(before < 0, np.nan, totals[before]))

    def _order_with_jumps(self) -> None:
        rows, told = self.rows, self.entry.at_jumps
        if told or rows.definitions.is_from_first_release:
            rows.is_before_jumps = SX(told == "before")
            return
        is_before = listed_before_doses(rows, rows.readings_in(*self.form.arguments), self.key)
        if is_before.any():
            rows.is_before_jumps = rows.add(is_before.astype(float))

    def _weights(self) -> Integers:
        node, weights = self.nodes["weights"], self.rows.evaluate(self.columns["weights"])[0]
        if self.form.name == "multinomial" or self.is_sequence:
            raise needless(Targets.NOT_FOR_DISTRIBUTION(entry="weights"), node.place)
        is_whole = (weights >= 0) & (weights == np.floor(weights))
        self.rows.refuse(~is_whole, Targets.BAD_WEIGHT, node, value=weights)
        if not weights.any():
            raise node.error(Targets.ALL_WEIGHTS_ZERO())
        with at_key(*self.key, "weights"):
            check_limit(Usage.WEIGHTED_ROWS, weights.sum())
        return np.asarray(weights, np.int64)

    def _likelihood(self, observed: Floats | None) -> tuple[Form, Floats, Term]:
        rows, form = self.rows, self.form
        given = rows.evaluate(self.columns.get("left", SX(np.nan)))[0]
        if isinstance(form, Within | Estimate):
            lower, upper = self._interval(form, given)
            given = (lower + upper) / 2 if isinstance(form, Within) else given
        values = given if observed is None else observed
        if isinstance(form, Distributed):
            form, values = self._distributed(form, given, observed)
        return form, values, Term(rows, [form.log_likelihood(rows.add(values))], form.information())

    def _form(self) -> Form:
        scope, right = self.scope, self.right
        name = right.function.name if isinstance(right, Call) and self.entry.model else ""
        if self.entry.model and (self.left is None) != (name == "within"):
            raise right.error((Targets.NEEDS_TILDE if self.left is None else Targets.WITHIN_STANDS_ALONE)())
        form: Form
        if self.entry.model is None:
            form = Custom("", (scope.lower(right),))
        elif isinstance(right, Call) and name == "exact":
            form = Exact(name, (scope.lower(arguments_of(right, "x")["x"]),))
        elif isinstance(right, Call) and name in ("estimate", "within"):
            given = arguments_of(
                right, "x", "lower", "upper", optional=("scale",) if name == "estimate" else ()
            )
            ends = (self.observing.fixed(given[end]) for end in ("lower", "upper"))
            arguments = (scope.lower(given["x"]), *ends)
            scale = choice_in(given.get("scale"), ("identity", "log", "logit"), Targets.UNKNOWN_SCALE())
            form = Estimate(name, arguments, scale) if name == "estimate" else Within(name, arguments)
        else:
            form = Distributed(name, scope.distribution(right)[1])
        for field in _OF_LIFETIMES:
            if field in self.nodes and (not isinstance(form, Distributed) or name == "multinomial"):
                raise needless(Targets.NOT_FOR_DISTRIBUTION(entry=field), self.nodes[field].place)
        return form

    def _level_of_each_row(self, column: str) -> SX:
        with at_key(*self.key, "by"):
            if (table := self.rows.table) is None:
                raise InputError(Targets.NEEDS_DATA(entry="by"))
            source = OwnColumn(table, header_of(table, column), self.rows)
            return source.level_among(Levels(table, source.header))

    def _choose_rows(self) -> int:
        """Keeps the rows that pass `where` and lack nothing. Returns how many lacked something."""
        rows, columns = self.rows, dict(self.columns)
        wanted = np.ones(len(rows), bool)
        if "where" in columns:
            wanted = ~rows.complete([columns["where"]]) | self.observing.passing(self.nodes["where"])
            self._note(Notes.FAILS_WHERE(where=self.nodes["where"].text), ~wanted)
        if self.entry.add_up:
            self._note_sums(self.entry.add_up)
        else:  # The parts of a sum were checked before they were added.
            self._refuse_repeats()
        wanted &= ~self.is_added
        if self.entry.consecutive:
            kept = np.flatnonzero(self._passes() & ~self.is_added)
            series = [each[kept] for each in self._series()]
            check_consecutive(rows.take(kept), series, self.key)
        self._note(Notes.STARTS_COUNT(), wanted & self.is_first)
        wanted &= ~self.is_first
        usable = np.ones(len(rows), bool)
        if "until" in columns:
            # An interval may lack either end, but not both.
            usable = rows.complete([columns.pop("left")]) | rows.complete([columns.pop("until")])
        needed = [*columns.values(), *self.form.arguments, self.cured, self.background]
        usable &= rows.complete(needed)
        if not (wanted & usable).any():
            lacking = {
                column.header for column in rows.columns.values() if np.isnan(column.values[wanted]).any()
            }
            raise self.right.error(Targets.NO_COMPLETE_ROWS(columns=", ".join(sorted(lacking - {""}))))
        if (unexplained := wanted & ~usable).any():
            for column in rows.columns_in(*self.columns.values(), *needed).values():
                if rows.table is not None and column.header in rows.table.columns:
                    lacks = unexplained & rows.table.missing(column.header) & np.isnan(column.values)
                    self._note(Notes.LACKS_VALUE(column=column.header), lacks)
                    unexplained &= ~lacks
            sums_lack = Notes.LACKS_VALUE(column=self.left.text) if self.entry.add_up and self.left else None
            self._note(sums_lack or Notes.STARTS_COUNT(), unexplained)
        if not (wanted & usable).all():
            self.rows = rows.take(np.flatnonzero(wanted & usable))
        self.rows.check_labels()
        self._refuse_new_levels(np.ones(len(self.rows), bool))
        return int((wanted & ~usable).sum())

    def _note_sums(self, column: str) -> None:
        """Lists the rows that were added to others, and raises if the model would tell them apart."""
        rows = self.rows
        for used in rows.columns_in(*self.form.arguments).values():
            differs = abs(used.values - used.values[self.firsts]) > 0
            rows.refuse(differs, Targets.ADDED_ROWS_DIFFER, self.right, column=used.header)
        if rows.table is not None and self.is_added.any():
            self.notes.append(Note(Notes.ADDED_UP(column=column), lines=rows.table.lines[self.is_added]))

    def _refuse_repeats(self) -> None:
        column, table, key = self.entry.unique, self.rows.table, (*self.key, "unique")
        if column and table is not None and table.find(column):
            parts = list(filter(table.find, self.entry.levels)) if self.entry.add_up else []
            is_repeat = self._firsts(column, *parts) != np.arange(len(self.rows))
            words = Targets.REPEATED_PART if parts else Targets.REPEATED_KEY
            for row in np.flatnonzero(is_repeat if parts else is_repeat & ~self.is_added)[:1]:
                error = self.rows.error(row, words(column=column), self.right)
                raise Remediable(error.message, error.place, Remedy(Targets.ALLOW_REPEATS(), {key: None}))

    def _refuse_new_levels(self, among: Booleans) -> None:
        """A label that is not in `levels` would count as the reference level, or join a sum, unseen."""
        rows, table = self.rows, self.rows.table
        used = {column.header for column in rows.columns.values()}
        for name, known in self.entry.levels.items():
            if table is None or (header := table.find(name)) is None:
                continue
            if header not in used and not self.entry.add_up:
                continue
            codes, labels = table.labels(header)
            new = {*range(len(labels))} - {table.code_of(header, label) for label in known}
            for row in np.flatnonzero(np.isin(codes[rows.positions], list(new)) & among)[:1]:
                label, key = labels[codes[rows.positions[row]]], (*self.key, "levels", name)
                error = rows.error(row, Naming.NEW_LEVEL(label=label, column=header, known=", ".join(known)))
                remedy = Remedy(Naming.ALLOW_LEVEL(label=label), {key: [*known, label]})
                raise Remediable(error.message, replace(error.place, key=key), remedy)

    def _interval(self, form: Within | Estimate, observed: Floats) -> tuple[Floats, Floats]:
        lower, upper = self.rows.evaluate(*form.arguments[1:])
        sound = lower <= upper
        if isinstance(form, Estimate):
            sound = (lower < upper) & np.isfinite(form.scaled(upper) - form.scaled(lower))
            self._refuse_impossible(np.isfinite(form.scaled(observed)), observed)
        self.rows.refuse(~sound, Targets.INTERVAL_OUT_OF_ORDER, self.right, lower=lower, upper=upper)
        return lower, upper

    def _distributed(self, form: Distributed, given: Floats, observed: Floats | None) -> tuple[Form, Floats]:
        rows, values = self.rows, given if observed is None else observed
        if form.name == "multinomial":
            by = rows.evaluate(self.columns["by"])[0] if "by" in self.columns else np.zeros(len(rows))
            draws = np.unique(by, return_inverse=True)[1]
            totals, cells = (
                rows.add(np.bincount(draws, weights)[draws].astype(float)) for weights in (values, None)
            )
            form = MultinomialCells(form.name, (totals, *form.arguments), draws, cells)
        known = [rows.evaluate(value)[0] if rows.is_fixed(value) else np.nan for value in form.arguments]
        if form.name in SPLINES:
            knots = np.array(np.broadcast_arrays(0, *known[len(SPLINES[form.name].coefficients) :]))
            if (np.diff(knots, axis=0) <= 0).any():
                raise self.right.error(Says.KNOTS_NOT_TIMES())
        if self.nodes.keys().isdisjoint(_OF_LIFETIMES):
            if self.ranged:
                form, values = self.ranged.censored(form, rows, self.columns["left"], given, observed)
            possible = form.family.can_produce(values, *map(np.asarray, known))
            if isinstance(form, Censored):
                possible = np.where(form.is_hidden, np.less_equal(*form.limits(values)), possible)
            self._refuse_impossible(possible, values)
            return form, values
        follow_up = self._follow_up(given)
        if observed is not None:
            # New times are censored where the old ones were, and otherwise at the end of the study.
            ends = np.where(np.isinf(follow_up.until), follow_up.after, np.nanmax(given))
            follow_up = FollowUp(
                np.minimum(observed, ends), np.where(observed > ends, np.inf, observed), follow_up.entry
            )
        least = form.family.widest_support[0]
        values = np.where(
            np.isfinite(follow_up.after), follow_up.after, least if np.isfinite(least) else follow_up.until
        )
        possible = form.family.can_produce(values, *map(np.asarray, known))
        self._refuse_impossible(
            np.where(follow_up.seen, possible, (values >= least) & (follow_up.until > least)), values
        )
        if "background" in self.nodes:
            if not (np.isinf(follow_up.until) | (follow_up.seen == 1)).all():
                raise self.nodes["background"].error(Targets.BACKGROUND_WITH_INTERVALS())
            at_events = rows.take(np.flatnonzero(follow_up.seen))
            at_events.check_series(at_events.add(values[follow_up.seen == 1]))
        arguments = (*form.arguments, self.cured)
        return Lifetime(form.name, arguments, rows, follow_up, self.background, self.time, self.floor), values

    def _follow_up(self, times: Floats) -> FollowUp:
        rows, columns, until = self.rows, self.columns, times
        if "until" in columns:
            until = np.nan_to_num(rows.evaluate(columns["until"])[0], nan=np.inf, posinf=np.inf)
        if "event" in columns:
            until = np.where(rows.truths(columns["event"], self.nodes["event"]), until, np.inf)
        after, node = np.where(np.isnan(times), -np.inf, times), self.left or self.right
        rows.refuse(until < after, Targets.INTERVAL_OUT_OF_ORDER, node, lower=after, upper=until)
        if "entry" not in columns:
            return FollowUp(after, until, None)
        entry, known = rows.evaluate(columns["entry"])[0], np.where(np.isfinite(after), after, until)
        rows.refuse(entry > known, Targets.ENTRY_AFTER_TIME, node, entry=entry, time=known)
        return FollowUp(after, until, entry)

    def _refuse_impossible(self, possible: Booleans, values: Floats) -> None:
        for row in np.flatnonzero(~possible)[:1]:
            node = self.left or self.right
            message = Targets.IMPOSSIBLE_OBSERVATION(
                name=node.text, value=values[row], distribution=self.form.name
            )
            if self.entry.cumulative and values[row] < 0:
                message = Targets.TOTAL_FALLS(name=node.text, fall=-values[row], distribution=self.form.name)
            raise self.rows.error(row, message, node)
