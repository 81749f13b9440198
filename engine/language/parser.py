"""From typed text to a syntax tree. Precedence is R's."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from engine.language.messages import Syntax
from engine.language.tree import Call, Chain, Comparison, Index, Name, Node, Number, Prefix, Text
from engine.messages import InputError, Key, Message, Place

MAX_LENGTH = 50_000
MAX_DEPTH = 100
"""The deepest nesting, so that walking a tree stays within Python's recursion limit."""
UNSAID = "?"
"""Stands for an answer that has yet to be given. `?{9,500}` is a number that can be read in two ways."""

_GRAMMAR = r"""
?expression: both (OR both)*
model: (expression "~")? expression
?both: negation (AND negation)*
?negation: NOT negation -> prefix | comparison
?comparison: sum (COMPARE sum)*
?sum: product (SIGN product)*
?product: signed (TIMES signed)*
?signed: SIGN signed -> prefix | power
?power: atom (POWER signed)?
?atom: NUMBER -> number | TEXT -> text | DATE -> date | name | call | index | "(" expression ")" -> brackets
name: NAME | QUOTED_NAME | UNSAID
call: name "(" (_argument ("," _argument)*)? ")"
_argument: expression | named
named: name "=" expression
index: name "[" expression "]"

OR.2: /or\b(?!\.)|\|\|?/
AND.2: /and\b(?!\.)|&&?/
NOT.2: /not\b(?!\.)|!(?!=)/
COMPARE.2: /[<>=!]=|<>|[<>≤≥≠]/
POWER.2: /\^|\*\*/
SIGN: /[-+−–]/
TIMES: /[*\/×·]/
DATE.3: /[0-9]{4}-[0-9]{2}-[0-9]{2}(?![\w.])/
NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?/
TEXT: /'[^']*'|"[^"]*"|[‘“][^’”]*[’”]/
NAME: /[^\W\d][\w.\u0300-\u036f]*/
QUOTED_NAME: /`[^`]+`/
UNSAID: /\?(\{[^{}]*\})?/
%ignore /\s+/
"""

_SPELLINGS = {
    "**": "^", "−": "-", "–": "-", "×": "*", "·": "*", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=",
    "&": "and", "&&": "and", "|": "or", "||": "or", "!": "not",
}  # fmt: skip


class Lexeme(NamedTuple):
    kind: str
    """A terminal of the grammar, such as NAME; empty for a character that has no place in it."""
    text: str
    span: tuple[int, int]


def parse(text: str, key: Key = ()) -> Node:
    """An expression. Its nodes, and any mistake, point to `key` in the project file."""
    (node,) = _parse(text, key, "expression")
    return node


def parse_model(text: str, key: Key = ()) -> tuple[Node | None, Node]:
    """The two sides of `observed ~ distribution`; the first is None if there is no `~`."""
    *left, right = _parse(text, key, "model")
    return (left[0] if left else None), right


@lru_cache(maxsize=4096)
def tokens(text: str) -> tuple[Lexeme, ...]:
    """The words and signs of any text, however half typed."""
    found, offset = [], 0
    while True:
        try:
            for token in _lexed(text[offset:]):
                start = offset + (token.start_pos or 0)
                found.append(Lexeme(token.type, str(token), (start, start + len(token))))
        except UnexpectedCharacters as error:
            offset += (error.pos_in_stream or 0) + 1
            found.append(Lexeme("", error.char, (offset - 1, offset)))
        else:
            return tuple(found)


@lru_cache(maxsize=4096)
def outline(text: str) -> tuple[Node, ...]:
    """The sides of `~`, or the one expression, of text that a form is filling in; none if it is garbled.

    What is unsaid is a `Name` that starts with “?”, and what is missing is a `Name` with no text.
    """
    parser = _parser().parse_interactive("", "model")
    try:
        for token in (*_lexed(text), Token("$END", "", len(text))):
            expected = parser.choices()  # type: ignore[no-untyped-call]
            if token.type not in expected and "UNSAID" in expected:
                at = token.start_pos
                parser.feed_token(Token("UNSAID", "", at, 1, 1, 1, 1, at))
            tree = parser.feed_token(token)
        return tuple(_build(side, Place((), text), 0) for side in tree.children)
    except (UnexpectedCharacters, UnexpectedToken, InputError):
        return ()


def _lexed(text: str) -> Iterator[Token]:
    lexer = _parser().parse_interactive(text, "model").lexer_thread
    yield from lexer.lex(None)  # type: ignore[no-untyped-call]


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR, parser="lalr", lexer="basic", start=["expression", "model"], propagate_positions=True
    )


@lru_cache(maxsize=4096)
def _parse(text: str, key: Key, start: str) -> tuple[Node, ...]:
    if len(text) > MAX_LENGTH:
        raise InputError(Syntax.EXPRESSION_TOO_LONG(limit=MAX_LENGTH), Place(key))
    whole = Place(key, text)
    if not text.strip():
        raise InputError(Syntax.EMPTY_EXPRESSION(), whole)
    for token in tokens(text) if UNSAID in text else ():
        if token.kind == "UNSAID":
            typed = token.text[2:-1]
            message = Syntax.UNSETTLED_NUMBER(text=typed) if typed else Syntax.UNANSWERED()
            raise InputError(message, replace(whole, span=token.span))
    try:
        tree = _parser().parse(text, start)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        message, span = _diagnose(text, error)
        raise InputError(message, replace(whole, span=span)) from None
    sides = tree.children if start == "model" else [tree]
    return tuple(_build(side, whole, 0) for side in sides if isinstance(side, Tree))


def _diagnose(text: str, error: UnexpectedCharacters | UnexpectedToken) -> tuple[Message, tuple[int, int]]:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        unclosed = text.count("(") + text.count("[") > text.count(")") + text.count("]")
        end = len(text.rstrip())
        return (Syntax.UNCLOSED_BRACKET if unclosed else Syntax.UNFINISHED_EXPRESSION)(), (end - 1, end)
    symbol = str(error.token) if isinstance(error, UnexpectedToken) else error.char
    first = error.pos_in_stream or 0
    span = (first, first + len(symbol))
    if isinstance(error, UnexpectedCharacters):
        quote = symbol in "'\"`‘“"
        return (Syntax.UNCLOSED_QUOTE if quote else Syntax.UNEXPECTED_SYMBOL)(symbol=symbol), span
    if error.token.type in ("NAME", "QUOTED_NAME", "NUMBER", "LPAR"):
        return Syntax.MISSING_OPERATOR(symbol=symbol), span
    known = {"=": Syntax.SINGLE_EQUALS, ",": Syntax.STRAY_COMMA, "~": Syntax.STRAY_TILDE}
    return known.get(symbol, Syntax.UNEXPECTED_SYMBOL)(symbol=symbol), span


def _build(tree: Tree[Token], whole: Place, depth: int) -> Node:
    place = replace(whole, span=(tree.meta.start_pos, tree.meta.end_pos))
    if depth > MAX_DEPTH:
        raise InputError(Syntax.EXPRESSION_TOO_DEEP(limit=MAX_DEPTH), place)
    if tree.data == "call":
        return _build_call(tree, place, depth)
    words = [_SPELLINGS.get(child, str(child)) for child in tree.children if isinstance(child, Token)]
    parts = [_build(child, whole, depth + 1) for child in tree.children if isinstance(child, Tree)]
    match tree.data, parts:
        case "number", _:
            if math.isinf(value := float(words[0])):
                raise InputError(Syntax.NUMBER_TOO_LARGE(symbol=words[0]), place)
            return Number(place, value)
        case "text", _:
            return Text(place, words[0][1:-1])
        case "date", _:
            return Text(place, words[0])
        case "name", _:
            return Name(place, words[0].strip("`"))
        case "brackets", [inner]:
            return inner
        case "index", [Name() as target, level]:
            return Index(place, target, level)
        case "prefix", [operand]:
            return Prefix(place, words[0], operand)
        case "comparison", _:
            return Comparison(place, tuple(parts), tuple(words))
    return Chain(place, tuple(parts), tuple(words))


def _build_call(tree: Tree[Token], place: Place, depth: int) -> Call:
    def build(child: Tree[Token] | Token) -> Node:
        assert isinstance(child, Tree)
        return _build(child, place, depth + 1)

    positional: list[Node] = []
    named: dict[str, Node] = {}
    for argument in tree.children[1:]:
        if not (isinstance(argument, Tree) and argument.data == "named"):
            positional.append(build(argument))
            continue
        label, value = map(build, argument.children)
        if label.text in named:
            raise label.error(Syntax.REPEATED_ARGUMENT(name=label.text))
        named[label.text] = value
    function = build(tree.children[0])
    assert isinstance(function, Name)
    return Call(place, function, tuple(positional), tuple(named.items()))
