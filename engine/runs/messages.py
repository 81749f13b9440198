"""What is said about requests, simulators, run folders and the analyses of a finished run."""

from engine.messages import Catalogue


class Asking(Catalogue):
    NO_SUCH_METHOD = "There is no method called “{name}”. {hint}"
    NO_SUCH_SETTING = "The method {method} has no setting called “{name}”. {hint}"
    BAD_SETTING = "The setting {name} cannot be “{value}”. {reason}."
    BAD_SEED = "The seed must be a whole number, 0 or more."
    BAD_WORKERS = "The number of workers must be from 1 to {most}."
    NO_PARAMETERS = (
        "This project has no parameters to calibrate. Add one under [parameters].",
        "This project has no parameters to calibrate. Add one on the page “Priors”.",
    )
    ONLY_ESTIMATED = (
        "The likelihood of stochastic dynamics can only be estimated, so {method} cannot fit this model. Use "
        "pmcmc."
    )
    NO_LIKELIHOOD = (
        "This model has no likelihood, because it has an exact target or dynamics that no filter can serve, "
        "so {method} cannot fit it. Use abc-smc."
    )
    NOTHING_YET = "The run was stopped before it had anything to keep."
    STOPPED = "The run was stopped before its end. These results are from what it had done by then."
    GO_ON = "Resume"
    TOO_LARGE = (
        "{name} = {count:,} with {size:,} parameters and derived quantities is {numbers:,} numbers to hold; "
        "the limit is {limit:,}. Ask for fewer."
    )


class Expected(Catalogue):
    """Why a setting is refused, by the name of pydantic's error."""

    INT_PARSING = "It must be a whole number"
    FLOAT_PARSING = "It must be a number"
    GREATER_THAN = "It must be greater than {limit}"
    GREATER_THAN_EQUAL = "It must be greater than or equal to {limit}"
    LESS_THAN = "It must be less than {limit}"
    LESS_THAN_EQUAL = "It must be less than or equal to {limit}"


class Storing(Catalogue):
    OCCUPIED = "{folder} already holds files, and they were left as they are. Choose a new or empty folder."
    NOT_A_FOLDER = "{folder} is a file. Choose a new or empty folder."
    PATH_TOO_LONG = "The path “{path}” leaves too little room on Windows. Use a folder with a shorter path."
    CANNOT_WRITE = "{path} could not be written: {reason}."
    NOT_A_RUN = "{folder} is not the folder of a run: it has no {file}."
    DAMAGED = "{file} is damaged, so this run cannot be opened. Fit the project in its folder again."
    NEWER = (
        "This run was saved in format {format} by Calibrant {version}, and this version reads format "
        "{known}. Open it with a newer Calibrant."
    )
    CHANGED = (
        "{file} has changed since this run was made, so the stored results no longer belong to it. "
        "Fit that project again, into a new folder."
    )
    IN_USE = "{folder} is being written by another run. Let that end first."
    UNFINISHED = (
        "The run in {folder} has not ended. If it was interrupted, “calibrant resume” goes on with it."
    )
    NO_STATE = (
        "This run cannot go on: it was derived from another, or made by another version of Calibrant, or its "
        "state.npz is lost. Its results are whole. To take it further, start a new run."
    )
    ONLY_IN_WINDOW = (
        "{reason} The run is still in this window: save the project in another folder to keep it."
    )
    WALD = "95% Wald interval"
    WALD_OR_PROFILE = "95% Wald or profile interval"
    CREDIBLE = "95% credible interval"


class After(Catalogue):
    NEEDS_DRAWS = (
        "This needs posterior draws, and {method} gives a single best fit. Run a sampler, such as imis."
    )
    NEEDS_CHAINS = "Burn-in and thinning apply to MCMC chains, and this run of {method} has none."
    BAD_THINNING = (
        "The chains have {length} draws each. Burn-in must be 0 or more and thinning 1 or more, "
        "and together they must leave at least 4 draws."
    )
    THINNED = (
        "After dropping the first {burn_in} draws and keeping 1 in {every}, the effective sample size is "
        "{after:,.0f}; it was {before:,.0f}."
    )
    NO_SUCH_PARAMETER = "There is no parameter called “{name}”. {hint}"
    NO_SUCH_TARGET = "There is no target called “{name}”. {hint}"
    WIDER_PRIOR = (
        "The new prior of {name} reaches from {lower:.4g} to {upper:.4g}, beyond the old one, from "
        "{old_lower:.4g} to {old_upper:.4g}. The run has no draws out there, so this prior needs a new run."
    )
    NO_OVERLAP = "No draw of this run is possible under the new prior, so it needs a new run."
    REWEIGHTED = "These draws were made under another prior for {names}, and reweighted."
    OPENED_MODE = (
        "The new prior for {names} gives weight to a mode or a tail where the earlier run has too few draws. "
        "Reweighting would miss it, so the model was fitted again."
    )
    MODES_UNCHECKED = (
        "The new prior favours values that the old one all but ruled out. Only a new run can tell whether "
        "the posterior has another mode there."
    )
    SOURCE_NOT_GOOD = "The run that was reweighted was itself not good."
    RUN_AGAIN = "Run again under the new prior"
    CANNOT_SWITCH = "A run of {old} cannot be continued by {new}. Start a new run."
    FIXED_SETTING = "{name} cannot be changed once a run has begun. Start a new run."
    OTHER_OBSERVATIONS = (
        "{first} and {second} were fitted to different observations, so their likelihoods cannot be "
        "compared. Use the same rows, on the same scale, in both."
    )
    TRUTH_OUTSIDE = "The true value of {name}, {value:g}, is outside its range, from {lower:g} to {upper:g}."
    NO_TRUTH = "{name} has no true value. Give it one, such as {name}={example:.3g}."
    TRUTH_IMPOSSIBLE = "The true values break a constraint, or the prior gives them no probability."
    CANNOT_SIMULATE = "The target “{name}” gives only a log-likelihood, so no data can be simulated from it."
    SIMULATION_FAILED = "The model gives no data for the target “{name}” at these true values."
    SIMULATED_TITLE = "{title} (simulated data)"
    NOT_SURVIVAL = (
        "This project has no target with times to an event. Mark one with “event” or “until”.",
        "This project has no target with times to an event. Choose such a “Kind of data” on the page "
        "“Targets”.",
    )
    NO_SUCH_FAMILY = "There is no survival family called “{name}”. {hint}"
    BAD_HORIZON = "The horizon must be a time greater than 0."


class Simulating(Catalogue):
    NEVER_WORKS = "The simulator failed on all of the first {count} parameter sets. {reason}"
    NO_DERIVATIVES = (
        "{method} needs derivatives, and the simulator is stochastic: the difference between two runs is "
        "noise. Use imis, metropolis, abc-smc or nelder-mead."
    )
    RUNS = (
        "The simulator was run on {fresh:,} parameter sets, and {reused:,} more were known from earlier runs."
    )
    PROVED = "Kept runs were checked by running {count} of them again, with the same outputs."
    DROPPED = (
        "Kept runs were checked by running {count} of them again. The outputs have changed, so all were "
        "dropped."
    )
    UNPROVED = (
        "Kept runs were checked by running {count} of them again, and the simulator did not repeat them. "
        "If it is stochastic, seed it from .seed."
    )
    SECRETS = "These files may hold passwords or keys, and are never copied with the simulator: {names}."
    FAILED = "The simulator failed on {count:,} of {runs:,} parameter sets. {example}"
    RANDOM = "The simulator is stochastic, so its own noise adds to the targets’ errors."
    NOT_KEPT = "These runs of the simulator could not be stored, so a later run will repeat them."
    CHANGED = (
        "“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator "
        "itself writes that file, list it under “ignore”.",
        "“{name}” changed during the run, so the simulator's later runs were not stored. If the simulator "
        "itself writes that file, list it under “Ignore”.",
    )
    CLUSTER_IDLE = "This method takes one step at a time, so it ran on this machine and not on the cluster."
