"""Tables that repeat a date, a subject or an x."""

import numpy as np
import pytest

from engine.editing.builders.compartments import Compartments, Observed
from engine.editing.builders.curve import Curve
from engine.editing.builders.parts import ADDED, Repeats
from engine.editing.builders.regression import Regression
from engine.editing.builders.survival import Survival
from engine.editing.entries import remedied
from engine.editing.tables.changes import with_cells, with_header
from engine.messages import InputError, Remediable
from engine.model.model import Model
from engine.project.project import read_project
from engine.runs.followups.simulate_data import simulate_project
from tests.building import estimates

SPLIT = "day,sex,n\n1,F,1\n1,M,2\n2,F,3\n2,M,\n3,M,5\n3,F,6\n"


def epidemic(counts="new", **levels):
    return Compartments("SIR", "1000", "5", Observed("d", "n", "day", counts, levels=levels), "day")


def observed(project):
    return Model(project).targets[0].observed.tolist()


def test_a_sum_that_lacks_a_part_is_left_out_and_sums_follow_edits(project_of):
    built = epidemic(sex=ADDED).build(project_of(d=SPLIT))
    assert observed(built) == [3, 11] and Model(built).targets[0].left_out == 1
    edited = with_cells(built, "d", 3, 2, [["4"]])(built)
    assert observed(with_header(edited, "d", "day", "when")(edited)) == [3, 7, 11]
    assert observed(epidemic("cumulative", sex=ADDED).build(project_of(d=SPLIT))) == [8]
    assert observed(epidemic(sex="F").build(project_of(d=SPLIT))) == [1, 3, 6]


def test_rows_of_totals_are_not_added_to_their_parts(project_of):
    with pytest.raises(InputError, match="twice"):
        epidemic(sex=ADDED).build(project_of(d="day,sex,n\n1,Both,3\n1,F,1\n1,M,2\n2,F,3\n"))


def test_a_date_that_is_repeated_later_is_asked_about(project_of):
    built = epidemic().build(project_of(d="day,n\n1,1\n2,3\n3,5\n"))
    longer = with_cells(built, "d", 3, 0, [["3", "2"]])(built)
    with pytest.raises(Remediable) as asked:
        Model(longer)
    separate, added = (remedied(longer, each) for each in asked.value.remedies)
    assert observed(separate) == [1, 3, 5, 2]
    with pytest.raises(Remediable, match="fewer rows") as asked:
        Model(added)
    assert [observed(remedied(added, each)) for each in asked.value.remedies] == [[1, 3, 7], [7]]


def test_weeks_of_different_years_are_no_repeats(project_of):
    table = project_of(d="year,week,n\n2019,1,4\n2019,2,4\n2020,1,9\n").tables["d"]
    assert not Observed("d", "n", "week").repeats(table).columns
    assert Repeats.of(table, ["week"], ["n"]).columns == ["year"]


def test_a_long_table_is_asked_about_and_replicates_are_not(project_of):
    project = project_of(d="id,test,x,y\n1,a,1,2\n1,b,1,50\n2,a,2,5\n2,b,2,40\n3,a,3,6\n3,b,3,70\n")
    for builder in (Regression("d", "y"), Curve("d", "y", "x")):
        with pytest.raises(InputError, match="differ in “test”"):
            builder.build(project)
    line = estimates(Curve("d", "y", "x", levels={"test": "a"}).build(project))
    assert line[["slope", "intercept"]].tolist() == pytest.approx(
        np.polyfit([1, 2, 3], [2, 5, 6], 1), rel=1e-4
    )
    assert len(observed(Curve("d", "y", "x").build(project_of(d="x,y\n1,2\n1,3\n2,5\n2,6\n")))) == 4


@pytest.mark.parametrize("counts", ["new", "cumulative"])
def test_simulated_sums_are_not_added_up_again(project_of, tmp_path, counts):
    model = Model(epidemic(counts, sex=ADDED).build(project_of(d=SPLIT)))
    path = simulate_project(model, {"R0": 3, "infectious_period": 2, "size": 9}, 1, tmp_path / "simulated")
    (wanted,) = model.simulate(np.array([[3.0, 2, 9]]), np.random.default_rng(1))
    assert observed(read_project(path)) == wanted[0].tolist()


@pytest.mark.parametrize("builder", [Survival("d", "n", None, time_unit="day"), epidemic("current")])
def test_a_subject_or_a_time_that_gains_a_second_row_is_asked_about(project_of, builder):
    built = builder.build(project_of(d="id,day,n\n1,1,1\n2,2,3\n3,3,5\n"))
    longer = with_cells(built, "d", 3, 0, [["3", "3", "2"]])(built)
    with pytest.raises(Remediable, match="An earlier row") as asked:
        Model(longer)
    assert observed(remedied(longer, *asked.value.remedies)) == [1, 3, 5, 2]
