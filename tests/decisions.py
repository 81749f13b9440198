"""A decision whose answers are known in closed form."""

GAIN_AT_A_PRICE = """
[[targets]]
model = "1 ~ normal(gain, 1)"
[decision]
cost = "on * price"
effect = "on * gain"
threshold = 100
"""
"""A project adds `on`, `price` and `gain` before it, and its strategies after it."""
