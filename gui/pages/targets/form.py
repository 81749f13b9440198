"""All of the targets."""

from functools import partial

from engine.editing.targets import CENSORING, new_target
from engine.messages import Key
from gui.forms.controls import adder, menu_button
from gui.forms.form import ProjectForm
from gui.forms.pager import Pager
from gui.pages.targets.card import TargetCard
from gui.pages.targets.drafts import TargetDrafts
from gui.pages.targets.reporting import reporting_shape
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import label, row

CARDS_AT_ONCE = 10


class TargetsForm(ProjectForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._drafts = TargetDrafts(self)
        self._pager = Pager(self, lambda: range(len(self.spec.targets)), CARDS_AT_ONCE)

    def focus(self, key: Key) -> None:
        self._pager.reveal(key[:2])
        super().focus(key)

    def shape(self) -> object:
        cards = []
        for index in self._pager.shown:
            entry, answers = self.spec.targets[index], self._drafts.answers(index)
            given = [
                bool(getattr(entry, field))
                for field in ("where", "by", "add_up", "weights", "at_jumps", *CENSORING)
            ]
            finer = None if index in self._drafts.opened else (given, bool(answers.output.share))
            period = answers.output.counts, answers.output.stamp == "since"
            cards.append(
                (
                    answers.choice,
                    period,
                    entry.data,
                    entry.cumulative,
                    finer,
                    reporting_shape(self.project, index),
                )
            )
        return (
            cards,
            self._pager.shown,
            len(self.spec.targets),
            dict(self.project.tables),
            not (self.spec.dynamics or self.spec.simulator),
        )

    def fill(self) -> None:
        if not self.spec.targets:
            words = tr(
                "A target is what the model should agree with: a column of data, or a published figure."
            )
            self.add(label(words, "muted", wrap=True))
        for index in self._pager.fill():
            self.add(TargetCard(self, self._drafts, index).widget)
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
        self._drafts.forget(index)
        self.add_entry(("targets", index), new_target(data))
        self.focus(("targets", index, "kind" if data else "observed"))
