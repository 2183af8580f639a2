"""The Search page's state, without a browser."""

from tests.ui.app import open_page, shown
from wmdviz import limits
from wmdviz.ui.search.choices import TEXT, Search
from wmdviz.ui.search.finding import WORDS_ALONE
from wmdviz.ui.state import Preferences
from wmdviz.ui.table_picker import Choices


def test_it_says_that_it_keeps_to_words_alone():
    alone = shown(open_page("search", states=[Preferences()]))
    in_context = shown(open_page("search", states=[Preferences(context=True)]))
    assert "By Word Mover" in alone and "Read 200 rows" not in alone
    assert in_context.replace(f'<p class="note">{WORDS_ALONE}</p>', "") == alone != in_context


def test_a_choice_that_the_file_no_longer_allows_can_be_undone():
    search = Search(files={"a.csv": b"text\nA calm lake."}, table=Choices(columns={TEXT: "body"}))
    app = open_page("search", {"corpus_menu": True}, [search])
    assert shown(app).count("has no column “body”") == 2  # on the page, and in the menu over it
    assert "1 document in a.csv" in shown(app.button("corpus").click().run())


def test_an_upload_past_the_limit_leaves_the_corpus_as_it_was(monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD", limits.Limit(5, "bytes"))
    search = Search()
    search.add([("a.txt", b"one")])
    search.add([("b.txt", b"two")])
    assert (search.files, search.names) == ({"a.txt": b"one"}, ["a.txt"])
    assert "6 bytes; the limit is 5" in search.refusal
