"""Reading the parts of typed text, and replacing some of them while the rest stays as it was typed."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from engine.language.parser import Lexeme, outline, tokens
from engine.language.tree import Call, Chain, Node, Prefix

Span = tuple[int, int]
_BINDING_TIGHTLY = {"*", "/", "^"}


def replaced(text: str, changes: Iterable[tuple[Span, str]]) -> str:
    """The text with other words at these spans, which must not overlap."""
    for (start, end), words in sorted(changes, reverse=True):
        text = text[:start] + words + text[end:]
    return text


def expression_in(text: str) -> Node | None:
    """The outline of text that is one expression."""
    sides = outline(text)
    return sides[0] if len(sides) == 1 else None


def call_in(text: str) -> Call | None:
    node = expression_in(text)
    return node if isinstance(node, Call) else None


def first_arguments(text: str, *functions: str) -> Iterator[Lexeme]:
    """The word or the label that each call of these functions begins with, as in `moved('S -> I', …)`."""
    found = tokens(text)
    for place, token in enumerate(found):
        words = [each.text for each in found[place : place + 4]]
        if token.text in functions and words[1:2] == ["("]:
            first = place + (4 if words[3:] == ["="] else 2)
            yield from found[first : first + 1]


def labels_given(text: str, function: str) -> Iterator[Lexeme]:
    """The labels in each call of a function that takes only labels, as in `time_in('Sick', 'Sicker')`."""
    found = tokens(text)
    for place, token in enumerate(found):
        if token.text == function:
            inside = takewhile(lambda each: each.kind == "TEXT" or each.text in "(,", found[place + 1 :])
            yield from (each for each in inside if each.kind == "TEXT")


def says_the_same(first: str, second: str) -> bool:
    """Whether two texts differ at most in spaces, spellings and brackets that change nothing."""
    return first == second or bool(outline(first) and outline(first) == outline(second))


def arguments(call: Call, names: tuple[str, ...]) -> dict[str, Node] | None:
    """A call's arguments by name, the unnamed taking `names` in turn; None if too many or repeated."""
    given = dict(zip(names, call.positional, strict=False)) | dict(call.named)
    return given if len(given) == len(call.positional) + len(call.named) else None


def bracketed(text: str) -> str:
    """The text, in brackets if it needs them to be multiplied or subtracted."""
    node = expression_in(text)
    is_loose = isinstance(node, Prefix) or (
        isinstance(node, Chain) and node.operators[0] not in _BINDING_TIGHTLY
    )
    return f"({text})" if node and is_loose and node.text == text.strip() else text


def items(text: str) -> list[str]:
    """The items of a list with commas between them. A comma inside brackets or quotes separates nothing."""
    depth, cuts = 0, [-1]
    for token in tokens(text):
        depth += (token.text in ("(", "[")) - (token.text in (")", "]"))
        cuts += [token.span[0]] * (token.text == "," and not depth)
    return [text[cut + 1 : end].strip() for cut, end in zip(cuts, [*cuts[1:], None], strict=True)]


def without_last(chain: Chain) -> str:
    """The text of a sum or a product, up to its last operator."""
    return chain.place.expression[chain.span[0] : _operator_before(chain, -1)[0]].strip()


def without_operand(chain: Chain, place: int) -> str:
    """The text of a sum or a product without one operand, which is not its first, and its operator."""
    text, is_last = chain.place.expression, place == len(chain.operands) - 1
    rest = "" if is_last else text[_operator_before(chain, place + 1)[0] : chain.span[1]]
    return f"{text[chain.span[0] : _operator_before(chain, place)[0]].strip()} {rest}".strip()


def _operator_before(chain: Chain, place: int) -> Span:
    start = chain.operands[place].span[0]
    earlier = (each for each in reversed(tokens(chain.place.expression)) if each.span[1] <= start)
    return next(each.span for each in earlier if each.text != "(")
