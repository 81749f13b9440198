"""Priors over several names, rewritten so that every method can treat them as ordinary parameters.

In a Dirichlet row, each probability but the last takes a share of what the earlier ones left. Those shares
are independent, with beta distributions (Connor and Mosimann 1969).
"""

from engine.language.parser import parse
from engine.language.tree import Call
from engine.messages import InputError, Place
from engine.model.lowering.multivariate_normal import Correlating, conditionals
from engine.model.messages import Priors
from engine.project.schema import ParameterEntry, ProjectFile


def without_vectors(spec: ProjectFile) -> tuple[ProjectFile, dict[str, str]]:
    """The same project with no prior over several names, and the entry that each new name came from."""
    parameters: dict[str, ParameterEntry] = {}
    equations: dict[str, str] = {}
    origins: dict[str, str] = {}
    for name, entry in spec.parameters.items():
        if normals := conditionals(name, entry):
            if normals.keys() & {*origins, *spec.equations, *(spec.parameters.keys() - {name})}:
                raise InputError(Correlating.NAMES(), Place(("parameters", name, "names")))
            parameters |= normals
            origins |= dict.fromkeys(normals, name)
            continue
        weights = _weights(name, entry)
        if weights is None:
            parameters[name] = entry
            continue
        left = ""
        for position, probability in enumerate(entry.names[:-1]):
            share = f"{probability}_of_rest" if position else probability
            rest = " + ".join(weights[position + 1 :])
            parameters[share] = ParameterEntry(prior=f"beta({weights[position]}, {rest})")
            origins[share] = origins[probability] = name
            if position:
                equations[probability] = f"{left}`{share}`"
            left += f"(1 - `{share}`) * "
        equations[entry.names[-1]] = left.removesuffix(" * ")
        origins[entry.names[-1]] = name
    if taken := origins.keys() & {*spec.equations, *(spec.parameters.keys() - origins.values())}:
        raise InputError(Priors.DIRICHLET_NAMES(), Place(("parameters", origins[min(taken)], "names")))
    update = {"parameters": parameters, "equations": {**equations, **spec.equations}}
    return spec.model_copy(update=update), origins


def _weights(name: str, entry: ParameterEntry) -> list[str] | None:
    key = ("parameters", name)
    prior = parse(entry.prior, (*key, "prior")) if entry.prior else None
    if not (isinstance(prior, Call) and prior.function.name == "dirichlet"):
        if entry.names:
            raise InputError(Priors.DIRICHLET_NAMES(), Place((*key, "names")))
        return None
    if prior.named or not 2 <= len(prior.positional) == len(entry.names) == len(set(entry.names)):
        raise prior.error(Priors.DIRICHLET_NAMES())
    if entry != ParameterEntry(prior=entry.prior, names=entry.names, unit=entry.unit, meaning=entry.meaning):
        raise InputError(Priors.DIRICHLET_EXTRAS(), Place(key))
    return [f"({weight.text})" for weight in prior.positional]
