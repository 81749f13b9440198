from dataclasses import replace

import numpy as np
import pytest

from engine.editing.entries import revised
from engine.editing.tables.changes import with_cells
from engine.editing.targets import FORMULA, OWN_TERM, Answers
from engine.messages import InputError
from engine.model.model import Model
from engine.project.examples import examples
from engine.project.project import read_project
from tests.building import DAYS, DECAY, predictions

FITTED = [path for path in examples() if "[[targets]]" in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize("path", FITTED, ids=lambda path: path.parent.name)
def test_an_examples_targets_mean_the_same_when_written_from_their_answers(path):
    project = changed = read_project(path)
    for index, entry in enumerate(project.spec.targets):
        answers = Answers.of(project.spec, entry)
        changed = replace(changed, spec=answers.write(changed.spec, index))
    np.testing.assert_array_equal(predictions(changed), predictions(project))


@pytest.mark.parametrize(
    "model", ["n ~ normal(mean = 1, q025 = 2)", "n ~ student_t(3, 0, 1)", "n ~ poisson(1) + 2"]
)
def test_what_the_form_cannot_say_stays_a_formula(project_of, model):
    spec = project_of(f'[[targets]]\nmodel = "{model}"\n[[targets]]\nlog_likelihood = "1"').spec
    assert [Answers.of(spec, entry).kind for entry in spec.targets] == [FORMULA, OWN_TERM]


def test_a_running_total_is_fitted_by_its_increases_and_can_be_taken_back(project_of):
    project = project_of(DECAY.replace("B(day)", "moved('A -> B', day - 1, day)"), d=DAYS)
    new = Answers.of(project.spec, project.spec.targets[0])
    total = new.counting(project, 0, "cumulative")
    changed = revised(project, total.write(project.spec, 0))
    model = Model(changed)
    assert model.targets[0].observed.tolist() == [2, 2]
    assert model.predict(model.start()[None])[0][0] == pytest.approx([2.5, 1.25])
    longer = with_cells(changed, "d", 3, 0, [["5", "20"], ["6", "24"]])(changed)
    assert Model(longer).targets[0].observed.tolist() == [2, 2, 11, 4]
    emptied = with_cells(changed, "d", 3, 0, [["4", ""], ["5", "20"], ["6", "24"]])(changed)
    assert Model(emptied).targets[0].observed.tolist() == [2, 2, 11, 4], "a row with no total ends no period"
    read_back = Answers.of(changed.spec, changed.spec.targets[0])
    assert read_back.output == total.output
    (back,) = read_back.counting(changed, 0, "new").write(changed.spec, 0).targets
    assert back == project.spec.targets[0].model_copy(update={"consecutive": True})


def test_no_one_length_is_assumed_for_calendar_months(project_of):
    project = project_of(DECAY, d="day,n\n2021-01-01,1\n2021-02-01,2\n2021-03-01,3\n")
    output = Answers.of(project.spec, project.spec.targets[0]).counting(project, 0, "new").output
    assert output.write(project.spec) == "moved('A -> B', day, day + calendar_months(1))"


def test_which_end_of_a_week_its_date_is_stays_a_question_in_the_file(project_of):
    project = project_of(DECAY, d="day,n\n2021-01-04,1\n2021-01-11,2\n")
    answers = Answers.of(project.spec, project.spec.targets[0]).counting(project, 0, "new")
    asked = revised(project, answers.write(project.spec, 0))
    assert (
        answers.output.stamp is None
        and Answers.of(asked.spec, asked.spec.targets[0]).output == answers.output
    )
    with pytest.raises(InputError, match="still open"):
        Model(asked)
