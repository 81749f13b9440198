"""What is said about a file that cannot be read, or whose cells could mean two things."""

from collections.abc import Mapping

from engine.messages import Catalogue, InputError, Message, Place
from engine.tables.schema import DataEntry


class Ambiguous(InputError):
    """A data file that can be read in several ways, until a setting in its table's entry says which."""

    def __init__(
        self,
        message: Message,
        place: Place,
        table: str,
        setting: str,
        choices: Mapping[str, Message] | Mapping[bool, Message],
        column: str | None = None,
    ) -> None:
        super().__init__(message, place)
        self.table = table
        self.setting = setting
        self.choices = choices
        """Each value of the setting, and what it would mean."""
        self.column = column
        """The column whose setting it is, if it is not the whole table's."""

    def answer(self, entry: DataEntry, choice: str | bool) -> dict[str, object]:
        """The settings of the table's entry that say so."""
        settings = {self.setting: choice}
        return {**settings} if self.column is None else entry.column_settings(self.column, **settings)


class Files(Catalogue):
    NO_SUCH_FILE = "There is no file “{file}” in {folder}. {hint}"
    UNREADABLE_FILE = "“{file}” cannot be read: {reason}. If another program has it open, close it there."
    FILE_TOO_LARGE = "“{file}” holds {size:,.0f} MB. The most that can be read is {limit:,.0f} MB."
    TOO_MANY_COLUMNS = "“{file}” has {count:,} columns. The most that can be read is {limit:,}."
    TOO_MANY_ROWS = "“{file}” has {count:,} rows. The most that can be read is {limit:,}."
    TOO_MANY_CELLS = (
        "“{file}” reaches over {rows:,} rows and {columns:,} columns. The most that can be read is {limit:,} "
        "cells. If the table is smaller than that, delete any stray cell far beyond it."
    )
    UNPACKS_TOO_FAR = (
        "“{file}” would unpack to {size:,.0f} MB, and the most for a file of its size is {limit:,.0f} MB. "
        "Save the sheet that you need as CSV."
    )
    NOT_TEXT = "“{file}” is not a text file or an xlsx, xls or ods spreadsheet. Save it as CSV (UTF-8)."
    WRONG_ENCODING = (
        "“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or give its encoding "
        'under [data], such as encoding = "cp1250".',
        "“{file}” cannot be read in the encoding “{encoding}”. Save it as UTF-8, or choose another "
        "“Alphabet”.",
    )
    BROKEN_SPREADSHEET = "“{file}” cannot be opened as a spreadsheet: it is damaged, or has a password."
    BROKEN_STATISTICAL = "“{file}” cannot be opened as a file of Stata, SPSS or SAS: {reason}"
    NOTHING_ACROSS = (
        "“{file}” has no columns that are named by dates or years. Remove `across`.",
        "“{file}” has no columns that are named by dates or years. Choose “automatic” under “Dates across”.",
    )
    DOUBTFUL_HEADING = (
        "The heading “{heading}” in “{file}” begins like the dates beside it, but is not a date. "
        "Write it as they are written, or begin it with a word if its column is not one of them."
    )
    NO_SUCH_COLUMN = "A setting is for the column “{column}”, which “{file}” does not have. {hint}"
    USE_SHEET = "Read the sheet “{sheet}”"
    OTHER_SHEET = "The sheet “{old}” was being read, and now “{new}” comes first."
    MOVED_COLUMN = (
        "“{column}” has no name in the file and is known by its place, but the number of columns has changed."
    )
    NO_SUCH_SHEET = "“{file}” has no sheet called “{sheet}”. {hint}"
    NO_ROWS = "“{file}” has no rows of data."
    NO_SUCH_HEADER = (
        "“{file}” has no column names on line {line}. Correct or remove `header`.",
        "“{file}” has no column names on line {line}. Choose another line under “Column names”.",
    )
    UNEVEN_ROW = (
        "Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put "
        "quotes around any cell that holds the separator, and write NA for a missing value. If the table "
        "is misread, give `separator` or `header` in its entry under [data].",
        "Line {line} of “{file}” has {found} cells, but the header on line {header} has {expected}. Put "
        "quotes around any cell that holds the separator, and write NA for a missing value. If the table "
        "is misread, change “Separator” or “Column names”.",
    )
    OPEN_QUOTE = "A quotation mark on line {line} of “{file}” is not closed where its cell ends."

    def error(self, file: str, **arguments: str | float | Message) -> InputError:
        """The mistake, placed in this file, and on the `line` that the sentence names."""
        line = arguments.get("line")
        place = Place(file=file, line=line if isinstance(line, int) else None)
        return InputError(self(file=file, **arguments), place)


class Cells(Catalogue):
    CELL = "“{value}” in the column “{column}”, on line {line} of “{file}”,"
    NOT_A_NUMBER = "{cell} is not a number. Correct it, or write NA if the value is missing."
    NOT_A_DATE = "{cell} is not a date. Write it like 2020-03-25, or write NA if it is missing."
    NOT_YES_OR_NO = "{cell} is neither “{yes}” nor “{no}”. Correct it, or write NA if the value is missing."
    OTHER_DECIMAL_MARK = "{cell} does not fit the column's decimal mark, which is “{mark}”. Correct it."
    OTHER_DATE_ORDER = (
        "{cell} has its day and month in another order than the column. Write it like 2020-03-25."
    )
    NOT_A_PERCENTAGE = "{cell} has no % sign, but other cells of the column have. Write them all one way."
    TEXT_COLUMN = (
        "{cell} is text, where a number is needed. "
        "To use a column of labels, compare it with one: {column} == '{value}'."
    )
    PERHAPS_HEADER = (
        "{problem} If that line names the columns, give header = {line} under [data].",
        "{problem} If that line names the columns, choose line {line} under “Column names”.",
    )
    REPEATED_HEADER = "“{file}” has more than one column called “{column}”. Give each its own name."
    AMBIGUOUS_NUMBER = (
        "{cell} could be {point} or {comma}. "
        'Give the decimal mark, "." or ",", under [data]: {table} = {{ file = "{file}", decimal = "," }}'
    )
    AMBIGUOUS_DATE = (
        "{cell} could be {day_first} or {month_first}. "
        'Give the order, "dmy" or "mdy", under [data]: {table} = {{ file = "{file}", date_order = "dmy" }}'
    )
    AMBIGUOUS_CASE = (
        "{cell} differs from “{other}” only in letter case. "
        'Say whether to "ignore" or "keep" the difference, under [data]: '
        '{table} = {{ file = "{file}", letter_case = "ignore" }}'
    )
    AMBIGUOUS_COLUMN = (
        "{cell} can be read in more than one way. {choices} Say which under [data]: "
        '{table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}'
    )
    HEADING = "The heading “{value}” in “{file}”"
    AMBIGUOUS_HEADING = (
        "{cell} could be a spreadsheet's number for the day {day}. Say whether the columns are dates, true "
        'or false, under [data]: {table} = {{ file = "{file}", across = true }}'
    )
    NAMES_A_COLUMN = "“{value}” is only the name of a column"
    YEARS_IN_USE = "“{column}” takes its years from “{years}”. First choose another way to read it."
    CHOICE = "{before} With {setting} = {value}: {meaning}."
    THE_NUMBER = "that number"
    THE_WEEK = "the week that begins on {day}"
    THE_MONTH = "the month that begins on {day}"
    YEARS_RUN = "The years run from {first} to {last}"
    IS_A_LABEL = "“{value}” is a label"
    IS_MISSING = "“{value}” is a missing value"
    RISING = "The next level is the higher one, from “{first}” to “{last}”"
    AS_LISTED = "The next level is that of the next row, from “{first}” to “{last}”"
    ONLY_A_RANGE = (
        "{cell} gives only a range. That can be fitted as an observation, on the left of ~, "
        "but here a number is needed. {choices} Type a value, or say which under [data]: "
        '{table} = {{ file = "{file}", columns = {{ {key} = {{ {setting} = {example} }} }} }}'
    )
    NO_LIMIT = (
        "{cell} does not say what the limit is. Write it like <0.1, or give the column's `limit`, which "
        "the Data page calls “Limit of measurement”.",
        "{cell} does not say what the limit is. Write it like <0.1, or give the column's “Limit of "
        "measurement”.",
    )
    MEANS = "“{value}” means {meaning}"
    SAME_LABEL = "“{value}” and “{other}” are the same"
    DIFFERENT_LABELS = "“{value}” and “{other}” are different"
