import numpy as np
import pytest

from engine.language.parser import MAX_DEPTH, MAX_LENGTH, parse, parse_model
from engine.messages import InputError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-x^2", -9),
        ("2^3^2", 512),
        ("2^-1 * x", 1.5),
        ("1 - x - 1", -3),
        ("12 / x / 2", 2),
        ("x ** 2 − 2 × x", 3),
        ("not x > 4 and x >= 3", 1),
        ("0 and 0 or x", 1),
        ("1 < x <= 3", 1),
        ("1 < x < 2", 0),
        ("(x != 3) + (x == 3) * 5", 5),
        ("case(x < 1, 10, x < 4, 20, 30) + if(x > 3, 1, 2)", 22),
        ("max(1, x, 2) - min(x, 5) + abs(-x) + floor(x / 2)", 4),
        ("log10(1e3) + .5 + 2.", 5.5),
        ("lgamma(x + 1)", np.log(6)),
        ("log_sum_exp(1000, 1000 + log(x)) - 1000", np.log(4)),
        ("logit(inv_logit(x))", 3),
        ("survival_at(weibull(shape = 2, scale = 6), x)", np.exp(-0.25)),
        ("hazard_at(weibull(shape = 2, scale = 6), x)", 1 / 6),
        ("cdf(exponential(rate = 2), x)", 1 - np.exp(-6)),
        ("λ + `a b` + order + android", 10),
        ("+".join(["x"] * 5000), 15000),
    ],
    ids=lambda value: str(value)[:40],
)
def test_expressions_mean_what_they_do_in_r(make_model, text, expected):
    model = make_model('[constants]\n"λ" = 1\n"a b" = 2\norder = 3\nandroid = 4\n[parameters]\nx = {}')
    assert model.evaluate(text, np.array([[3.0]]))[0] == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("text", "code", "blamed"),
    [
        ("2 x", "missing_operator", "x"),
        ("(a + b) (c)", "missing_operator", "("),
        ("a + * b", "unexpected_symbol", "*"),
        ("exp(a", "unclosed_bracket", "a"),
        ("a +", "unfinished_expression", "+"),
        ("a = 1", "single_equals", "="),
        ("0,5", "stray_comma", ","),
        ("a ~ b", "stray_tilde", "~"),
        ("g == 'a", "unclosed_quote", "'"),
        ("a $ b", "unexpected_symbol", "$"),
        ("f(a = 1, a = 2)", "repeated_argument", "a"),
        ("1e999", "number_too_large", "1e999"),
    ],
)
def test_a_mistake_is_named_and_pointed_at(text, code, blamed):
    with pytest.raises(InputError) as caught:
        parse(text, ("equations", "y"))
    place = caught.value.place
    assert (caught.value.message.code, text[slice(*place.span)], place.key) == (
        code,
        blamed,
        ("equations", "y"),
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" ", "empty_expression"),
        ("1+" * MAX_LENGTH + "1", "expression_too_long"),
        ("(" * 20_000 + "1" + ")" * 20_000, "expression_too_deep"),
        ("-" * (MAX_DEPTH + 1) + "1", "expression_too_deep"),
    ],
    ids=["empty", "long", "brackets", "signs"],
)
def test_input_past_a_limit_is_refused(text, code):
    with pytest.raises(InputError) as caught:
        parse(text)
    assert caught.value.message.code == code


def test_a_model_is_split_at_its_tilde():
    left, right = parse_model("log(y) ~ normal(m, 1)")
    assert (left.text, right.text) == ("log(y)", "normal(m, 1)")
    assert parse_model("within(x, 1, 2)")[0] is None
