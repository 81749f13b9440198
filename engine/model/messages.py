"""What is said about a project whose parts do not fit together, and the edits that would mend it."""

from engine.messages import Catalogue


class Naming(Catalogue):
    UNKNOWN_NAME = "Nothing is called “{name}”. {hint}"
    UNKNOWN_FUNCTION = "There is no function called “{name}”. {hint}"
    UNKNOWN_TABLE = (
        "There is no table called “{name}” under [data]. {hint}",
        "There is no table called “{name}” on the page “Data”. {hint}",
    )
    UNKNOWN_COLUMN = "No table has a column called “{name}”. {hint}"
    COLUMN_NOT_IN_TABLE = "The table “{table}” has no column called “{name}”. {hint}"
    COLUMN_IN_SEVERAL_TABLES = (
        "The tables {tables} all have a column “{name}”. Say which is meant with “data”.",
        "The tables {tables} all have a column “{name}”. Choose the table that is meant.",
    )
    UNKNOWN_LABEL = "No row of “{table}” has “{label}” in the column “{column}”. {hint}"
    NEW_LEVEL = (
        "“{label}” in the column “{column}” is none of the levels that this target was built for: {known}."
        " Correct the cell, or build the model again. If the model does allow for it, add it to “levels”.",
        "“{label}” in the column “{column}” is none of the levels that this target was built for: {known}."
        " Correct the cell, or build the model again.",
    )
    ALLOW_LEVEL = "The model allows for “{label}” as it is"
    UNKNOWN_STATE = (
        "“{name}” is not a state. Each state needs an entry under “initial”. {hint}",
        "“{name}” is not a state. States are added on the tab “States and arrows”. {hint}",
    )
    DEFINED_TWICE = "“{name}” is both {first} and {second}. Rename one of them."
    AMBIGUOUS_NAME = "“{name}” could be {kind} or the column of the table “{table}”. Rename one of them."
    CYCLE = "These are defined in terms of each other: {names}."
    CHAIN_TOO_LONG = "The equations refer to each other in too long a chain."
    A_CONSTANT = "a constant"
    A_PARAMETER = "a parameter"
    AN_EQUATION = "an equation"
    A_STATE = "a state"
    A_SERIES = "a series"
    AN_OUTPUT = "an output of the simulator"
    THE_TIME = "the time"


class Context(Catalogue):
    """A name that exists, in a place that lacks the time, row or level that it needs."""

    NEEDS_TIME = "“{name}” changes with time. Say when it is read, as in “{name}(10)”."
    NO_TIME_HERE = (
        "There is no time “t” here. Put it in an equation, and read that at a time, as in “rate(10)”."
    )
    COLUMN_OUT_OF_REACH = "“{name}” is a column of the table “{table}”, whose rows are not available here."
    NEEDS_TRAJECTORY = "There is a trajectory for each “{column}”, but nothing here says which one is meant."
    NEEDS_STRATUM = (
        "“{name}” has a value for each “{column}”, but nothing here says which. Use sum(…) for the total."
    )
    NO_ROW_BEFORE = "“previous” means the row before in a target's table, and there is none here."
    NO_DYNAMICS_HERE = "The model's course in time cannot be read here."


class Usage(Catalogue):
    NOT_A_FUNCTION = "“{name}” is {kind}, not a function. To multiply, write “*”."
    NOT_A_VALUE = "“{name}” is a function. Give it an argument, as in “{name}(x)”."
    WRONG_CALL = "These arguments do not fit. Write {usage}."
    DISTRIBUTION_AS_VALUE = "“{name}” is a distribution, where a number is needed."
    NOT_A_DISTRIBUTION = "A distribution is needed here, such as “normal(0, 1)”."
    TEXT_AS_NUMBER = "Text can only be compared with a column, as in “group == '{text}'”."
    IMPOSSIBLE_DATE = "There is no date {text}. Write dates as year-month-day."
    NO_ORIGIN = (
        "Say which date is time 0, with “origin = {text}” at the top of the project.",
        "Give the “Date of time 0”, such as {text}, on the tab “Time and jumps”.",
    )
    OUTPUT_OUT_OF_REACH = (
        "“{name}” is an output of the simulator, so it cannot be used here, nor summed over time. "
        "Let the simulator write what is needed as another output."
    )
    NOT_FIXED = "This must not depend on a parameter."
    NOT_FINITE = "This is not a finite number."
    NEEDS_LEVEL = "“{name}” has a value for each “{column}”. Write “{name}[{column}]”."
    HAS_NO_LEVELS = "“{name}” is not a parameter with a value for each level of a column."
    NOT_A_LEVEL = "Between square brackets, name a column or give a label."
    NO_LEVELS = "The column “{column}” of “{table}” is empty."
    VARIES_WITHIN_LEVEL = "“{name}” must have one value for each “{column}”, but has several for “{label}”."
    MISSING_FOR_LEVEL = "“{name}” has no value for the {column} “{label}”."
    USE_ORIGIN = "Make {date} time 0"
    SERIES_REPEATS = (
        "The series has two values at {at:g}. If its table has several years or groups, choose one with "
        "“where”.",
        "The series has two values at {at:g}. If its table has several years or groups, choose one after "
        "“from the rows where”.",
    )
    BEYOND_SERIES = (
        "The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the "
        'table or, if its end values are to hold beyond it, set outside = "hold".',
        "The series “{name}” is read at {at:g}, but its table reaches only to {edge:g}. Add rows to the "
        "table, or choose “holds its end values”.",
    )
    HOLD_SERIES = "Hold the end values"
    MAYBE_BEYOND_SERIES = (
        '{reason} The series “{name}” has no value beyond its table, unless it has outside = "hold".',
        "{reason} The series “{name}” has no value beyond its table, unless you choose “holds its end "
        "values”.",
    )
    SERIES_GAP = (
        "The series “{name}” has no value at {at:g}. Fill it in or, if the value before is to hold there, "
        'set needs = "{column}".',
        "The series “{name}” has no value at {at:g}. Fill it in, or leave out the rows that lack “{column}”.",
    )
    NEW_UNIT = (
        "The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now "
        "{now:g}. Has its unit changed? Set “per”, and remove “largest”.",
        "The largest value in “{column}” was {before:g} when it was said to be per {per:g}, and is now "
        "{now:g}. Has its unit changed?",
    )
    VALUES_ARE_PER = "The values are per {per:g}"
    SKIP_GAPS = "Hold the value before"
    NOT_A_BAND_PROBABILITY = (
        "The series “{name}” has {value:g} at {at:g}, where the probability for a band must be from 0 to "
        "below 1."
    )
    SERIES_EMPTY = "The series has no complete row."
    TOO_MANY = "There are {count:,} {things}; the limit is {limit:,}."
    PARAMETERS = "parameters"
    KNOTS = "knots in this walk"
    STATES = "states"
    STOPS = "times to stop at"
    WEIGHTED_ROWS = "rows, counting each as often as its weight says"
    CELLS = "combinations of times in state"
    CYCLES = "cycles"
    FUTURE_ROWS = "rows in a forecast"
    CURVE_POINTS = "times in a curve"
    LAGS = "lags in this delay"
    VALUES = "numbers to hold at once, counting each row and each draw"
    MOMENTS = "readings at a time in these expressions, once the equations that they name are written out"
    PARTS = "parts in these expressions, once the equations that they name are written out"
    NO_SUCH_LEVEL = "A row names a level that is missing or unknown."


class Priors(Catalogue):
    EMPTY_RANGE = "No value is left between the bounds and the prior: from {lower:g} to {upper:g}."
    OUTSIDE_BOUNDS = "{value:g} is outside the range of “{name}”, which is {lower:g} to {upper:g}."
    DISCRETE_PRIOR = "A prior must be continuous, and {name} is a distribution of counts."
    INVALID_PRIOR = "These arguments do not give a {name} distribution. Check their order and their signs."
    NO_PRIOR = "This draws from the prior, but there is none for {names}. Give each a prior, or use MCMC."
    UNMET_CONSTRAINTS = "Almost no draw from the priors meets the constraints."
    NOT_A_CONSTRAINT = "A constraint compares parameters, as in “a < b”."
    DIRICHLET_NAMES = "A dirichlet prior needs two or more numbers, and “names” with one name for each."
    DROP_START = "Start from the middle of the prior"
    DIRICHLET_EXTRAS = "A dirichlet prior takes only “names”: its probabilities have no bounds or start."


class Dynamics(Catalogue):
    NO_STATES = (
        "Give at least one state and its value under “initial”.",
        "Add the first state.",
    )
    INITIAL_NAMES_STATE = "An initial value cannot depend on a state. Write it with constants and parameters."
    NOT_FOR_KIND = (
        "“{entry}” does not apply to dynamics of the kind “{kind}”.",
        "The model has a part that its “Kind” does not allow for.",
    )
    NOT_AN_ARROW = "“{text}” is not an arrow. Write “S -> I”, “-> S” for an entry or “I ->” for an exit."
    OPEN_TRANSITION = "A transition needs a state at both ends."
    UNKNOWN_ARROW = "The model has no arrow “{text}”. {hint}"
    STEP_NOT_POSITIVE = "The step must be above 0."
    STEPPED_TIME_MOVES = "In a model that moves in steps, this time must not depend on a parameter."
    READING_MOVES = (
        "The time at which the model is read must not depend on a parameter. To shift the model in time, "
        "make its “start” a parameter.",
        "The time at which the model is read must not depend on a parameter. To shift the model in time, "
        "make its “Start” a parameter.",
    )
    BEFORE_START = "The time {time:g} is before the model's start, {start:g}."
    OFF_GRID = "The time {time:g} is not a whole number of steps of {step:g} from the start, {start:g}."
    TIME_NOT_FINITE = "This time is not a finite number."
    BACKWARD_PERIOD = "This period ends at {end:g}, before it begins at {begin:g}."
    JUMP_TIME_MIXED = "The time of a jump may be a column plus parameters, as in “time + lag”, but no more."
    JUMP_NEEDS_EVERY = (
        "“until” needs “every”, the time between repeats.",
        "A jump that repeats needs the time between repeats, after “every”.",
    )
    REPEATS_UNKNOWN = (
        "How often this jump repeats must not depend on a parameter. Add the same parameter to “at” and to"
        " “until”, as in “time + lag”; or, with a fixed start, leave “until” out.",
        "How often this jump repeats must not depend on a parameter. Add the same parameter after “At” and"
        " “until”, as in “time + lag”; or, with a fixed start, leave “until” empty.",
    )
    ADDITIONAL_DOSES = (
        "The table “{table}” lists additional doses, which this jump would leave out. To give them, set "
        'every = "{every}" and until = "{until}".',
        "The table “{table}” lists additional doses, which this jump would leave out. To give them, repeat"
        " it every “{every}” until “{until}”.",
    )
    UNREAD_DOSING = (
        "This dose has a value under “{column}”, which a jump does not read. Write an infusion as a flow, "
        "and a steady state as earlier doses. If the column means something else, rename it."
    )
    POOLED_DOSES = (
        "These rows are for more than one “{column}”, and all would act on one trajectory. Set by = "
        '"{column}" under [dynamics]. If the column means something else, rename it.',
        "These rows are for more than one “{column}”, and all would act on one trajectory. Choose it under"
        " “A run for each”. If the column means something else, rename it.",
    )
    EACH_SUBJECT = "Give each “{column}” its own trajectory"
    REPEAT_DOSES = "Give the additional doses"
    JUMP_HAS_GAP = "This row has no value in the column “{column}”."
    NO_STRATA = (
        "This needs strata: set “strata” under [dynamics].",
        "This needs strata: choose a column under “Strata”, on the tab “Time and jumps”.",
    )
    NO_CONTACTS = "The table “{table}” needs a row and a column of numbers for each “{column}”: {labels}."
    UNKNOWN_CORRECTION = "The correction is 'trapezoid', 'end' or 'none'."
    NEGATIVE_DELAY = "A delay cannot be negative: choose a distribution such as gamma or lognormal."
    UNSOLVABLE = (
        "The equations could not be solved past time {time:g}: a rate is not a number there, "
        "or a state grows without limit."
    )
    TOO_MANY_STEPS = (
        "The model took too many steps, and reached only time {time:g}. "
        "A switch that keeps turning on and off can cause this."
    )
    NO_EQUILIBRIUM = "The model does not settle to an equilibrium before its start."
    BAD_EXITS = (
        "The probabilities of leaving “{state}” are negative or add up to more than 1 "
        "in cycle {cycle:g} (time {time:g})."
    )
    EARLY_JUMP = (
        "A jump falls at time {time:g}, before the model's start. Start the model earlier, "
        "or bound the parameter that moves the jump."
    )
    NOISE_NEEDS_STEPS = "“white_noise” needs stochastic dynamics with a step."
    BAD_RATE = "A rate is negative or not a number at time {time:g}."
    ONLY_OF_CURVES = (
        "The fall of “{name}” can be counted only in a model with no states, at an amount that does not "
        "change in time. With states, name an arrow such as “* -> Dead”."
    )


class Converting(Catalogue):
    NOT_WHOLE = (
        "“{name}” must be the whole of a Markov transition, since a state’s exits are converted together. "
        "Put any factor inside its brackets."
    )
    NO_STEPS = "Only a model that moves in cycles has a length of step."
    EMPTY_PERIOD = "The period of a probability must be above 0."


class Staying(Catalogue):
    """On `time_in`."""

    NOT_MARKOV = (
        "“time_in” needs a Markov cohort: dynamics of the kind “markov”.",
        "“time_in” needs the “Kind” to be “A Markov cohort: probabilities per cycle”.",
    )
    NO_PERSON = (
        "“time_in” is one person's time. Use it in a transition, a cost or a utility; or multiply by a "
        "state, as in “Sick * (time_in('Sick') >= 2)”, to add up over its people."
    )
    OUTSIDE = (
        "People in “{state}” have no time_in({states}), since they are not in those states. To count on "
        "from their entry, add “{state}” to the list."
    )
    JUMP = (
        "A jump cannot change “{state}”, whose people have a time in state. Write it as a transition that "
        "holds in one cycle, such as “0.3 * (t == 5)”."
    )


class Decisions(Catalogue):
    NO_DECISION = (
        "The project has no [decision]: say what the strategies and their outcomes are.",
        "This project has no decision yet.",
    )
    TWO_COUNTINGS = (
        "“half_cycle” asks for the trapezoid rule, and “counting” for “{counting}”. Remove one.",
        "The project asks both for a half-cycle correction and for another choice under “Count people”.",
    )
    TOO_FEW_STRATEGIES = "A decision needs two or more strategies. The first is the comparator."
    CANNOT_OVERRIDE = (
        "“{name}” is {kind}, and a strategy can change only constants and columns. "
        "Add a constant that scales it, and change that."
    )
    SHAPES_PRIOR = (
        "“{name}” is part of the prior of “{parameter}”, and all strategies share the same draws. "
        "Multiply the parameter by another constant, and change that."
    )
    COLUMN_WITHOUT_VALUE = (
        "The outcomes name the column “{name}”, so the strategy “{strategy}” must give it a value."
    )
    RESERVED_OUTCOME = "“{name}” is already an outcome. Choose another name."
    NO_OUTCOMES = (
        "Say what the strategies are compared by: an outcome such as the cases averted, or else costs, "
        "effects and a threshold."
    )
    NO_THRESHOLD = "Say what one unit of effect is worth: the threshold."
    NO_COST = (
        "The decision has no cost yet. Give costs to states or flows, or write “cost”.",
        "The decision has no cost yet. Give costs to states or flows, or fill in “Other cost”.",
    )
    NO_EFFECT = (
        "The decision has no effect yet. Give utilities to states or flows, or write “effect”.",
        "The decision has no effect yet. Give utilities to states or flows, or fill in “Other effect”.",
    )
    NO_HORIZON = "Say until when the outcomes are counted."
    EMPTY_HORIZON = "The horizon must end after it begins, at {begin:g}."
    BAD_DISCOUNT = "A discount rate is a yearly share below 1: write 0.03 for 3%."
    NOTHING_TO_APPLY_TO = (
        "“{name}” acts only on [decision.costs] and [decision.utilities], and there are none. Remove it, "
        "and write it into “cost” and “effect” themselves.",
        "This setting acts only on the costs and utilities of states and flows, and there are none. Remove"
        " it, and write it into “Other cost” and “Other effect”.",
    )
    NEGATIVE_THRESHOLD = "The threshold cannot be negative."


class Targets(Catalogue):
    MODEL_OR_LIKELIHOOD = (
        "A target needs either “model” or “log_likelihood”, and not both.",
        "A target needs one “Formula”: a distribution or a log-likelihood, and not both.",
    )
    NEEDS_TILDE = "Write the observation, then “~”, then its distribution, as in “cases ~ poisson(mean)”."
    WITHIN_STANDS_ALONE = "“within” stands alone, with nothing before it and no “~”."
    NEEDS_DATA = (
        "“{entry}” needs a table: set “data”.",
        "This needs a table: choose one under “Data”.",
    )
    NO_ROWS = "The table “{table}” has no rows."
    NO_ROWS_PASS = "No row of “{table}” passes this condition."
    NO_COMPLETE_ROWS = "Every row lacks a value in one of these columns: {columns}."
    NOT_TRUE_OR_FALSE = (
        "This gives {value:g}, where 1 (true) or 0 (false) is needed. "
        "Write a comparison, as in “status == 2”."
    )
    IMPOSSIBLE_OBSERVATION = "“{name}” is {value:g} here, which a {distribution} distribution cannot produce."
    INTERVAL_OUT_OF_ORDER = "The interval from {lower:g} to {upper:g} is empty, or outside its scale."
    UNKNOWN_SCALE = "The scale is 'identity', 'log' or 'logit'."
    NOT_SUMMING_TO_ONE = "The multinomial probabilities add up to {total:.7g}, not to 1."
    ONLY_FOR_MULTINOMIAL = (
        "A target's “by” applies only to a multinomial, a running total or “previous”.",
        "“Separate samples” applies only to a multinomial, a running total or “previous”.",
    )
    SAME_TIME = (
        "Another row has the same “{column}”, so it is unclear which row comes before which. If the table "
        "holds several series, name the column that tells them apart in “by”, or choose one with “where”.",
        "Another row has the same “{column}”, so it is unclear which row comes before which. If the table "
        "holds several series, press “More” and use “Separate samples” or “Use the rows where”.",
    )
    PERIODS_APART = (
        "This row's period begins at {begin}, but the one before it ended at {end}. Does each row count only "
        "its own period, or all since the row before?"
    )
    PERIODS_OVERLAP = (
        "This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts "
        "of one count, choose one part with “where”, or add them up with “add_up”.",
        "This row's period begins at {begin}, but another row's lasts until {end}. If the rows are parts "
        "of one count, press “More” and use “Use the rows where” or “Add up rows with the same”.",
    )
    REPEATED_PART = (
        "An earlier row is for the same part and the same “{column}”, so this one would be counted twice. "
        "Delete one of them or, if both count, remove “unique”.",
        "An earlier row is for the same part and the same “{column}”, so this one would be counted twice. "
        "Delete one of them, unless both count.",
    )
    REPEATED_KEY = (
        "An earlier row has the same “{column}”, and the model was built for one row for each. If the "
        "table now has several parts, choose one with “where”.",
        "An earlier row has the same “{column}”, and the model was built for one row for each. If the "
        "table now has several parts, press “More” and choose one under “Use the rows where”.",
    )
    ALLOW_REPEATS = "Fit each row as a separate observation"
    OWN_PERIOD = "Each row counts its own period"
    SINCE_ROW_BEFORE = "Each row counts all since the row before"
    ADD_ROWS_UP = "Add up the rows with the same “{column}”"
    FEWER_PARTS = (
        "This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, "
        'or was it not reported? Set absent_parts = "zero" or "missing".',
        "This sum has fewer rows ({count}) than others have ({most}). Does a part with no row count as 0, "
        "or was it not reported?",
    )
    PARTS_ARE_ZERO = "Count a part with no row as 0"
    LEAVE_SUMS_OUT = "Leave out the sums that lack a part"
    ADDED_ROWS_DIFFER = "Rows that are added up must agree in “{column}”, which the target uses."
    TOTAL_FALLS = (
        "The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot "
        "produce. Correct the earlier total, or leave one of the two rows out with “where”.",
        "The running total “{name}” falls by {fall:g} here, which a {distribution} distribution cannot "
        "produce. Correct the earlier total, or press “More” and leave one of the two rows out under “Use "
        "the rows where”.",
    )
    NO_SERIES = (
        "This row does not say which series it belongs to. Fill in its label, or leave it out with “where”.",
        "This row does not say which series it belongs to. Fill in its label, or press “More” and leave it"
        " out under “Use the rows where”.",
    )
    NO_SECOND_ROW = "No row has a row before it. The first only starts the count."
    BAD_WEIGHT = (
        "A weight says how many times its row counts, so it is a whole number, 0 or more, and not {value:g}. "
        "For rows of unequal precision, give each its own sd."
    )
    ALL_WEIGHTS_ZERO = "Every row has a weight of 0."
    AT_A_DOSE = (
        "This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured "
        'just before the jump, as a trough is, or just after? Set at_jumps = "before" or "after".',
        "This row is read at time {time:g}, when a jump changes the state that it reads. Was it measured "
        "just before the jump, as a trough is, or just after?",
    )
    BEFORE_DOSE = "Just before the jump"
    AFTER_DOSE = "Just after the jump"
    NOT_FOR_DISTRIBUTION = (
        "“{entry}” does not apply to this kind of target.",
        "One of the settings under “More” does not apply to this “Kind of data”.",
    )
    ENTRY_AFTER_TIME = "The time of entry, {entry:g}, is after the observed time, {time:g}."
    BACKGROUND_WITH_INTERVALS = "A background hazard cannot be combined with left or interval censoring."
    REPEATED_TARGET = "Two targets are called “{name}”. Rename one of them."
    NO_LIKELIHOOD = "This model can be simulated, but has no likelihood that can be computed exactly."
    IMPOSSIBLE_ROW = "The model gives no chance to the observation {value:g} of the target “{target}”."
    MISSED_RANGE = "The model's value is outside the range of the target “{target}”."
    UNDEFINED_ROW = (
        "The likelihood of the target “{target}” is not a number here. "
        "Look for a negative mean or sd, a probability above 1, or a division by 0."
    )
    BROKEN_CONSTRAINT = "These values break the constraint “{constraint}”."
