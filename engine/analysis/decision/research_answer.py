"""The value of research in a few sentences, for the terminal, the window and the report alike."""

import numpy as np

from engine.analysis.decision.answer import amount, money
from engine.analysis.decision.research.messages import Researching
from engine.analysis.decision.research.research import Research
from engine.messages import Amount, Message


def worth_in_words(research: Research) -> list[Message]:
    def priced(value: float) -> str:
        return money(research.decision.entry, amount(abs(value)))

    said = []
    if research.entry.people:
        said.append(
            Researching.POPULATION(
                amount=priced(research.evpi * research.population()),
                people=Amount(f"{research.number('people'):,.10g}"),
                years=research.number("years"),
                rate=f"{100 * research.discount:.3g}%",
            )
        )
        if not np.isclose(research.cohort, 1):
            said.append(Researching.COHORT(people=Amount(f"{research.cohort:,.10g}")))
    for name, sizes in research.studies.groupby("study", sort=False):
        own = sizes[sizes["planned"] == 1].iloc[0]
        worth = {"amount": priced(own["evsi"]), "most": priced(own["evppi"])}
        said.append(Researching.STUDY(study=str(name), size=int(own["size"]), **worth))
        if np.isfinite(gain := own["net_gain"]):
            best = sizes.iloc[int(sizes["net_gain"].argmax())]
            said.append((Researching.PAYS if gain > 0 else Researching.DOES_NOT_PAY)(amount=priced(gain)))
            pays = best["net_gain"] > 0
            said.append(Researching.BEST_SIZE(size=int(best["size"])) if pays else Researching.NO_SIZE())
    return said
