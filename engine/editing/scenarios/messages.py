"""The names that scenarios are given, and why one cannot be made."""

from engine.messages import Catalogue


class Titles(Catalogue):
    AS_FITTED = "As fitted"
    VACCINATE = "Vaccinate {coverage}% from {date}"
    FEWER_CONTACTS = "{percent}% fewer contacts from {date}"
    MORE_CONTACTS = "{percent}% more contacts from {date}"
    WITH_END = "{title} to {date}"
    DAYS_EARLIER = "{amount} days earlier"
    DAYS_LATER = "{amount} days later"
    EARLIER = "Earlier by {amount} {unit}"
    LATER = "Later by {amount} {unit}"
    OF_TIME = "{name}: {title}"
    CASES = "cases"
    CASES_AVERTED = "cases averted"
    REPORTED = "reported cases"
    REPORTED_AVERTED = "reported cases averted"
    INFECTIONS = "infections"
    INFECTIONS_AVERTED = "infections averted"
    DEATHS = "deaths"
    DEATHS_AVERTED = "deaths averted"


class Scenarios(Catalogue):
    CHOOSE_INFECTION = "Choose the arrow along which people are infected."
    CHOOSE_CASES = "Choose the arrow whose moves are the cases."
    CHOOSE_TIME = "Choose what happens earlier or later."
    NOT_A_DATE = "“{text}” is not a date. Write the year first, as in 2020-03-23."
    NOT_A_TIME = "“{text}” is not a time. Write a number, as the model counts time."
    NOT_A_PERCENTAGE = "{what} must be a percentage from 0 to 100."
    NOT_AN_AMOUNT = "{what} must be a number that is not negative."
    COVERAGE = "The coverage"
    EFFICACY = "The efficacy"
    FATALITY = "The share who die"
    CUT = "A fall in contacts"
    RISE = "A rise in contacts"
    PERIOD = "The length of the campaign"
    SHIFT = "The change of time"
    EVERYONE_GRADUALLY = (
        "A campaign over a period cannot protect all 100%. Lower the coverage or the efficacy, or vaccinate "
        "at once."
    )
    ENDS_TOO_SOON = "The change must end after it begins."
    NOBODY_TO_VACCINATE = "The arrow “{arrow}” leaves no state, so there is nobody to vaccinate."
    UNCLEAR_FOR_VACCINATED = (
        "It is not clear how “{entry}” applies to the vaccinated. Write it as a flow that is a rate times "
        "“{state}”."
    )
