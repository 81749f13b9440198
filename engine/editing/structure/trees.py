"""Edits of a decision tree, which has a first node for each strategy."""

from engine.editing.decisions import two_strategies, unused_label
from engine.editing.entries import get, put
from engine.language.parser import UNSAID
from engine.messages import Catalogue, Key
from engine.model.decision.trees import TREE
from engine.project.schema import DecisionEntry, ProjectFile, TreeEntry


class Growing(Catalogue):
    BRANCH = "Branch {number}"


def with_tree(spec: ProjectFile) -> ProjectFile:
    """With a first node for each strategy that lacks one, in a new decision if there is none."""
    entry = spec.decision or DecisionEntry(strategies=two_strategies())
    tree = {**dict.fromkeys(entry.strategies, TreeEntry()), **entry.tree}
    return put(spec, ("decision",), entry.model_copy(update={"tree": tree}))


def with_branch(spec: ProjectFile, key: Key) -> tuple[ProjectFile, Key]:
    """With one more branch from a node, and the key of the first that is new.

    A leaf gets two, which take over its state. The last takes the rest, and other chances are asked for.
    """
    node: TreeEntry = get(spec, key)
    branches = list(node.branches)
    for probability in (UNSAID,) if branches else (UNSAID, None):
        name = unused_label(Growing.BRANCH, (each.name for each in branches))
        branches.append(TreeEntry(name=name, probability=probability, state=node.state))
    grown = node.model_copy(update={"branches": branches, "state": None})
    return put(spec, key, grown), (*key, "branches", len(node.branches))


def is_first_node(key: Key) -> bool:
    return len(key) == len(TREE) + 1


def node_of(key: Key) -> Key | None:
    """The key of the node in which an entry lies, if that is in the tree."""
    if key[: len(TREE)] != TREE or len(key) == len(TREE):
        return None
    return key if (len(key) - len(TREE)) % 2 else key[:-1]


def path_to(spec: ProjectFile, key: Key) -> list[str]:
    """The strategy, and the names of the branches that lead to a node."""
    return [str(key[2]), *(get(spec, key[:end]).name for end in range(len(TREE) + 3, len(key) + 1, 2))]
