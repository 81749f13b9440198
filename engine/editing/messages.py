"""What is said about a change that cannot be made."""

from engine.messages import Catalogue


class Edits(Catalogue):
    NOT_A_NAME = "A name starts with a letter, and has only letters, digits, _ and points."
    NAME_TAKEN = "The name “{name}” is in use already. Choose another."
    NAME_OF_COLUMN = "The table “{table}” has a column called “{name}”. Choose another name."
    NO_HEADER = "A column needs a name, with no backtick in it."
    COLUMN_SHARED = (
        "The equation “{equation}” reads “{column}” from this table and from another. "
        "Give each table an equation of its own first."
    )
    ARROW_EXISTS = "There is an arrow {arrow} already. Add to its rate instead."
    ARROW_NEEDS_ENDS = "An arrow needs two different ends."
    LAST_COLUMN = "A table needs at least one column. Remove the table instead."
    NOT_FOR_MARKOV = "A Markov model has no “{entry}”. Remove it first."
    NOT_FOR_STOCHASTIC = "A stochastic model has only arrows. Remove the extra rate of “{state}” first."
    NOT_A_DATE = "Write the date as year-month-day, such as 2020-03-25."
    NOTHING_TO_PASTE = (
        "There is nothing to paste. Copy the cells in your spreadsheet, with their column names."
    )
    INTO_EXAMPLES = "The examples that come with Calibrant cannot be changed. Save in another folder."


class Building(Catalogue):
    CHOOSE_RESPONSE = "Choose the column to be explained."
    CHOOSE_FAMILY = "Say what kind of response it is, such as a count or a measurement."
    CHOOSE_DEATHS = "Say whether the life table holds rates or probabilities."
    CHOOSE_TIME = "Choose the column of times."
    CHOOSE_TIME_UNIT = "Say what time is counted in, such as days, months or years."
    SPLIT_DATES = "The dates are split over the columns {columns}. Write them in one, like 2020-03-25."
    CHOOSE_CYCLE = "Say how long a cycle is."
    CHOOSE_COUNTS = "Choose the column of counts."
    CHOOSE_CATEGORIES = "Choose the column that names the categories."
    CHOOSE_MEANING = "Say whether the counts are of people ill at the time, of new cases, or a running total."
    CHOOSE_STAMP = "Say whether each time is the start or the end of the period that its row counts."
    CHOOSE_COVER = (
        "The times in “{column}” are unevenly spaced. Say whether a row counts only its own period, or all "
        "since the row before."
    )
    CHOOSE_ROWS = "Several rows have the same “{key}”, and differ in “{column}”. Say which to use."
    REPEATED_ROWS = "Several rows have the same “{key}”. Say how to use them, or correct the table."
    HAS_TOTAL = "“{column}” has rows for “{level}”, so a sum would count everyone twice. Choose one value."
    ADDED_AND_SEPARATE = "Rows with the same time are either all added up, or all fitted separately."
    CHOOSE_PER = (
        "“{column}” is {value:g} at age {age:g}, which is too high for one person. Say how many people the "
        "deaths are counted among."
    )
    CHOOSE_EVENT = "Say which rows count as events."
    CHOOSE_TRIALS = "Choose the column that says how many each count is out of."
    CHOOSE_AGES = "Choose the life table’s column of ages."
    CHOOSE_RATES = "Choose the life table’s column of deaths."
    FIRST_AGE = "The age at the start"
    CHOOSE_X = "Choose the column that the curve depends on."
    TYPE_FORMULA = "Type the formula. Any name in it that is not a column becomes a parameter."
    NO_UNKNOWNS = "The formula has nothing to estimate. Give it a name that is not a column."
    NO_COMPLETE_ROWS = "No row has a value in all of these columns: {columns}."
    DOES_NOT_VARY = "“{column}” is the same in every row that is used, so its effect cannot be estimated."
    TOO_MANY_LEVELS = (
        "“{column}” has {count:,} different values, and a category may have {limit}. "
        "Use it as a number, or as a group."
    )
    TOO_MANY_TERMS = "That makes {count:,} coefficients; the most is {limit}. Remove an interaction."
    TWO_SMOOTH_TERMS = "“{first}” and “{second}” are both smooth, so they cannot interact. Make one a number."
    KNOTS_FOR_COLUMN = "A spline of “{column}” has a whole number of knots, from 2 to {most}."
    PERIOD = "A wave’s period"
    PERIOD_TOO_SHORT = (
        "The values of “{column}” are too far apart to show a wave with a period of {period:g}."
    )
    STEP_LENGTH = "The length of a walk’s steps"
    NOT_POSITIVE = "“{column}” must be above 0 in every row, but is {value:g} on line {line}."
    NOT_A_COUNT = "“{column}” must be a whole number, 0 or more, but is {value:g} on line {line}."
    NOT_TWO_VALUES = "“{column}” has {count:,} different values, where a yes or a no is needed."
    NOT_A_POSITIVE_NUMBER = "{what} must be a number above 0."
    POPULATION = "The size of the population"
    FIRST_CASES = "The number infectious at the start"
    DOSE = "The dose"
    DOSES_COINCIDE = (
        "Several doses have the same “{column}”, and one body would be given them all. Choose one part of "
        "the table, or give each subject and occasion a number of its own in a column called ID."
    )
    DOSED_IN_SEVERAL = (
        "“{column}” puts the doses in several compartments ({values}), and this model is dosed in one. "
        "Keep the rows of one, or write a jump for each."
    )
    SAMPLED_IN_SEVERAL = (
        "“{column}” takes the samples from several compartments ({values}), and this model is sampled in "
        "one. Keep the rows of one, or write a target for each."
    )
    LENGTH = "The length of time"
    POPULATION_TOO_SMALL = "The counts reach {count:,.0f}, which is more than the population."
    NO_ONE_POPULATION = "“{column}” does not give one population for these rows. Type the number."
    NOT_KNOWN = "{what} must be a number above 0, or a range such as 6-12."
    NOT_A_SHARE = "{what} must be above 0 and at most 1, such as 0.95, or a range below 1, such as 0.9-0.98."
    NOT_A_DATE_FOR = "{what} must be a date, written like 2020-03-25."
    NOT_A_TIME = "{what} must be a number, as the times are."
    FIRST_TIME = "The first time to fit"
    LAST_TIME = "The last time to fit"
    ALL_LEFT_OUT = "That leaves out every row."
    SKIPPED_COUNTS = (
        "Each row counts all since the row before, so rows with counts in “{column}” cannot be left out "
        "from between others. Add their counts to the next row, or leave out a range of times."
    )
    LATENT_PERIOD = "The latent period"
    INFECTIOUS_PERIOD = "The infectious period"
    CONTROL_START = "The start of control"
    CONTROL_OUTSIDE = "Control must begin within the data, after {first} and before {last}."
    CHOOSE_DEATH_COUNTS = "Say whether the deaths are new ones, or a running total."
    CHOOSE_SHARED = "Say what the regions share."
    SEVERAL_REGIONS = "Only one column can name the regions, and these do: {columns}."
    TOTAL_AMONG_REGIONS = (
        "“{column}” has rows for “{level}”, so every case would be fitted twice. Delete them, or choose one "
        "value."
    )
    CHOOSE_NEW_OR_TOTAL = "Say whether the counts are of new cases, or a running total."
    GENERATION_MEAN = "The mean generation time"
    GENERATION_SD = "The sd of the generation time"
    GENERATION_TOO_SHARP = (
        "The sd of the generation time must be at least {least:.3g}, a seventh of its mean."
    )
    DELAY_MEAN = "The mean delay"
    DELAY_SD = "The sd of the delay"
    KNOT_GAP = "The time between changes of R"
    TOO_MANY_KNOTS = "R would change {count:,} times, and the most is {limit}. Let it change less often."
    TOO_FEW_CASES = "R cannot be estimated from fewer than {count} rows, counting from the first case."
    CHOOSE_POSITIVES = "Choose the column of test results."
    CHOOSE_POSITIVE_LEVEL = "Say which result is a positive one."
    CHOOSE_AGE = "Choose the column of ages."
    CHOOSE_AGE_MEANING = "Say whether each age is exact, in whole years, or the start of a band."
    NOT_AN_AGE = "“{column}” must be an age of 0 or more, or a band such as 5-9, but is not on line {line}."
    OLDEST = "The end of the oldest band"
    OLDEST_TOO_YOUNG = "The oldest band starts at {start:g}, so it must end later than that."
    POSITIVE_AT_BIRTH = (
        "Line {line} has a positive at age 0, which nobody can be in this model. Say that ages are in whole "
        "years, or leave out the youngest."
    )
    YOUNGEST = "The youngest age to fit"
    SURVEY_YEAR = "The year of the survey"
    PERIODS_NEED_YEARS = "For a force that changes over the years, ages must be in years."
    TYPE_BREAKS = "List where the force of infection changes, with commas between, such as {example}."
    BREAK_OUTSIDE = "The data say nothing of a change at {at:g}. Each must be between {first:g} and {last:g}."
    SENSITIVITY = "The sensitivity"
    SPECIFICITY = "The specificity"
    NOT_A_TEST_RESULT = (
        "“{column}” has {count:,} different values, so it is not one person's result. If it counts "
        "positives, choose the column of how many were tested."
    )
    USELESS_TEST = "Sensitivity and specificity must add up to more than 1, or the test says nothing."
    TWO_STATES = "Name at least two states, with commas between them."
    NEEDS_PROBABILITY = "Give the probability of “{category}”, or leave all of them empty."


class Drafts(Catalogue):
    DAMAGED = "The unsaved work in {folder} is damaged, and cannot be recovered."
    NEWER = "This work is in format {format}, and this version reads format {known}. Use a newer Calibrant."


class Saving(Catalogue):
    INTO_RUN = "This is a run's own copy of its project, which must stay as it is. Save under another name."
    TOO_LARGE = (
        "The project was not saved, since a project file of more than {limit:g} MB cannot be opened. "
        "Move long lists of numbers into a table."
    )
