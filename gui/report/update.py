"""The report's part on what changed since the run that an update started from."""

from collections.abc import Iterator

from engine.runs.run import Run
from engine.runs.updates import what_changed
from gui.charts.update import estimates_sheet, new_rows_chart, rows_sheet
from gui.report.blocks import Block, Figure, Paragraph, Tabular
from gui.text import say, tr

MOST_ROWS = 40
"""About a page. The run's folder has them all."""


def update_blocks(run: Run) -> Iterator[Block]:
    if (earlier := run.request.earlier) is None:
        return
    yield Paragraph(" ".join(map(say, what_changed(run))))
    yield Tabular(tr("Estimates before and now"), estimates_sheet(run))
    if (chart := new_rows_chart(run)).panels:
        yield Figure(chart.title, chart, height=0.37)
    if earlier.rows is not None and len(earlier.rows):
        note = tr("The first {count} rows.").format(count=MOST_ROWS) * (len(earlier.rows) > MOST_ROWS)
        yield Tabular(tr("Rows that differ"), rows_sheet(run, MOST_ROWS), note)
