"""The questions for a regression, a curve, and counts in categories."""

from engine.editing.builders.categories import Categories
from engine.editing.builders.curve import Curve
from engine.editing.builders.evident import evident_family, evident_response, guess_time
from engine.editing.builders.regression import LINKS, Regression
from engine.editing.builders.terms import in_order
from engine.editing.messages import Building
from engine.editing.tables.columns import few_levels, of_kind
from engine.messages import InputError
from gui.forms.controls import named, section
from gui.forms.formula import Formula
from gui.forms.wording import added_words, every_row_words, family_words
from gui.pages.model.builders.covariates import Covariates
from gui.pages.model.builders.questions import Questions
from gui.text import tr
from gui.widgets.numbers import typed


class RegressionQuestions(Questions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Regression"), tr(
            "Linear, logistic, Poisson and more, with categories, interactions and groups."
        )

    def fill(self) -> None:
        first = evident_response(self.table)
        self._response = self.column(
            tr("Response"), tr("The column to be explained."), first, "number", "text"
        )
        self._guessed_for: str | None = None
        self.leave_room_for_rows()
        self._family = self.choice(
            tr("Kind of response"),
            {None: tr("choose…"), **family_words(LINKS)},
            tr("This decides the likelihood."),
        )
        self._success = self.choice(tr("The event is"), {}, tr("The value whose probability is modelled."))
        self._trials = self.column(tr("Out of"), tr("The column of denominators."))
        self._link = self.choice(tr("Link"), {}, tr("The scale on which the effects add up."))
        help = tr("With a log link, the log of an exposure such as person-years is added. Otherwise, itself.")
        self._offset = self.column(tr("Exposure or offset"), help, none=tr("none"))
        self._weights = self.weights()
        self._covariates = Covariates(self.table)
        self._covariates.changed.connect(self.changed)
        self.rows.addRow(self._covariates)

    def follow(self) -> None:
        if (response := self._response.value) and response != self._guessed_for:
            self._guessed_for = response
            self._family.select(evident_family(self.table, response))
            levels = in_order(self.table, response) if few_levels(self.table, response, 2) else []
            self._success.offer(named(reversed(levels)))
            self._success.setCurrentIndex(0)
        family = self._family.value
        links = {
            "identity": tr("identity: differences"),
            "log": tr("log: ratios"),
            "logit": tr("logit: odds ratios"),
            "probit": tr("probit"),
            "cloglog": tr("complementary log-log"),
        }
        if self._link.property("family") != family:
            self._link.setProperty("family", family)
            self._link.offer({link: links[link] for link in LINKS.get(family, ())})
            self._link.setCurrentIndex(0)
        self.reveal(family is not None, self._link)
        self.reveal(family == "bernoulli", self._success)
        self.reveal(family == "binomial", self._trials)
        self._covariates.follow(
            response,
            self._offset.value,
            self._weights.value,
            self._trials.value if family == "binomial" else None,
        )
        self.ask_which_rows(self._regression().repeats(self.table), every_row_words())

    def answer(self) -> Regression:
        if self._family.value is None:
            raise InputError((Building.CHOOSE_FAMILY if self._response.value else Building.CHOOSE_RESPONSE)())
        return self._regression()

    def _regression(self) -> Regression:
        return Regression(
            self.table.name,
            self._response.value,
            self._family.value,
            self._link.value,
            self._covariates.predictor(),
            self._success.value,
            self._trials.value,
            self._offset.value,
            self._weights.value,
            levels=self.levels,
        )


class CurveQuestions(Questions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Curve or formula"), tr("Growth, decay, saturation or a peak, or any formula of your own.")

    def fill(self) -> None:
        x = guess_time(self.table, dates=False)
        y = evident_response(self.table, x)
        x = x or next((each for each in of_kind(self.table, "number") if each != y), None)
        self._y = self.column(tr("Response"), tr("The column that the curve goes through."), y)
        shapes = {
            "line": tr("A straight line"),
            "exponential": tr("Exponential growth or decay"),
            "plateau": tr("An approach to a plateau"),
            "logistic": tr("An S-shaped (logistic) curve"),
            "saturation": tr("Saturation (Michaelis–Menten, Emax)"),
            "power": tr("A power law"),
            "peak": tr("A bell-shaped peak"),
            None: tr("My own formula"),
        }
        self._shape = self.choice(tr("Shape"), shapes, tr("You can change its equation afterwards."))
        self._x = self.column(tr("Depends on"), tr("The column along the horizontal axis."), x)
        help = tr("Any name that is not a column becomes a parameter.")
        self._formula = self.text(tr("Formula"), help, hint=f"a * exp(-b * {x or 'x'})", is_formula=True)
        self.leave_room_for_rows()
        scatters = family_words(("normal", "lognormal", "poisson", "negative_binomial"))
        self._scatter = self.choice(
            tr("Kind of response"), scatters, tr("How the points scatter about the curve.")
        )

    def follow(self) -> None:
        self.reveal(self._shape.value is None, self._formula)
        self.reveal(self._shape.value is not None, self._x)
        self.ask_which_rows(self.answer().repeats(self.table), every_row_words())

    def answer(self) -> Curve:
        return Curve(
            self.table.name,
            self._y.value,
            self._x.value,
            self._shape.value,
            typed(self._formula.text),
            self._scatter.value,
            levels=self.levels,
        )


class CategoryQuestions(Questions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Counts in categories"), tr("How a total divides up, as with genotypes or causes of death.")

    def fill(self) -> None:
        first = next(iter(of_kind(self.table, "text")), None)
        self._category = self.column(
            tr("Categories"), tr("The column that names them."), first, "text", "number"
        )
        self._count = self.column(
            tr("Counts"), tr("How many fall in each."), evident_response(self.table, first)
        )
        help = tr("If the table holds several samples, the column that tells them apart.")
        self._by = self.column(
            tr("Separate samples"), help, None, "text", "number", none=tr("all rows are one sample")
        )
        self.leave_room_for_rows()
        help = tr("Leave these empty to estimate each freely, or write formulas such as (1 - theta) / 4.")
        self.rows.addRow(section(tr("Probabilities"), help))
        self._chances: dict[str, Formula] = {}

    def follow(self) -> None:
        self.ask_which_rows(self.answer().repeats(self.table), added_words())
        levels = few_levels(self.table, self._category.value) if self._category.value else ()
        if tuple(self._chances) != levels:
            for field in self._chances.values():
                self.rows.removeRow(field)
            help = tr("Any new name becomes a parameter between 0 and 1.")
            self._chances = {
                level: self.text(level, help, hint=tr("free"), is_formula=True) for level in levels
            }

    def answer(self) -> Categories:
        chances = {level: typed(field.text) for level, field in self._chances.items()}
        return Categories(
            self.table.name,
            self._category.value,
            self._count.value,
            chances,
            self._by.value,
            levels=self.levels,
        )
