"""Nothing typed is lost."""

import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import wmdviz
from tests.browser import driver
from wmdviz.examples import PAPER_CLOSE

MINE = ("The cat sat on the mat", "A dog lay on a rug")
SAMPLES = driver.ROOT / "assets/samples"
WATCH_FOR_OBAMA = """new MutationObserver(() => {
  window.sawObama ||= /obama/i.test(document.body?.textContent);
}).observe(document, {childList: true, subtree: true})"""


def box(visitor, side):
    return visitor.page.get_by_role("textbox", name=f"{side} text", exact=True)


def texts(visitor):
    return box(visitor, "Source").input_value(), box(visitor, "Target").input_value()


def write(visitor, source, target):
    return visitor.type("Source text", source).type("Target text", target)


def escape(visitor):
    visitor.page.keyboard.press("Escape")
    return visitor.settle()


def distance(*pair, **settings):
    return round(wmdviz.distance(*pair, **settings), 4)


def open_tab(visitor):
    return visitor.page.get_by_role("tab", selected=True).inner_text()


def record_messages(visitor):
    """What goes up and down the socket, from the next time that the page loads."""
    up, down = [], []

    def watch(socket):
        socket.on("framesent", lambda frame: up.append(frame))
        socket.on("framereceived", lambda frame: down.append(frame))

    visitor.page.on("websocket", watch)
    return up, down


@contextmanager
def restarted(address):
    port = str(urlsplit(address).port)
    command = [*driver.APP, "--server.port", port, "--server.headless", "true"]
    process = subprocess.Popen(command, cwd=driver.ROOT, stdout=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def test_a_reload_keeps_texts_settings_and_typing_in_this_tab_alone(visit):
    visitor = write(visit(), *MINE).click("Settings").click_text("Rarity")
    escape(visitor).click_text("In context").click("Matrices", role="tab")
    box(visitor, "Target").press("End")
    box(visitor, "Target").press_sequentially(" all day")  # and the box is not left
    visitor.page.add_init_script(WATCH_FOR_OBAMA)
    visitor.page.reload()
    pair = (MINE[0], MINE[1] + " all day")
    assert texts(visitor.settle()) == pair
    assert visitor.wmd == distance(*pair, weighting="rarity", context=True)
    assert open_tab(visitor) == "Matrices"
    assert visitor.page.evaluate("window.sawObama") is False
    assert visitor.page.url == visitor.address + "/"

    visitor.click_text("Paper: close").page.reload()  # the typing does not come back over it
    assert texts(visitor.settle()) == PAPER_CLOSE
    assert texts(visitor.click("Back to my texts")) == pair

    visitor.page = visitor.page.context.new_page()
    assert texts(visitor.open()) == PAPER_CLOSE


def test_keeping_costs_one_run_at_the_start_and_sends_a_long_text_once(visit):
    visitor = visit()
    up, down = record_messages(visitor)
    visitor.open()
    assert len(up) == 2
    visitor.type("Source text", "cat " + "-~" * 30_000 + " dog")
    assert len(up) == 3
    assert sum(frame.count(b"-~" * 30_000 + b" dog") for frame in down) <= 2  # a copy, a reading
    down.clear()
    visitor.click("Matrices", role="tab").click("Weights", role="tab")
    assert len(up) == 5
    assert max(map(len, up[3:])) < 5_000
    assert not any(b"-~" * 30_000 in frame for frame in down)
    assert len(box(visitor.click("Edit all 60,008 characters"), "Source").input_value()) == 60_008


def test_an_update_that_the_tab_missed_is_sent_again(visit):
    visitor = visit()
    visitor.page.evaluate("window.wmdvizUpdates.push = () => 0")
    visitor.type("Source text", MINE[0])
    visitor.page.evaluate("delete window.wmdvizUpdates.push; sessionStorage.clear()")
    visitor.type("Target text", MINE[1])
    visitor.page.wait_for_function(
        "t => Object.values(sessionStorage).includes(t)", arg=f'"{MINE[0]}"'
    )
    visitor.page.reload()
    assert texts(visitor.settle()) == MINE


def test_a_restart_keeps_the_page_and_names_the_vectors_that_it_lost(visit):
    with driver.serve() as address:
        visitor = visit("/learn", address=address, step=2)  # this server's first visit
        assert urlsplit(visitor.page.url)[2:4] == ("/learn", "step=2")
        assert not box(visitor, "Source").count()
        write(visitor.click("Compare", role="link"), *MINE).click("Settings").click_text("Rarity")
        visitor.page.locator("input[type=file]").set_input_files(SAMPLES / "toy-vectors.txt")
        visitor.page.get_by_role("button", name="Remove my vectors").wait_for()
        escape(visitor)
    with restarted(address):
        visitor.page.get_by_text("“toy-vectors.txt” could not be restored").wait_for()
        visitor.settle().click("Matrices", role="tab")
        assert (texts(visitor), open_tab(visitor)) == (MINE, "Matrices")
        assert visitor.wmd == distance(*MINE, weighting="rarity")


def test_a_session_that_expires_while_a_laptop_sleeps_comes_back(visit):
    with driver.serve(STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL="0") as address:
        visitor = visit(address=address)
        visitor.page.add_init_script(
            "WebSocket = class extends WebSocket { constructor(...a) {window.line = super(...a)} }"
        )
        write(visitor.open(), *MINE)
        visitor.page.evaluate("window.old = line; line.close()")
        visitor.page.wait_for_function("line !== old && line.readyState === 1")
        visitor.settle().click("Matrices", role="tab")
        assert (texts(visitor), open_tab(visitor)) == (MINE, "Matrices")
        assert visitor.wmd == distance(*MINE)


def test_going_back_to_a_link_keeps_what_was_typed_over_it(visit):
    visitor = write(visit(a="one cat", b="two dogs", weighting="rarity"), *MINE)
    assert "?" not in visitor.page.url
    visitor.page.go_back()
    assert texts(visitor.settle()) == MINE
    assert visitor.wmd == distance(*MINE, weighting="rarity")
    visitor.open(a="one cat", b="two dogs", weighting="rarity")  # entered again, on purpose
    assert texts(visitor) == ("one cat", "two dogs")
    assert texts(visitor.click("Back to my texts")) == MINE


def test_every_replaced_pair_can_be_had_back(visit):
    def restore(text):
        visitor.click("Back to my texts")
        rows = visitor.page.get_by_test_id("stPopoverBody").get_by_test_id("stHorizontalBlock")
        rows.filter(has_text=text).get_by_role("button").click()
        return texts(visitor.settle())

    visitor = write(visit(), *MINE).click_text("Paper: far")
    visitor.type("Source text", "The band gave a concert in Peru.").click_text("Unrelated")
    write(visitor, "newer", "pair")
    assert restore(MINE[0]) == MINE
    assert restore("newer") == ("newer", "pair")
    assert restore("Peru")[0] == "The band gave a concert in Peru."


def test_a_click_on_the_heels_of_an_edit_undoes_nothing(visit):
    visitor = visit()
    box(visitor, "Source").fill(MINE[0])
    visitor.page.get_by_role("button", name="Settings").click(delay=20)
    assert texts(escape(visitor.settle())) == (MINE[0], PAPER_CLOSE[1])
    box(visitor, "Target").fill(MINE[1])
    visitor.click_text("Paper: far")
    assert texts(visitor.click("Back to my texts")) == MINE


def test_hand_weights_are_shown_and_do_not_carry_over_to_new_texts(visit):
    visitor = visit().pick("Follow", "president").click("Weights", role="tab")
    for _ in range(2):
        visitor.page.get_by_test_id("stNumberInputStepDown").click()
        visitor.settle()
    assert visitor.wmd == distance(*PAPER_CLOSE, importance={"president": 0})
    assert visitor.page.locator(".st-key-weighed input").input_value() == "president"
    assert "Hand weights: “president” × 0" in visitor.click("Flows", role="tab").text
    new = ("A president resigned", "Our president spoke")
    assert write(visitor, *new).wmd == distance(*new)
    assert visitor.click("Back to my texts").wmd == distance(
        *PAPER_CLOSE, importance={"president": 0}
    )


def test_closing_a_menu_does_not_lose_an_upload_and_it_can_be_removed(visit):
    def upload_slowly(menu, file, close):
        held = []
        visitor.page.route("**/upload_file/**", lambda route: held.append(route), times=1)
        visitor.click(menu).page.locator("input[type=file]").first.set_input_files(file)
        close()
        visitor.page.get_by_test_id("stFileChipIconSpinner").wait_for()
        while not held:
            visitor.page.wait_for_timeout(50)
        held[0].continue_()
        visitor.page.get_by_test_id("stPopoverBody").wait_for(state="detached")
        visitor.settle()

    visitor = write(visit(), *MINE)
    upload_slowly("Files", SAMPLES / "storm.txt", lambda: visitor.page.mouse.click(300, 700))
    assert texts(visitor) == ((SAMPLES / "storm.txt").read_text().strip(), MINE[1])
    escape(visitor.click("Files").click("Remove the source file"))
    assert texts(visitor) == ("", MINE[1])

    visitor.click_text("Paper: close")
    vectors = SAMPLES / "toy-vectors.txt"
    upload_slowly("Settings", vectors, lambda: visitor.page.keyboard.press("Escape"))
    assert visitor.wmd == distance(*PAPER_CLOSE, vectors=vectors)
    assert visitor.page.get_by_role("radio", name="In context").is_disabled()
    escape(visitor.click("Settings").click("Remove my vectors"))
    assert visitor.wmd == distance(*PAPER_CLOSE)
    assert "toy-vectors" not in visitor.text


def test_back_and_forward_keep_typing_that_was_not_yet_applied(visit):
    visitor = visit("/learn")
    visitor.page.get_by_role("link", name="Compare").first.click()
    box(visitor.settle(), "Source").fill(MINE[0])
    visitor.page.go_back()
    visitor.page.get_by_role("button", name="Next").first.wait_for()
    visitor.settle().page.go_forward()
    assert texts(visitor.settle())[0] == MINE[0]
