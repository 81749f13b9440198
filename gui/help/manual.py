"""The pages of docs/ as HTML, and a search of their sections. An address is `page.md#anchor`."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gui.text import RESOURCES

DOCS = RESOURCES.parent / "docs"
EXCERPT = 110
"""Characters shown of each result of a search."""
_FIRST = (
    *(
        "first-calibration",
        "window",
        "building-a-model",
        "outbreaks",
        "choosing",
        "data-files",
        "project-file",
        "targets",
        "dynamics",
        "changes-in-time",
        "markov-models",
        "stochastic-models",
    ),
    *(
        "optimisers",
        "samplers",
        "settings",
        "does-it-fit",
        "after-a-run",
        "scenarios",
        "survival",
        "decisions",
        "appraisals",
        "value-of-information",
        "reports-and-exports",
        "simulators",
    ),
    *("saving", "teaching", "command-line", "installing", "limits", "validation", "performance"),
)
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass
class ManualSection:
    page: str
    anchor: str
    title: str
    text: str = ""

    @property
    def address(self) -> str:
        return f"{self.page}#{self.anchor}"

    def excerpt(self, word: str) -> str:
        start = self.text.rfind(" ", 0, max(self.text.lower().find(word.lower()) - EXCERPT // 4, 0)) + 1
        more = start + EXCERPT < len(self.text)
        return "…" * (start > 0) + self.text[start : start + EXCERPT].strip() + "…" * more


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    sections: list[ManualSection]
    links: list[str]
    """Where its links and images point, as written."""

    @property
    def title(self) -> str:
        return self.sections[0].title


@cache
def pages() -> dict[str, Page]:
    """The manual's pages by file name, in reading order."""
    place = {name: index for index, name in enumerate(_FIRST)}
    files = sorted(DOCS.glob("*.md"), key=lambda file: (place.get(file.stem, len(place)), file.name))
    return {file.name: read_page(file) for file in files}


def search(query: str) -> list[ManualSection]:
    """The sections in which a word begins with each word of the query; the best first."""
    words = re.findall(r"\w+", query)
    patterns = [re.compile(rf"(?<![^\W_]){re.escape(word)}", re.IGNORECASE) for word in words]
    phrase = re.compile(r"\W+".join(map(re.escape, words)), re.IGNORECASE)
    scored = []
    for section in (section for page in pages().values() for section in page.sections):
        counts = [
            10 * len(each.findall(section.title)) + len(each.findall(section.text)) for each in patterns
        ]
        if counts and all(counts):
            together = 5 * len(phrase.findall(f"{section.title} {section.text}"))
            scored.append((together + sum(count**0.5 for count in counts), section))
    return [section for _, section in sorted(scored, key=lambda pair: -pair[0])]


def read_page(file: Path) -> Page:
    tokens = MARKDOWN.parse(file.read_text(encoding="utf-8"))
    sections: list[ManualSection] = []
    links: list[str] = []
    used: Counter[str] = Counter()
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            # As GitHub names them, so that one link works in both places.
            anchor = re.sub(r"[^\w\- ]", "", _plain(token).lower()).replace(" ", "-")
            sections.append(
                ManualSection(
                    file.name, f"{anchor}-{used[anchor]}" if used[anchor] else anchor, _plain(token)
                )
            )
            used[anchor] += 1
            before.attrSet("id", sections[-1].anchor)
        elif sections and token.content:
            sections[-1].text += " ".join(_plain(token).split()) + " "
        links += _take_links(token)
    markup = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return Page(file.name, _for_qt(markup), sections, links)


def _plain(token: Token) -> str:
    if token.children is None:
        return token.content
    return "".join(" " if part.type == "softbreak" else part.content for part in token.children)


def _take_links(token: Token) -> list[str]:
    """Where the token's links and images point.

    A link that leads out of the manual is left as plain text, since the app has nowhere to follow it.
    """
    found = []
    for part in token.children or ():
        if target := str(part.attrGet("href") or part.attrGet("src") or ""):
            found.append(target)
            if part.type == "link_open" and not re.fullmatch(r"([\w-]+\.md)?(#.*)?", target):
                part.attrs = {"title": target}
    return found


def _for_qt(markup: str) -> str:
    """The HTML with its tables styled and its code in tables, since Qt pads nothing else."""
    markup = markup.replace("<table>", '<table class="grid" cellspacing="0" cellpadding="5">')
    markup = markup.replace("<pre>", '<table class="code" width="100%" cellpadding="8"><tr><td><pre>')
    return markup.replace("\n</code></pre>", "</code></pre></td></tr></table>")
