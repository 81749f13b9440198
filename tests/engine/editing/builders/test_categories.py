import pytest

from engine.editing.builders.categories import Categories
from engine.messages import InputError
from tests.building import estimates


def test_categories_are_free_or_follow_formulas(project_of):
    project = project_of(d="kind,n\nAB,125\nA,18\nB,20\nO,34\n")
    assert estimates(Categories("d", "kind", "n").build(project))["p_O"] == pytest.approx(34 / 197)
    linked = {"AB": "1/2 + theta/4", "A": "(1 - theta)/4", "B": "(1 - theta)/4", "O": "theta/4"}
    assert estimates(Categories("d", "kind", "n", linked).build(project))["theta"] == pytest.approx(0.6268215)


def test_a_category_in_several_rows_is_explained(project_of):
    with pytest.raises(InputError, match="Each category needs one row"):
        Categories("d", "kind", "n").build(project_of(d="kind,n\na,1\nb,2\na,3\n"))
