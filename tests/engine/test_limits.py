import io
import struct
import zipfile

import numpy as np
import pytest
import xlsxwriter

from engine.messages import InputError
from engine.project.project import read_project
from engine.runs.run import Request
from engine.runs.runner import Runner
from engine.tables.readers.reading import table_from_bytes
from engine.tables.schema import DataEntry

ODS = """<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><office:body><office:spreadsheet>
<table:table table:name="S"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell
table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/></table:table-row>
</table:table></office:spreadsheet></office:body></office:document-content>"""


def read(content, file="d.xlsx"):
    return table_from_bytes("d", DataEntry(file=file), content)


def workbook(*far_cells, padding=0):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["x", 1, 2])
        for row, column, value in far_cells:
            sheet.write(row, column, value, book.add_format({"bold": True}))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", b" " * padding)
    return file.getvalue()


def test_a_workbook_that_unpacks_too_far_is_refused_even_if_it_understates_its_size():
    content = workbook(padding=30_000_000)
    with pytest.raises(InputError, match="would unpack to 30 MB"):
        read(content)
    with pytest.raises(InputError, match="damaged"):
        read(content.replace(struct.pack("<I", 30_000_000), struct.pack("<I", 1000)))


def test_a_stray_cell_in_the_far_corner_is_refused_but_an_empty_one_is_not():
    with pytest.raises(InputError, match="1,048,576 rows and 16,384 columns"):
        read(workbook((1_048_575, 16_383, 1)))
    assert read(workbook((1_048_575, 16_383, None))).numbers("x").tolist() == [1, 2]


def test_repeated_cells_in_an_open_document_are_counted():
    def sheet(rows, columns):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr("content.xml", ODS.format(rows=rows, columns=columns))
        return read(file.getvalue(), "d.ods")

    assert len(sheet(3, 2)) == 3
    with pytest.raises(InputError, match="1,000,000 rows and 16,000 columns"):
        sheet(1_000_000, 16_000)


def test_too_many_rows_or_cells_are_refused():
    with pytest.raises(InputError, match="20,000,001 rows"):
        read(b"x\n" + b"1\n" * 20_000_001, "d.csv")
    with pytest.raises(InputError, match="300,000,000 cells"):
        read(b"x,y\n" + b"1,2\n" * 100_000 + b"1" + b"," * 100_000 + b"\n" + b"1,2\n" * 100, "d.csv")


def test_a_huge_project_file_is_refused(tmp_path):
    (tmp_path / "p.toml").write_text("#" * 3_000_000)
    with pytest.raises(InputError, match="holds 3 MB"):
        read_project(tmp_path / "p.toml")


def test_equations_that_double_at_each_level_are_refused(make_model):
    chain = "\n".join(f'e{i + 1} = "e{i}(t + 1) + e{i}(t * 2)"' for i in range(40))
    with pytest.raises(InputError, match="limit is 5,000"):
        make_model(
            f'[parameters]\nk = {{}}\n[equations]\ne0 = "k * t"\n{chain}\n'
            '[[targets]]\nmodel = "1 ~ normal(e40(1), 1)"'
        )


def test_draws_are_limited_with_parameters_and_with_rows(make_model):
    model = make_model(
        '[parameters]\nm = { prior = "normal(0, 1)", by = "g" }\n'
        '[[targets]]\ndata = "d"\nmodel = "y ~ normal(m[g], 1)"',
        d={"g": np.arange(100_000) % 50, "y": 1},
    )
    with pytest.raises(InputError, match="draws = 20,000,000 with 50 parameters"):
        Runner(model, Request("sir", {"draws": 20_000_000}))
    with pytest.raises(InputError, match="numbers to hold at once"):
        model.pointwise(np.zeros((10_000, 50)))


def test_a_graph_past_the_limit_is_not_compiled(make_model, monkeypatch):
    model = make_model('[parameters]\nk = {}\n[[targets]]\nmodel = "3 ~ poisson(exp(sin(k) * 1.2345))"')
    monkeypatch.setattr("engine.compiler.emitter.MOST_INSTRUCTIONS", 5)
    with pytest.raises(InputError, match="operations"):
        model.objective().gradient(np.ones(1))
