"""What the command line says."""

from engine.messages import Catalogue


class Terminal(Catalogue):
    NO_SUCH_COMMAND = "There is no command called “{name}”. {hint}"
    NOT_A_PAIR = "“{text}” should be a name and a value with = between them."
    NOT_A_NUMBER = "The value of {name} must be a number, and is “{text}”."
    BAD_START = "A start needs a value for each of {names}, in that order, with commas between."
    FILE_EXISTS = "{file} already exists, and was left as it is. Choose another name."
    BASE_CASE = "The base case:"
    OVER_DRAWS = "Means over the draws:"
    NO_CALIBRATION = "This is a project and not a run, so there is no calibration to write alone."
    NOT_A_REPORT = "A report is HTML, PDF or Word: end the name “{file}” with .html, .pdf or .docx."
    LINE = "line {line}"
    PARAMETERS = "Parameters: {names}"
    STATES = "States: {names}"
    TABLE = "Table “{name}”: {rows}, from “{file}”."
    ROWS = "{count:,} rows"
    ONE_ROW = "1 row"
    ORIGINAL_CHANGED = (
        "“{original}” has changed since this project made its own copy of it. The copy, “{file}”, is used. "
        "To choose between them, open the project in the window."
    )
    TARGET = "Target “{name}”: {rows} used, {left_out:,} left out for a missing value."
    VALIDATION = (
        "Target “{name}”, for validation only: {rows} used, {left_out:,} left out for a missing value."
    )
    NO_LIKELIHOOD = "The model has no likelihood, so it is fitted by ABC."
    FINITE_START = "The log-likelihood at the start is {value:.8g}."
    ESTIMATED_START = (
        "The log-likelihood at the start is {value:.3f}, with a Monte Carlo error of {error:.3f}."
    )
    IMPOSSIBLE_START = "The start has no finite likelihood, so a fit will look for another. {reason}"
    SIMULATOR = "Simulator: {command}"
    SIMULATOR_FILES = "Its files: {names}"
    NOT_TRIED = "The simulator was not run. To try it once, add --allow-code."
    TRIED = "One run at the start took {seconds:.3g} s."
    ADD_ALLOW_CODE = "{reason} Add --allow-code."
    NO_MISTAKES = "No mistakes were found."
    STOPPING = "Stopping. Press Ctrl-C again to leave at once; the run can still be resumed."
    ALREADY_ENDED = "This run has already ended, and was left as it is."
    FROM_THE_START = "There is no checkpoint to go on from, so the run begins again with the same seed."
    NOT_WRITTEN = (
        "{reason} Once there is room, or in a copy of the folder, “calibrant resume” finishes the run."
    )
    COMPILED = "{ran}, and {seconds:.1f} s of compiling"
    RAN = "{method}: {evaluations:,} model runs in {seconds:.2f} s"
    VERDICT = "Verdict: {grade}"
    MISFIT = "Verdict: MISFIT. The model misses the data. The computation itself is {grade}."
    SOURCE_MISFIT = "This run is a misfit: the model misses {names}. What follows inherits that."
    COVERAGE_OF_MISFIT = (
        "The model misses “{name}”, whatever share of its rows the 95% band holds ({coverage:.0%})."
    )
    NEXT = "Next: {step}"
    WRITTEN = "Written to {path}"
    COVERAGE = "{coverage:.0%} of the observations of “{name}” lie in the 95% band."
    FAILED_REPLICATES = "{failures:,} replicates of “{name}” were left out because the model failed."
    BASIC_NUMBER = "{name} is {estimate:.4g} (95% interval {lower:.4g} to {upper:.4g})."
    PEAK_DATE = "“{name}” is highest on {median} (95% interval {lower} to {upper})."
    HORIZON = "Restricted means are up to time {horizon:g}."
    MORE_ROWS = "… and {count:,} more rows. Use --out to write them all."
    SOURCE_NOT_GOOD = "The verdict on this run is {grade}, and what follows is no more reliable than the run."
