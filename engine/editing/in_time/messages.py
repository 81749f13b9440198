"""What is said when a parameter cannot be made to change in time."""

from engine.messages import Catalogue


class Changing(Catalogue):
    NEEDS_PRIOR = "Choose a prior for “{name}” first. It says which values the parameter may take."
    NOT_USED_IN_TIME = (
        "No rate, and no target with a time, uses “{name}”, so a change in time would have no effect."
    )
    NEEDS_DAILY_COUNTS = "Weekday effects are for daily counts, with a column of dates."
    NEEDS_TIMES = "Add a target with data at two or more times first, so that it is known which times matter."
