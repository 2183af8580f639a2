"""The text that a reader of a Markdown page sees."""

import re

from wmdviz.files.wrapping import WRAP, unwrapped

ADDRESS = re.compile(r"\b(?:https?://|www\.|mailto:)[!-~]*[\w/]", re.ASCII)
BREAKS = ("br", "p", "div", "li", "td", "th", "dt", "dd", "summary")
NO_BREAK_SPACE = "\u00a0"  # after a # or a -, it would keep the mark from being syntax
HIDDEN = ("script", "style")


class _Visible:
    """Gathers text as a page is parsed. A tree would lose what is nested deep or ill-formed."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._hidden = False

    def start(self, tag: str, attributes: object) -> None:
        self.end(tag)
        self._hidden = tag in HIDDEN

    def end(self, tag: str) -> None:
        self._hidden = False
        self.data("\n" if tag in BREAKS else "")

    def data(self, text: str) -> None:
        if not self._hidden:
            self._pieces.append(text)

    def close(self) -> str:
        return "".join(self._pieces)


def prose(source: str) -> str:
    """Without syntax, front matter, pictures, HTML tags or the addresses of links."""
    from lxml import etree
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin
    from mdit_py_plugins.tasklists import tasklists_plugin

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin).use(tasklists_plugin)
    for mark in ("footnote_ref", "footnote_anchor"):
        parser.add_render_rule(mark, lambda *_: "")
    parser.add_render_rule("softbreak", lambda *_: WRAP)
    # Markdown may hold HTML of its own, so the text is taken from the finished page.
    page = etree.HTMLParser(target=_Visible())
    page.feed(f"<body>{parser.render(source.replace(NO_BREAK_SPACE, ' '))}")
    lines = ADDRESS.sub("", unwrapped(page.close())).splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())
