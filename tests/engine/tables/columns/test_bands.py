import math


def test_a_range_is_not_taken_for_a_number_unless_the_user_says_so(column, refusal, answered):
    table = column("7", "<5", "≥100", "1-4", "9", "8")
    question = refusal(table.numbers, "x")
    assert question.place.line == 3
    assert list(answered(table, question, "value").numbers("x")) == [7, 5, 100, 1, 9, 8]
    assert list(answered(table, question, "missing").missing("x")) == [False, True, True, True, False, False]
    assert list(table.ranges("x").lower[:4]) == [7, -math.inf, 100, 1]
