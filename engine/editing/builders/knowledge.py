"""What a user knows of a quantity beforehand, and the words that say what a builder's parameters mean."""

import math
from dataclasses import dataclass

from engine.editing.messages import Building
from engine.editing.typed_numbers import with_points
from engine.messages import Catalogue, InputError, Message
from engine.tables.columns.bands import read_band
from engine.tables.columns.spelling import read_number


class Meanings(Catalogue):
    """They are stored in English, and translated where they are shown."""

    R0 = "How many people one case infects while everyone is susceptible and nothing is done."
    LATENT = "The mean time from being infected to becoming infectious."
    INFECTIOUS = "The mean time for which a case is infectious."
    FIRST_CASES = "How many are infectious when the model starts. Below 1, it stands for a later arrival."
    WHOLE_FIRST_CASES = "How many are infectious when the model starts. It is rounded to a whole number."
    REPORTED = "The share of cases that are reported."
    FATALITY = "The share of all who are infected, reported or not, who die."
    TIME_TO_DEATH = "The mean time from the end of infectiousness to death, in those who die."
    SIZE = "The smaller this is, the more the counts scatter beyond a Poisson's."
    SIGMA = "The sd of the data about the model."
    SIGMA_OF_LOGS = "The sd of the data's logs about the model."
    CONTACTS = "How many people an infectious case infects in a year, if all are susceptible."
    DETECTION = "The rate at which infectious cases are found and treated."
    VOLUME = "The amount of drug in the body, divided by its concentration."
    ELIMINATION = "The rate at which the drug leaves the body."
    ABSORPTION = "The rate at which the drug passes from the gut into the body."
    INTO_TISSUE = "The rate at which the drug passes into the tissues."
    OUT_OF_TISSUE = "The rate at which the drug returns from the tissues."
    FIRST_RT = "The reproduction number at the start."
    RT_STEP = "The sd of each change in the log of the reproduction number. 0.1 is a change of about 10%."
    FIRST_INCIDENCE = "New cases in each unit of time, when the model starts."
    GENERATION = "The mean time from one person's infection to those that they cause."
    FORCE = "The force of infection: the rate at which seronegative people are infected."
    WANING = "The rate at which seropositive people turn seronegative again."
    SENSITIVITY = "The share of seropositive people who test positive."
    SPECIFICITY = "The share of seronegative people who test negative."


class Measures(Catalogue):
    """Units other than lengths of time, stored and shown as `Meanings` are."""

    PEOPLE = "people"
    SECOND = "per second"
    MINUTE = "per minute"
    HOUR = "per hour"
    DAY = "per day"
    WEEK = "per week"
    MONTH = "per month"
    QUARTER = "per quarter"
    YEAR = "per year"


@dataclass(frozen=True)
class Known:
    """A value, or a range that holds it with a chance of 95%."""

    low: float
    high: float

    @classmethod
    def read(cls, text: str, what: Message, most: float = math.inf) -> "Known | None":
        """That of an answer such as `9` or `6 to 12`, which must be above 0. None if it is empty."""
        if not (text := with_points(text.strip())):
            return None
        band, value = read_band(text, "."), read_number(text, ".")
        low, high = (band.lower, band.upper) if band else (value, value)
        if not (0 < low <= high < most or low == high == most < math.inf):
            raise InputError((Building.NOT_A_SHARE if most == 1 else Building.NOT_KNOWN)(what=what))
        return cls(low, high)

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    @property
    def middle(self) -> float:
        return math.sqrt(self.low * self.high)
