"""What is said about a simulator: how it is set up, why a run of it failed, and where it runs."""

from engine.messages import Catalogue


class SetUp(Catalogue):
    COMMAND_OR_FUNCTION = (
        "A simulator needs either “command” or “function”, and not both.",
        "A simulator needs either a “Command” or a “Function”, and not both.",
    )
    NEEDS_PLACEHOLDER = "The command must hold {placeholder}, which stands for the name of that CSV file."
    NOT_A_FUNCTION = "Name a Python file and a function in it, as in “model.py:simulate”."
    NO_OUTPUTS = (
        "List the columns that the simulator writes under “outputs”.",
        "List the columns that the simulator writes under “Outputs”.",
    )
    RESERVED_COLUMN = "“{name}” is the name of another column in the simulator's files. Choose another."
    UNKNOWN_INPUT = "“{name}” is not a constant or an equation. {hint}"
    NO_SUCH_FILE = "There is no file “{name}” in {folder}."
    TOO_MANY_FILES = (
        "The simulator names more than {most:,} files. List those it never reads under “ignore”.",
        "The simulator names more than {most:,} files. List those it never reads under “Ignore”.",
    )
    UNREADABLE_FILE = "The simulator's file “{name}” cannot be read: {reason}."
    NO_SUCH_PROGRAM = "The program “{name}” was not found. Install it, or give its full path in the command."
    CANNOT_START = "The program “{name}” could not be started: {reason}."
    OPEN_QUOTE = "A quotation mark in the command is not closed."
    BAD_TIME_LIMIT = "The time limit is a number of seconds above 0."


class Permission(Catalogue):
    NEEDS_CONSENT = (
        "This project runs a program: {command}. If you trust it, allow it: on the command line, add "
        "--allow-code.",
        "This project runs a program: {command}. If you trust it, press “Run” and allow it.",
    )
    NEEDS_RUNS = (
        "This needs new runs of the simulator, {count:,} to begin with, and it is run only when you ask."
    )
    FILES_CHANGED = "The simulator has changed since this model was read. Start a new run."
    FAILS_NOW = "The simulator now fails on parameter sets that it ran before. {reason}"
    CHANGED_MEANWHILE = "“{name}” was changed while the simulator was running. Start a new run."


class Failure(Catalogue):
    CRASHED = "The program ended with status {status}."
    RAISED = "The function raised an error."
    TIMED_OUT = "The program was still running at its time limit of {seconds:g} s."
    FLOODED = "The program wrote more than {megabytes:,} MB."
    NO_FILE = "The program wrote no outputs."
    MALFORMED = "The outputs are not a CSV table."
    NO_COLUMN = "The outputs have no column “{name}”. Their first line is: {header}"
    NO_ROW = "The outputs have no row for this set."
    NOT_A_NUMBER = "The outputs have “{text}” in the column “{name}”, where a number is needed."
    NOT_RUN = "The run was stopped before this set was tried."
    LOST_WORKERS = "Each worker that was given this set died."
    NO_VALUE = "The output “{name}” is missing or NaN."
    NO_VALUE_THEN = "The output “{name}” is missing or NaN at t = {time:.10g}."
    NO_TIMES = "“{name}” is read at a time, but the outputs have no column “t”."
    SEVERAL_VALUES = (
        "The output “{name}” has several values for one set. Read it at a time, as in “{name}(10)”."
    )
    SEVERAL_VALUES_THEN = "The output “{name}” has several values for one set at t = {time:.10g}."
    LAST_WORDS = "{reason} Its last words were: {words}"
    AT_SET = "At {values}: {reason}"


class Clustering(Catalogue):
    NO_DASK = "A cluster needs Dask, which this installation lacks. Install Calibrant's “cluster” extra."
    BAD_ADDRESS = "“{address}” is not a scheduler's address, such as tls://192.168.1.10:8786."
    UNREACHABLE = "The cluster at {address} cannot be used: {reason}"
    LOST = "The cluster at {address} was lost. Run again: a simulator's finished runs will be reused."
    NEWCOMER = "A worker that has just joined does not have Calibrant {version}. Install it there."
    OTHER_VERSION = "The worker {worker} does not have Calibrant {version}. Install it there."
    OTHER_PYTHON = (
        "{machine} has Python {found}, and this machine has Python {wanted}. Install Calibrant with the same "
        "Python on every machine of the cluster."
    )
