from contextlib import nullcontext

import numpy as np
import pytest

from engine.editing.builders.compartments import Compartments, Observed
from engine.editing.builders.parts import EVERY
from engine.messages import InputError
from tests.building import estimates


@pytest.mark.parametrize(
    ("dose", "sample", "refusal"),
    [(1, 2, None), (2, 2, r"doses in several compartments \(1, 2\)"), (1, 3, r"samples .* \(2, 3\)")],
)
def test_several_compartments_of_a_nonmem_file_are_not_pooled(project_of, dose, sample, refusal):
    rows = f"0,100,1,1,0\n1,.,0,2,4\n2,100,1,{dose},0\n3,.,0,{sample},6\n4,.,2,5,0\n"
    project = project_of(d="TIME,AMT,EVID,CMT,DV\n" + rows)
    with pytest.raises(InputError, match=refusal) if refusal else nullcontext():
        Compartments("oral", "", "", Observed("d", "DV", "TIME", scatter="normal"), "hour").build(project)


def test_a_drug_is_given_as_its_table_lists_for_each_subject(project_of):
    rows = ["ID,TIME,AMT,ADDL,II,EVID,DV"]
    for subject, dose in ((1, 100), (2, 40)):
        rows.append(f"{subject},0,{dose},4,12,1,0")
        for time in (49, 52, 56, 60, 72):
            level = sum(dose / 20 * np.exp(-0.1 * (time - given)) for given in range(0, 60, 12))
            rows += [f"{subject},{time},.,.,.,0,{level + error}" for error in (-0.1, 0.1)]
    observed = Observed("d", "DV", "TIME", scatter="normal")
    built = Compartments("intravenous", "", "", observed, "hour").build(project_of(d="\n".join(rows)))
    assert estimates(built)[["volume", "ke"]].tolist() == pytest.approx([20, 0.1], rel=1e-3)


def test_the_doses_of_two_periods_are_not_given_together(project_of):
    rows = ["PERIOD,TIME,dose,DV"]
    for period, volume in ((1, 20), (2, 50)):
        rows.append(f"{period},0,100,.")
        rows += [f"{period},{t},.,{100 / volume * np.exp(-0.1 * t) + e}" for t in (1, 8) for e in (-0.1, 0.1)]

    def build(level):
        observed = Observed("d", "DV", "TIME", scatter="normal", levels={"PERIOD": level})
        return Compartments("intravenous", "dose", "", observed, "hour").build(project_of(d="\n".join(rows)))

    with pytest.raises(InputError, match="one body"):
        build(EVERY)
    assert estimates(build("2"))[["volume", "ke"]].tolist() == pytest.approx([50, 0.1], rel=1e-3)
