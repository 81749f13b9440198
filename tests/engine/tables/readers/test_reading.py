"""A file as people save it gives the same table as a clean one."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from engine.tables.readers.reading import read_table
from engine.tables.schema import DataEntry

CLEAN = "group,dose,cases\nA,0.435,3\nB,1.286,8\nA,12.5,26\n"
SAVED = {
    "clean": CLEAN,
    "no last line end": CLEAN.strip(),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "byte-order mark": "\ufeff" + CLEAN,
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons and points": CLEAN.replace(",", ";"),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": 'group,dose,cases\nA,"0,435",3\nB,"1,286",8\nA,"12,5",26\n',
    "bars": CLEAN.replace(",", "|"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces around cells": CLEAN.replace(",", " , ").replace("\n", " \n"),
    "title": "Cases by dose\n" + CLEAN,
    "padded title": "Cases by dose,,\n,,\n" + CLEAN,
    "title with commas": "Cases, by dose, in 2019\n\n" + CLEAN,
    "preamble of figures": "Year,2019,12\nRegion,4,7\n\n" + CLEAN,
    "comments": "# cases, doses, groups\n# exported 2020-01-01\n" + CLEAN,
    "merged heading": ",Measured,\n" + CLEAN,
    "units": CLEAN.replace("cases\n", "cases\n,mg/kg,(people)\n"),
    "units with dashes": CLEAN.replace("cases\n", "cases\n-,$,-\n"),
    "empty rows": "\n\n" + CLEAN.replace("3\n", "3\n,,\n\n").replace("cases\n", "cases\n\n") + ",,\n \n",
    "empty columns": "".join(f",{line.replace(',', ',,', 1)},,\n" for line in CLEAN.split()),
    "trailing commas on data only": "group,dose,cases\nA,0.435,3,\nB,1.286,8,\nA,12.5,26,\n",
    "notes": CLEAN + "\nSource: the county office, 2019\nAll figures are provisional\n",
    "total": CLEAN + "Total,,37\n",
    "write.csv": '"","group","dose","cases"\n"1","A",0.435,3\n"2","B",1.286,8\n"3","A",12.5,26\n',
    "pandas": ",group,dose,cases\n0,A,0.435,3\n1,B,1.286,8\n2,A,12.5,26\n",
    "write.table": '"group" "dose" "cases"\n"1" "A" 0.435 3\n"2" "B" 1.286 8\n"3" "A" 12.5 26\n',
    "aligned": " group   dose cases\n     A  0.435     3\n\n     B  1.286     8  \n     A 12.5      26\n",
    "aligned under a title": "The cases seen at each dose\n" + CLEAN.replace(",", "  "),
    "aligned by tabs": "group\tdose\t\tcases\nA\t0.435\t3\nB\t\t1.286\t8\nA\t12.5\t\t26\n",
    "savetxt": "# " + CLEAN.replace(",", " "),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_saved_file_reads_as_the_clean_one(content, read):
    table = read(content, "cases.txt")
    assert table.columns == ("group", "dose", "cases")
    assert list(table.parts["group"].texts) == ["A", "B", "A"]
    assert list(table.numbers("dose")) == [0.435, 1.286, 12.5]
    assert list(table.numbers("cases")) == [3, 8, 26]


def test_a_decimal_comma_is_not_read_as_thousands(read):
    table = read("a;b\n0,435;2,87\n1,286;4\n")
    assert [*table.numbers("a"), *table.numbers("b")] == [0.435, 1.286, 2.87, 4]


@pytest.mark.parametrize(
    ("encoding", "header", "labels"),
    [
        ("cp1250", "miejscowość", ["Łódź", "Kraków", "Gdańsk"]),
        ("cp1252", "région", ["Île-de-France", "Côte d’Azur", "Ardèche"]),
        ("cp1251", "город", ["Москва", "Казань", "Самара"]),
    ],
)
def test_windows_code_pages_are_decoded(encoding, header, labels, read):
    table = read((f"{header};n\n" + "".join(f"{label};1\n" for label in labels)).encode(encoding))
    assert table.labels(header)[1] == tuple(labels)


def test_vietnamese_tone_marks_are_joined_to_their_letters(read):
    table = read("ti\u0309nh,sô\u0301 ca\nHà Nô\u0323i,3\nĐà Nă\u0303ng,4\nHuê\u0301,5\n".encode("cp1258"))
    assert table.columns == ("tỉnh", "số ca")
    assert table.code_of("tỉnh", "Huế") == 2


def test_the_entry_may_name_the_encoding(read, refusal):
    assert read("é,b\n1,2\n".encode("mac-roman"), encoding="mac-roman").columns == ("é", "b")
    assert "“klingon”" in str(refusal(read, CLEAN, encoding="klingon").message)


@pytest.mark.parametrize("text", ["x\n0,435\n2,5\n", "x\n0.435\n2.5\n", "Weights\n\nx\n0.435\n2.5"])
def test_a_single_pasted_column_stays_whole(text, read):
    assert list(read(text, file="pasted.txt").numbers("x")) == [0.435, 2.5]


def test_pasted_text_reads_back_from_its_file(tmp_path, read):
    pasted = read("body weight\tplace\r\n1,5\tHà Nội\r\n\tNew York\r\n", file="pasted.txt")
    (tmp_path / pasted.file).write_bytes(pasted.content)
    table = read_table("pasted", DataEntry(file=pasted.file), tmp_path)
    assert_array_equal(table.numbers("body weight"), [1.5, np.nan])
    assert list(table.parts["place"].texts) == ["Hà Nội", "New York"]


def test_a_file_with_no_header_keeps_its_first_row(read):
    table = read("0 3\n1 8\n2 26\n", "cases.dat")
    assert table.columns == ("V1", "V2")
    assert list(table.numbers("V2")) == [3, 8, 26]


def test_years_may_name_columns(read):
    assert read("Deaths\nage,2019,2020\n0-4,12,7\n5-9,3,4\n").columns == ("age", "2019", "2020")


def test_a_table_of_text_has_a_header_too(read):
    table = read("Regions, by code\n\ncode,name\nN,North\nS,South\n")
    assert (table.columns, len(table)) == (("code", "name"), 2)


def test_the_entry_may_give_the_header_and_the_separator(read, refusal):
    assert read("Cases, daily\nday,n\n1,3\n", header=2).columns == ("day", "n")
    assert read("a,1,2\nb,5,3\n", header=0).columns == ("V1", "V2", "V3")
    assert read("body weight\n1.5\n2\n", "cases.txt", separator="none").columns == ("body weight",)
    assert "line 9" in str(refusal(read, CLEAN, header=9).message)


def test_row_names_that_say_something_are_kept(read):
    assert list(read(",n\nNorth,3\nSouth,4\n").parts["V1"].texts) == ["North", "South"]
    assert list(read("n\nNorth 3\nSouth 4\n", "cases.txt").parts["V1"].texts) == ["North", "South"]


def test_a_row_called_total_stays_unless_it_is_one(read):
    assert len(read(CLEAN + "total,,30\n")) == 4
    assert len(read(CLEAN + "total,,37\n", totals="keep")) == 4


def test_a_row_of_missing_values_is_not_a_blank_row(read):
    assert list(read("x,y\n1,2\nNA,NA\n,\n3,4\n").missing("y")) == [False, True, False]


def test_lines_are_those_of_the_file(read):
    table = read('Title\n\nnote,x\n"two\nlines",1\n\nplain,2\n')
    assert [table.line(0), table.line(1)] == [4, 7]


@pytest.mark.parametrize("filler", [2, 200])
@pytest.mark.parametrize(
    ("row", "separator", "code"),
    [
        ("A,1,286,8", ",", "uneven_row"),
        ("A 8", " ", "uneven_row"),
        ("Arm A 1 8", " ", "uneven_row"),
        ('"A,1,8', ",", "open_quote"),
        ('"A,1,8\nB,2,9\nC",3,7', ",", "open_quote"),
    ],
)
def test_a_row_whose_cells_have_slipped_is_named(row, separator, code, filler, read, refusal):
    good = "B,2.5,3\n".replace(",", separator) * filler
    error = refusal(read, "group,dose,cases\n".replace(",", separator) + f"{good}{row}\n{good}", "cases.txt")
    assert (error.message.code, error.place.line) == (code, filler + 2)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "no_rows"),
        (" \n,,\n", "no_rows"),
        ("a,b\n", "no_rows"),
        pytest.param("a," * 100_000, "too_many_columns", id="one long line"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not_text"),
        (b"PK\x03\x04 cut short", "broken_spreadsheet"),
    ],
)
def test_a_file_with_no_table_is_refused(content, code, read, refusal):
    assert refusal(read, content).message.code == code


def test_a_repeated_header_is_refused_only_when_used(read, refusal):
    table = read("x,y,x\n1,2,3\n")
    assert list(table.numbers("y")) == [2]
    assert refusal(table.numbers, "x").message.code == "repeated_header"


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ",")])
def test_floats_are_read_exactly(separator, mark, read):
    rng = np.random.default_rng(1)
    values = rng.normal(size=5000) * 10.0 ** rng.integers(-300, 300, 5000)
    text = "".join(f"{value!r}{separator}0.5\n".replace(".", mark) for value in values.tolist())
    assert_array_equal(read(f"x{separator}y\n{text}").numbers("x"), values)


def test_one_bad_cell_deep_in_a_long_file_is_named(read, refusal):
    table = read("x,y\n" + "1.5,2\n" * 300_000 + "1.5,TRUE\nl.5,2\n")
    assert refusal(table.numbers, "x").place.line == 300_003
    assert refusal(table.numbers, "y").place.line == 300_002


@pytest.mark.parametrize("padding", ["", "x", "xx"])
@pytest.mark.parametrize("letter", ["a", "中"])
def test_a_long_utf8_file_is_read_wherever_its_accents_fall(letter, padding, read):
    table = read(f"name{padding},n\n" + f"{letter * 90},1\n" * 45_000 + "Łódź,2\n")
    assert table.labels(f"name{padding}")[1] == (letter * 90, "Łódź")


def test_copies_of_a_file_share_one_table_but_other_contents_and_readings_do_not(read):
    table = read(CLEAN)
    assert read(CLEAN) is table
    assert read(CLEAN, missing=["3"]).missing("cases")[0]
    assert read(CLEAN.replace("26", "27")).numbers("cases")[-1] == 27


def test_a_setting_for_no_column_is_pointed_out(read):
    assert "Did you mean “week”" in str(read("week,y\n1,2\n", columns={"weeks": "week"}).notes()[0].message)


def test_every_line_that_is_left_out_is_listed(read):
    table = read(
        "Trial 7\n\narm;dose;n\n;mg;\nLow;0,5;1\n\nlow;1,5;2\nLow;NA;3\nTotal;2;6\nSource: a lab book\n"
    )
    notes = {note.message.code: list(note.lines) for note in table.notes()}
    assert notes == {
        **{"separator": [], "above_table": [1], "units": [4], "empty_rows": [6], "totals": [9]},
        **{"below_table": [10], "one_label": [7], "number": [], "empty_cells": [8]},
    }


def test_a_row_of_totals_is_found_while_the_decimal_mark_is_in_doubt(read, refusal):
    table = read('claims,policies\n0,"12,040"\n1,"3,310"\n2,842\nTotal,"16,192"\n')
    assert list(table.numbers("claims")) == [0, 1, 2]
    assert refusal(table.numbers, "policies").setting == "decimal"
