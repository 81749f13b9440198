"""How a table's file is read. Each setting is found from the file unless the user gives it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.tables.schema import DataEntry
from gui.forms.controls import Choice, Options, Words, ask, named, questions
from gui.text import tr

HEADER_LINES = 30
"""How many lines are offered as the one that names the columns."""


class ReadingForm(QWidget):
    chosen = Signal(dict)
    """A setting and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = questions()
        self._choices: dict[str, Choice] = {}
        auto = {None: tr("automatic")}
        lines = {line: tr("line {line}").format(line=line) for line in range(1, HEADER_LINES + 1)}
        self._add("sheet", tr("Sheet"), {}, tr("The sheet of the workbook that holds the table."))
        self._add(
            "header",
            tr("Column names"),
            {**auto, 0: tr("none"), **lines},
            tr("The line that names the columns."),
        )
        separators = {
            ",": tr("comma"),
            ";": tr("semicolon"),
            "tab": tr("tab"),
            "space": tr("spaces"),
            "|": tr("bar"),
        }
        self._add(
            "separator",
            tr("Separator"),
            {**auto, **separators, "none": tr("one column")},
            tr("What stands between the cells of a row."),
        )
        marks = {".": tr("point: 1.5"), ",": tr("comma: 1,5")}
        self._add("decimal", tr("Decimal mark"), {**auto, **marks}, tr("How the file writes fractions."))
        orders = {"dmy": tr("day, month, year"), "mdy": tr("month, day, year"), "ymd": tr("year, month, day")}
        self._add("date_order", tr("Dates"), {**auto, **orders}, tr("The order of the parts of a date."))
        cases = {"ignore": tr("“M” is “m”"), "keep": tr("“M” is not “m”")}
        self._add(
            "letter_case", tr("Letter case"), {**auto, **cases}, tr("For labels that differ only in case.")
        )
        totals = {"drop": tr("leave it out"), "keep": tr("keep it")}
        self._add("totals", tr("Row of totals"), totals, tr("For a last row that adds up the others."))
        across: Options = {None: tr("automatic"), True: tr("read as rows"), False: tr("keep as columns")}
        self._add(
            "across", tr("Dates across"), across, tr("For a table with a column for each date or year.")
        )
        encodings = {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "cp1252": tr("Western European"),
            "cp1250": tr("Central European"),
            "cp1251": tr("Cyrillic"),
            "cp1253": tr("Greek"),
            "cp1254": tr("Turkish"),
            "cp1256": tr("Arabic"),
            "cp1257": tr("Baltic"),
            "cp1258": tr("Vietnamese"),
            "gb18030": tr("Simplified Chinese"),
            "big5": tr("Traditional Chinese"),
            "cp932": tr("Japanese"),
            "cp949": tr("Korean"),
            "cp874": tr("Thai"),
        }
        self._add(
            "encoding",
            tr("Alphabet"),
            {**auto, **encodings},
            tr("Change this if accented letters look wrong."),
        )
        self._missing = Words(tr("Missing values"), hint=tr("NA, etc."))
        self._missing.editingFinished.connect(self._take_missing)
        ask(
            self._layout,
            self._missing,
            tr("What marks a missing value, such as -99; NA. Part them with semicolons."),
        )
        self.setLayout(self._layout)

    def show_entry(self, entry: DataEntry, sheets: tuple[str, ...]) -> None:
        self._choices["sheet"].offer(named(sheets, "" if entry.sheet else tr("automatic")))
        for setting, choice in self._choices.items():
            choice.select(getattr(entry, setting))
        self._missing.setText("; ".join(entry.missing or ()))
        self._layout.setRowVisible(self._choices["sheet"], bool(sheets))
        for setting in ("separator", "encoding"):
            self._layout.setRowVisible(self._choices[setting], not sheets)

    def _add(self, setting: str, title: str, options: Options, help: str) -> None:
        choice = self._choices[setting] = Choice(title, options, help)
        ask(self._layout, choice.on_choice(lambda: self.chosen.emit({setting: choice.value})))

    def _take_missing(self) -> None:
        if self._missing.isModified():
            self._missing.setModified(False)
            marks = [mark.strip() for mark in self._missing.text().split(";") if mark.strip()]
            self.chosen.emit({"missing": marks or None})
