"""Why a project is not saved."""

from engine.messages import Catalogue


class Saving(Catalogue):
    INTO_RUN = "This is a run's own copy of its project, which must stay as it is. Save under another name."
    TOO_LARGE = (
        "The project was not saved, since a project file of more than {limit:g} MB cannot be opened. "
        "Move long lists of numbers into a table."
    )
