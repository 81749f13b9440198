"""What the value of research says."""

from engine.messages import Catalogue


class Researching(Catalogue):
    EMPTY_GROUP = "Choose at least one parameter for this group."
    NO_MEASURE = "Say what this study measures."
    CERTAIN = "“{name}” is the same in every draw, so there is nothing to learn about it."
    NOT_FINITE = "“{name}” is not a finite number in every draw."
    NEEDS_SD = "Give the standard deviation between one person and another."
    NEEDS_FOLLOW_UP = "Give the time for which each person is followed, in the unit of time of the rate."
    NEEDS_EVENTS = "Give the share of the people who have the event during the study."
    NEEDS_RISK = "Give the chance of the event in the control arm."
    NOT_A_SHARE = "“{name}” must lie between 0 and 1 here, and is {value:.4g} in some draws."
    NOT_POSITIVE = "“{name}” must be above 0 here, and is {value:.4g} in some draws."
    RISK_ABOVE_ONE = "The risk in the treated arm passes 1 in some draws. Measure an odds ratio instead."
    BAD_SIZE = "A study needs a whole number of people, from {least} to {most:,}."
    NEGATIVE = "This cannot be negative."
    NEEDS_COHORT = "Say how many people the decision’s costs and effects are for: 1 if they are per person."
    NEEDS_YEARS = "Say for how many years the decision will stand."
    NEEDS_PEOPLE = "Say how many people face the decision each year, so that a study’s cost can be weighed."

    POPULATION = (
        "For {people} people a year over {years:g} years, discounted at {rate}, the EVPI is {amount}."
    )
    COHORT = "The decision’s amounts are taken as those of {people} people."
    STUDY = "“{study}”, with {size:,} people, is worth {amount}, of the {most} for knowing what it measures."
    PAYS = "For the population, that is {amount} more than it costs."
    DOES_NOT_PAY = "For the population, that is {amount} less than it costs."
    BEST_SIZE = "Of the sizes tried, {size:,} people gains most."
    NO_SIZE = "None of the sizes tried is worth its cost."
