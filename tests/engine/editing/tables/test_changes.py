"""An edit changes the cell that was edited, and no other."""

import random
from datetime import date, timedelta

import numpy as np
import pytest

from engine.editing.files.saving import save
from engine.editing.tables import changes
from engine.messages import InputError
from engine.project.project import read_project

EPOCH = date(1970, 1, 1)
SEMICOLONS = "id;dose;y\n1;0,5;1.286\n2;1,5;2.450\n3;2;<100\n4;3;3.100\n5;4;950\n"


def typed(project, row, column, *cells):
    return changes.with_cells(project, "d", row, column, [cells])(project)


def meanings(table, header):
    """What each cell means, or the code of why that cannot be said."""
    column = table.parts[header]
    try:
        if column.kind == "text" or header.startswith(("id", "age", "plot")):
            codes, levels = column.labels
            return [levels[code] if code >= 0 else None for code in codes]
        ranges = column.ranges
        values = zip(*((ranges.lower, ranges.upper) if ranges else (column.values,) * 2), strict=True)
        return [None if np.isnan(low) else low if low == high else (low, high) for low, high in values]
    except InputError as error:
        return error.message.code


def generated_columns(rng, rows, mark):
    """Each with its cells, their meanings, and what a user might type with its meaning."""
    group = "." if mark == "," else ","

    def column(make, *typing):
        pairs = [make(row) if row < 3 or rng.random() > 0.15 else ("", None) for row in range(rows)]
        return [cell for cell, _ in pairs], [meaning for _, meaning in pairs], [*typing, ("", None)]

    def thousands(row):
        n = rng.randint(1000, 9999)
        return ("<100", (-np.inf, 100)) if row == 1 else (f"{n:,}".replace(",", group), n)

    def decimals(row):
        text = "0.5" if row == 0 else f"{rng.uniform(1, 9):.3f}"
        return text.replace(".", mark), float(text)

    def dated(form, first, days):
        def make(row):
            day = first + timedelta([0, days, days // 2][row] if row < 3 else rng.randint(0, days))
            return day.strftime(form), (day - EPOCH).days

        return column(make, ("1999-02-03", (date(1999, 2, 3) - EPOCH).days))

    def week(row):
        number = 13 if row == 0 else rng.randint(1, 12)
        return f"2021-{number:02}", (date.fromisocalendar(2021, number, 1) - EPOCH).days

    def labels(*levels):
        return lambda row: (levels[row] if row < 3 else rng.choice(levels),) * 2

    numbers = [("100", 100), ("2.75", 2.75), ("0,25", 0.25), ("3.125", 3.125), ("<0.5", (-np.inf, 0.5))]
    return {
        "dose": column(decimals, *numbers),
        "load": column(thousands, *numbers),
        "count": column(lambda _: (str(n := rng.randint(0, 50)), n), *numbers),
        "share": column(lambda _: (f"{(n := rng.randint(1, 99))}%", n / 100), ("18%", 0.18)),
        "seen": dated(rng.choice(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y"]), date(2020, 3, 1), 12),
        "born": dated("%d %b %y", date(1950, 1, 20), 9000),
        "week": column(week, ("2021-W20", (date(2021, 5, 17) - EPOCH).days)),
        "code": column(labels("ZA", "NA", "BW"), ("ZM", "ZM"), ("XY", "XY"), ("Chad", "Chad")),
        "plot": column(labels("1.1", "1.2", "1.10"), ("1.20", "1.20")),
        "test": column(labels("+", "-", "-"), ("-", "-")),
        "id": column(labels("007", "12", "07"), ("08", "08")),
        "age": column(labels("0", "1-4", "5-9"), ("85+", "85+"), ("2", "2")),
        "ill": column(lambda row: [("Y", 1), ("N", 0)][row % 2], ("Y", 1)),
        "note": column(
            labels("none", "mild", "see the lab book"), ("# not done yet at all", "# not done yet at all")
        ),
    }


@pytest.mark.parametrize("seed", range(40))
def test_edits_of_generated_tables_leave_every_other_value_alone(seed, project_of, tmp_path):
    rng = random.Random(seed)
    mark, rows = rng.choice(".,"), rng.randint(4, 9)
    made = generated_columns(rng, rows, mark)
    headers = ["dose", *rng.sample(sorted(made.keys() - {"dose", "plot" * (mark == ",")}), 5)]
    rng.shuffle(headers)
    lines = [headers, *zip(*(made[header][0] for header in headers), strict=True)]
    lines = [[*line, "row" if place == 0 else str(place)] for place, line in enumerate(lines)]
    separator = ";" if mark == "," else rng.choice(",\t")
    project = saved = project_of(d="".join(separator.join(f'"{c}"' for c in line) + "\n" for line in lines))
    expected = {header: made[header][1] for header in headers}
    typing = {header: made[header][2] for header in headers}
    for step in range(9):
        assert {header: meanings(project.tables["d"], header) for header in expected} == expected
        header, count = rng.choice([*expected]), len(project.tables["d"])
        row, action = rng.randrange(count), rng.choice(["type", "type", "add", "delete", "delete", "other"])
        # A column with no other value has no way of reading to keep.
        if any(all(value is None for value in cells[:row] + cells[row + 1 :]) for cells in expected.values()):
            continue
        if action == "delete":
            project = changes.without_rows(project, "d", [row])(project)
            expected = {each: cells[:row] + cells[row + 1 :] for each, cells in expected.items()}
        elif action == "other" and step % 2:
            project = changes.with_header(project, "d", header, f"{header} date")(project)
            expected[f"{header} date"], typing[f"{header} date"] = expected.pop(header), typing[header]
        elif action == "other" and len(expected) > 1:
            project = changes.without_columns(project, "d", [header])(project)
            del expected[header]
        else:
            if action == "add":
                row, expected = count + 1, {each: [*cells, None, None] for each, cells in expected.items()}
            text, expected[header][row] = rng.choice(typing[header])
            project = typed(project, row, project.tables["d"].columns.index(header), text)
    reopened = read_project(save(project, saved.path, saved).path)
    assert {header: meanings(reopened.tables["d"], header) for header in expected} == expected


def test_correcting_a_limit_or_deleting_its_row_leaves_the_thousands(project_of):
    project = project_of(d=SEMICOLONS)
    assert list(typed(project, 2, 2, "100").tables["d"].numbers("y")) == [1286, 2450, 100, 3100, 950]
    deleted = changes.without_rows(project, "d", [2])(project)
    assert list(deleted.tables["d"].numbers("y")) == [1286, 2450, 3100, 950]


def test_a_mistake_that_is_typed_and_then_corrected_leaves_no_trace(project_of):
    project = project_of(d=SEMICOLONS)
    for row, text in ((2, "oops"), (3, "oops"), (4, "oops"), (2, "1"), (3, "2"), (4, "3")):
        project = typed(project, row, 2, text)
    assert list(project.tables["d"].numbers("y")) == [1286, 2450, 1, 2, 3]


@pytest.mark.parametrize(
    ("cells", "text", "code"),
    [
        ("1,286", "0.5", "ambiguous_number"),
        ("1.286", "0.5", "ambiguous_number"),
        ("03/04/2020", "25/03/2020", "ambiguous_date"),
    ],
)
def test_what_is_typed_elsewhere_answers_no_open_question(cells, text, code, project_of):
    project = typed(project_of(d=f"a;b\n{cells};\n{cells};\n"), 0, 1, text)
    assert meanings(project.tables["d"], "a") == code


def test_the_answer_to_a_question_changes_no_cell_that_was_typed(project_of):
    project = typed(project_of(d="a;b\n1,286;1\n2,500;2\n"), 0, 1, "1.125")
    entry = project.spec.data["d"].model_copy(update={"decimal": ","})
    table = changes.read("d", entry, project.tables["d"].content)
    assert (table.numbers("a")[0], table.numbers("b")[0]) == (1.286, 1.125)


def test_a_percentage_is_typed_as_its_column_writes_them(project_of):
    project = project_of(d="a,b,c\n12%,0.12,12\n15%,0.15,15\n")
    assert [
        typed(project, 0, place, "18%").tables["d"].numbers(name)[0] for place, name in enumerate("ab")
    ] == [0.18] * 2
    for place, text in ((0, "18"), (2, "18%")):
        with pytest.raises(InputError, match="unclear"):
            typed(project, 0, place, text)


@pytest.mark.parametrize(("before", "after"), [("0", "5"), ("7", "0")])
def test_typing_over_or_adding_a_zero_leaves_what_a_suppressed_count_may_be(project_of, before, after):
    project = project_of(d=f"week,y\n1,{before}\n2,<5\n3,6\n4,9\n")
    assert typed(project, 0, 1, after).tables["d"].ranges("y").hides_zero == (before != "0")
