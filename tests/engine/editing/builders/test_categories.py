import pytest

from engine.editing.builders.categories import Categories
from engine.editing.builders.parts import ADDED
from engine.messages import InputError
from tests.building import estimates


def test_categories_are_free_or_follow_formulas(project_of):
    project = project_of(d="kind,n\nAB,125\nA,18\nB,20\nO,34\n")
    assert estimates(Categories("d", "kind", "n").build(project))["p_O"] == pytest.approx(34 / 197)
    linked = {"AB": "1/2 + theta/4", "A": "(1 - theta)/4", "B": "(1 - theta)/4", "O": "theta/4"}
    assert estimates(Categories("d", "kind", "n", linked).build(project))["theta"] == pytest.approx(0.6268215)


def test_a_category_in_several_rows_is_asked_about(project_of):
    project = project_of(d="kind,site,n\na,x,1\nb,x,2\na,y,3\nb,y,10\n")
    with pytest.raises(InputError, match="differ in “site”"):
        Categories("d", "kind", "n").build(project)
    for level, wanted in (("y", 3 / 13), (ADDED, 4 / 16)):
        built = Categories("d", "kind", "n", levels={"site": level}).build(project)
        assert estimates(built)["p_a"] == pytest.approx(wanted, rel=1e-5)
