"""A first run, and a server that a class can reach. Everything stays on loopback."""

import http.client
import sys

import pytest

from tests.browser import driver
from tests.vectors.stand_in_hub import serving
from wmdviz.ui import jobs
from wmdviz.vectors.models import hub

COMMAND = [sys.executable, "-m", "wmdviz"]


def connects(address, host, origin):
    """Whether a page at `origin` gets its WebSocket, when the server is called `host`."""
    connection = http.client.HTTPConnection(address.removeprefix("http://"))
    headers = {
        "Host": host,
        "Origin": origin,
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    try:
        connection.request("GET", "/_stcore/stream", headers=headers)
        return connection.getresponse().status == 101
    finally:
        connection.close()


def test_by_default_only_this_machines_names_are_answered(server):
    assert connects(server, "localhost", "http://localhost")
    assert not connects(server, "teacher.example", "http://teacher.example")


def test_a_class_and_its_teacher_both_get_the_teachers_examples(visit, tmp_path):
    (tmp_path / "class.toml").write_text('["Our pets"]\nsource = "A cat."\ntarget = "A kitten."\n')
    # A browser takes any name under .localhost to be loopback, but to the server it is a stranger.
    hosts = ["--host", "teacher.localhost", "--host", "proxy.example"]
    command = [*COMMAND, *hosts, "--examples", str(tmp_path / "class.toml")]
    with driver.serve(command, STREAMLIT_SERVER_ADDRESS="127.0.0.1") as address:
        for name in ("teacher.localhost", "localhost"):
            visitor = visit(address=address.replace("127.0.0.1", name), a="cat", b="dog")
            assert visitor.wmd > 0
            assert "Our pets" in visitor.text
        assert connects(address, "proxy.example", "https://proxy.example")
        assert connects(address, "localhost", "https://proxy.example")
        assert not connects(address, "other.example", "http://other.example")


@pytest.fixture
def stand_in():
    with serving({path.name: path.read_bytes() for path in hub.fetch(hub.ENGLISH)}) as server:
        yield server


def test_a_first_download_fails_twice_and_then_shows_its_progress(visit, stand_in, tmp_path):
    first_run = {
        "HF_ENDPOINT": stand_in.address,
        "HF_HOME": str(tmp_path),
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_HUB_OFFLINE": "0",
        "HF_TOKEN": "made-up-and-stale",
        "WMDVIZ_CACHE": str(tmp_path / "cache"),
        "no_proxy": "127.0.0.1",
    }
    stand_in.status = 403
    with driver.serve(COMMAND, **first_run) as address:
        visitor = visit(address=address, a="My own words", b="His own words")
        assert "english vectors could not be downloaded" in visitor.text
        assert "error 403" in visitor.text

        good, stand_in.status = stand_in.files["tokenizer.json"], 200
        stand_in.files["tokenizer.json"] = good.upper()
        assert "fails its checksum" in visitor.click("Try again").text

        stand_in.files["tokenizer.json"] = good
        stand_in.second_half.clear()
        visitor.page.get_by_role("button", name="Try again").click()
        visitor.page.get_by_text("Downloading the english vectors (91 MB, once)").wait_for()
        visitor.page.wait_for_function(
            "document.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow') > 30"
        )
        stand_in.second_half.set()
        assert visitor.settle().wmd > 0
        assert visitor.page.get_by_role("textbox").first.input_value() == "My own words"

    stand_in.requests.clear()
    with driver.serve(COMMAND, **first_run) as address:
        assert visit(address=address).wmd > 0
    assert stand_in.requests == []


def test_a_waiting_visitor_is_told_and_goes_on_when_the_other_moves_on_or_leaves(browser):
    script = driver.ROOT / "tests/browser/queue_app.py"
    with driver.serve([*driver.APP[:-1], str(script)], PYTHONPATH=str(driver.ROOT)) as address:
        waiter = driver.Visitor(browser, address).page
        waiter.goto(address)
        for job, leaves in [("Endless", False), ("Endless", True), ("In the background", True)]:
            other = driver.Visitor(browser, address).page
            other.goto(address)
            other.get_by_role("button", name=job).click()
            other.get_by_text("Begun").wait_for()
            waiter.get_by_role("button", name="Short").click()
            waiter.get_by_text(jobs.WAITING).wait_for()
            if not leaves:
                other.get_by_role("button", name="Short").click()
                other.get_by_text("Done").wait_for()
            other.context.close()
            waiter.get_by_text(jobs.WAITING).wait_for(state="detached")
            waiter.get_by_text("Done").wait_for()
        waiter.context.close()
