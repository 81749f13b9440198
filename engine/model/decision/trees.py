"""A strategy's decision tree, rolled back into expressions: its cost, its effect, and who enters each state.

A cohort is linear in its people, so the leaves that go on in the Markov model need only one run between them.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from engine.arrays import Floats
from engine.language.building import called, joined
from engine.language.parser import parse
from engine.language.tree import Comparison, Name, Node, Number
from engine.messages import Catalogue, InputError, Key, Place, at_key, needless, suggest
from engine.model.dynamics.arrows import state_position
from engine.model.dynamics.system import starting_share
from engine.model.evaluation.program import Program
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.project.schema import DecisionEntry, ProjectFile, TreeEntry

TREE: Key = ("decision", "tree")
_ROUNDING = 1e-9
"""How far rounding may take a probability, or their sum, outside 0 to 1."""


class Branching(Catalogue):
    NO_TREE = "The strategy “{name}” has no tree, and the others do. Give it one, even with no branches."
    NO_SUCH_STRATEGY = "There is no strategy called “{name}”. {hint}"
    TWO_RESTS = "Only one branch of a chance node can take the rest. Give this one a probability."
    NOT_A_LEAF = "Only a leaf can go on in a state. Give the state to this node’s branches."
    NEEDS_COHORT = "A leaf can go on only in a Markov cohort, with one trajectory."
    STARTS_LATER = (
        "The leaves start the cohort, so the strategies cannot begin later. Remove “from”.",
        "The leaves start the cohort, so the strategies cannot begin later. Empty “Changes act from”.",
    )
    NOT_A_PROBABILITY = "The probability of “{name}” is {value:.6g}, which is not between 0 and 1."
    NOT_ONE_PERSON = (
        "The tree’s costs and effects are for one person, and the states hold {count:,.6g}. Let the leaves "
        "go on in states, or make the initial values add up to 1 and give the people as the population."
    )
    NOT_ONE = "The probabilities of {names} add up to {total:.7g}, not to 1."


def tree_amount(outcome: str) -> str:
    """The name of the tree's expected "cost" or "effect", which no name of the user's can be."""
    return f"`{outcome}` of the tree"


def with_only(entry: DecisionEntry, amounts: Mapping[Key, str]) -> dict[str, TreeEntry]:
    """The trees with these costs and effects, by their keys, and no others."""

    def pruned(node: TreeEntry, key: Key) -> TreeEntry:
        own = {name: amounts.get((*key, name)) for name in ("cost", "effect")}
        branches = [pruned(each, (*key, "branches", at)) for at, each in enumerate(node.branches)]
        return node.model_copy(update={**own, "branches": branches})

    return {name: pruned(tree, (*TREE, name)) for name, tree in entry.tree.items()}


def written_out(node: Node, entry: DecisionEntry, strategy: str) -> Node:
    """An outcome of `entry`, with what that entry's tree comes to under a strategy in place of its name."""
    for outcome in ("cost", "effect"):
        if isinstance(node, Name) and node.name == tree_amount(outcome):
            return _expected(entry.tree[strategy], (*TREE, strategy), partial(_amount, outcome))
    return node.with_parts(lambda part: written_out(part, entry, strategy))


def nodes(tree: TreeEntry, key: Key) -> Iterator[tuple[Key, TreeEntry]]:
    """Each node with its key, a parent before its branches."""
    yield key, tree
    for index, branch in enumerate(tree.branches):
        yield from nodes(branch, (*key, "branches", index))


def all_nodes(entry: DecisionEntry) -> list[tuple[Key, TreeEntry]]:
    return [each for name, tree in entry.tree.items() for each in nodes(tree, (*TREE, name))]


def tree_gives(entry: DecisionEntry, outcome: str) -> bool:
    return any(getattr(node, outcome) for _, node in all_nodes(entry))


def starts_cohort(entry: DecisionEntry) -> bool:
    """Whether the leaves say where the cohort starts, in place of the initial values."""
    return any(node.state for _, node in all_nodes(entry))


def rolled_back(spec: ProjectFile, strategy: str) -> dict[str, Node]:
    """The formulas that its tree gives a strategy. They are NaN if its probabilities are impossible."""
    if not (spec.decision and spec.decision.tree):
        return {}
    _check_shape(spec, spec.decision)
    tree, key = spec.decision.tree[strategy], (*TREE, strategy)
    amounts = {tree_amount(name): partial(_amount, name) for name in ("cost", "effect")}
    for state in spec.dynamics.initial if spec.dynamics and starts_cohort(spec.decision) else ():
        amounts[starting_share(state)] = partial(_entering, state)
    return {name: _expected(tree, key, amount) for name, amount in amounts.items()}


def branch_chances(definitions: Definitions, strategy: str, theta: Floats) -> dict[Key, float]:
    """By its key, each branch's probability at this set, under the strategy's definitions."""
    assert definitions.spec.decision
    tree, scope = definitions.spec.decision.tree.get(strategy, TreeEntry()), Lowerer(Rows(definitions))
    graphs = {
        (*key, "branches", index): scope.lower(chance)
        for key, node in nodes(tree, (*TREE, strategy))
        for index, chance in enumerate(_chances(node, key))
    }
    if not graphs:
        return {}
    values = Program.of(scope.rows, list(graphs.values())).outputs(theta[None])[0][:, 0, 0]
    return dict(zip(graphs, values.tolist(), strict=True))


def impossible_chances(definitions: Definitions, strategy: str, theta: Floats) -> InputError | None:
    """The first chance node of a strategy whose probabilities cannot be right at this set."""
    assert definitions.spec.decision
    chances = branch_chances(definitions, strategy, theta)
    for key, node in nodes(definitions.spec.decision.tree.get(strategy, TreeEntry()), (*TREE, strategy)):
        own = (((*key, "branches", index), branch) for index, branch in enumerate(node.branches))
        given = {at: branch.name for at, branch in own if branch.probability}
        for at, name in given.items():
            if not -_ROUNDING <= chances[at] <= 1 + _ROUNDING:
                message = Branching.NOT_A_PROBABILITY(name=name, value=chances[at])
                return InputError(message, Place((*at, "probability")))
        total, has_rest = sum(map(chances.__getitem__, given)), len(given) < len(node.branches)
        if given and (total > 1 + _ROUNDING or (total < 1 - _ROUNDING and not has_rest)):
            names = ", ".join(f"“{name}”" for name in given.values())
            return InputError(
                Branching.NOT_ONE(names=names, total=total), Place((*max(given), "probability"))
            )
    return None


def _check_shape(spec: ProjectFile, entry: DecisionEntry) -> None:
    for name in (name for name in entry.tree if name not in entry.strategies):
        message = Branching.NO_SUCH_STRATEGY(name=name, hint=suggest(name, entry.strategies))
        raise InputError(message, Place((*TREE, name)))
    for name in (name for name in entry.strategies if name not in entry.tree):
        raise InputError(Branching.NO_TREE(name=name), Place(TREE))
    for key, node in all_nodes(entry):
        for index in [index for index, branch in enumerate(node.branches) if not branch.probability][1:]:
            raise InputError(Branching.TWO_RESTS(), Place((*key, "branches", index, "probability")))
        if node.state:
            with at_key(*key, "state"):
                if node.branches:
                    raise InputError(Branching.NOT_A_LEAF())
                if not spec.dynamics or spec.dynamics.kind != "markov" or spec.dynamics.by:
                    raise InputError(Branching.NEEDS_COHORT())
                state_position(tuple(spec.dynamics.initial), node.state)
            if entry.begins:
                raise needless(Branching.STARTS_LATER(), Place(("decision", "from")))


def _amount(outcome: str, node: TreeEntry, key: Key) -> Node:
    return parse(getattr(node, outcome) or "0", (*key, outcome))


def _entering(state: str, node: TreeEntry, key: Key) -> Node:
    return Number(Place(key), float(node.state == state))


def _expected(tree: TreeEntry, key: Key, amount: Callable[[TreeEntry, Key], Node]) -> Node:
    """A node's own amount, and the mean of what its branches come to."""
    if not (chances := _chances(tree, key)):
        return amount(tree, key)
    later = (_expected(branch, (*key, "branches", at), amount) for at, branch in enumerate(tree.branches))
    total = joined(
        "+", [amount(tree, key), *(joined("*", pair) for pair in zip(chances, later, strict=True))]
    )
    return called("if", [_are_possible(chances), total, Number(Place(key), float("nan"))])


def _chances(tree: TreeEntry, key: Key) -> list[Node]:
    given = {
        index: parse(branch.probability, (*key, "branches", index, "probability"))
        for index, branch in enumerate(tree.branches)
        if branch.probability
    }
    rest = joined("-", [Number(Place(key), 1.0), *given.values()])
    return [given.get(index, rest) for index in range(len(tree.branches))]


def _are_possible(chances: Sequence[Node]) -> Node:
    def between(low: float, x: Node, high: float) -> Node:
        first, last = Number(x.place, low - _ROUNDING), Number(x.place, high + _ROUNDING)
        return Comparison(x.place, (first, x, last), ("<=", "<="))

    return joined("and", [between(1, joined("+", chances), 1), *(between(0, each, 1) for each in chances)])
