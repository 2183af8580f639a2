"""The real app, on a loopback port, in Chromium."""

import os

import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def browser():
    with driver.sync_playwright() as playwright:
        try:
            chromium = driver.launch(playwright)
        except driver.Error as error:
            reason = f"Chromium did not start; install it, or set CHROMIUM to its path: {error}"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason.splitlines()[0])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser):
    with driver.serve() as address:
        yield address


@pytest.fixture
def visit(browser, server):
    """visit("/learn", step=2, phone=True) opens a page as a new visitor."""
    visitors = []

    def open_page(path="/", *, phone=False, dark=False, address=server, **query):
        visitors.append(driver.Visitor(browser, address, phone=phone, dark=dark))
        return visitors[-1].open(path, **query)

    yield open_page
    for visitor in visitors:
        crashed = visitor.page.get_by_test_id("stException").count()
        visitor.page.context.close()
        assert not crashed
        assert not visitor.errors
        assert not visitor.outside_requests
