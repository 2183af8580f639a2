"""The text that a reader of a Markdown page sees."""

import re

ADDRESS = re.compile(r"\b(?:https?://|www\.|mailto:)[!-~]*[\w/]", re.ASCII)
BREAKS = ("br", "p", "div", "li", "td", "th", "dt", "dd", "summary")


def prose(source: str) -> str:
    """Without syntax, front matter, pictures, HTML tags or the addresses of links."""
    from lxml import etree, html
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin
    from mdit_py_plugins.tasklists import tasklists_plugin

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin).use(tasklists_plugin)
    for mark in ("footnote_ref", "footnote_anchor"):
        parser.add_render_rule(mark, lambda *_: "")
    # Markdown may hold HTML of its own, so the text is taken from the finished page.
    page = html.document_fromstring(f"<body>{parser.render(source)}</body>")
    etree.strip_elements(page, "script", "style", with_tail=False)
    pieces = []
    for event, node in etree.iterwalk(page, events=("start", "end", "comment")):
        pieces.append("\n" if node.tag in BREAKS else "")
        pieces.append((node.text if event == "start" else node.tail) or "")
    lines = ADDRESS.sub("", "".join(pieces)).splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())
