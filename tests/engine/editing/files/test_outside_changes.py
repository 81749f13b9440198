"""Data that are known by their place in a file, which another program then changes."""

import pandas as pd

from engine.editing.files.outside_changes import survey
from engine.project.project import parse_project


def test_a_column_with_no_name_is_not_swapped_for_another(project_of, tmp_path):
    project = project_of('[[targets]]\ndata = "d"\nmodel = "V2 ~ poisson(3)"', d="1;5\n2;7\n4;9\n")
    (tmp_path / "d.csv").write_text("1;0;5\n2;0;7\n4;0;9\n")
    found = survey(project, project, {})
    assert found.project is project and "known by its place" in str(found.dispute.doubt)


def test_a_sheet_that_the_project_does_not_name_is_not_swapped_for_another(tmp_path):
    def write(*names):
        with pd.ExcelWriter(tmp_path / "d.xlsx") as workbook:
            for name in names:
                pd.DataFrame({"n": [len(name)]}).to_excel(workbook, sheet_name=name, index=False)

    write("all")
    project = parse_project('[data]\nd = "d.xlsx"', tmp_path / "p.toml")
    write("subgroup", "all")
    dispute = survey(project, project, {}).dispute
    assert list(dispute.theirs.choices) == ["subgroup", "all"]
    assert dispute.answered(project, "all").tables["d"].numbers("n").tolist() == [3]
