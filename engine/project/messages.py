"""What is said about a project file that cannot be read."""

from engine.messages import Catalogue


class Entries(Catalogue):
    SYNTAX = "This line cannot be read: {text}\n{advice}"
    GENERAL_ADVICE = 'Write name = value, with text and expressions in "quotes", and close every bracket.'
    BACKSLASH_ADVICE = 'Write a path with / in place of \\, as in "data/cases.csv".'
    CURLY_QUOTE_ADVICE = 'Use plain quotation marks ("), not the curly ones of a word processor.'
    SPACE_ADVICE = "It holds a special space, as text copied from a web page does. Type its spaces again."
    DECIMAL_ADVICE = "Write numbers with a decimal point, a digit on each side of it, and no separators: 0.5."
    KEY_ADVICE = 'Put a name that has spaces, arrows or accents in quotes: "S -> I" = ..., "β" = ...'
    REPEATED_ADVICE = "That name has been used already. Remove one of the two, or rename it."
    NEWER_FORMAT = (
        "This project has format {format}, and this Calibrant reads up to {known}. Update Calibrant."
    )
    UNKNOWN_KEY = "There is no setting called “{name}” here. {hint}"
    MISPLACED_KEY = "“{name}” belongs at the top of the file, above the first [heading]."
    MISSING_KEY = "“{name}” is needed here."
    UNKNOWN_CHOICE = "“{name}” cannot be “{value}”. {hint}"
    WRONG_TYPE = "“{name}” must be {expected}."
    TEXT = 'text in "quotes"'
    EXPRESSION = 'a number, or an expression in "quotes"'
    NUMBER = "a number"
    WHOLE_NUMBER = "a whole number"
    TRUE_OR_FALSE = "true or false"
    DATE = "a date such as 2020-03-25"
    LIST = "a list in [square brackets]"
    SECTIONS = "written with double brackets above each one: [[{name}]]"
    TABLE = "a group of settings: {{ name = value, ... }}, or lines under a [heading]"
    PARAMETER = (
        'a prior in "quotes", or settings such as {{ start = 1 }}. A fixed number goes under [constants]'
    )
