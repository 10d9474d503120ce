from importlib.resources import files

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Site, Visitor, launch_browser


# Playwright's event loop would be in the way of later tests if it lasted for the whole session.
@pytest.fixture(scope="package")
def playwright():
    assert (files("wayfare.server") / "static/index.html").is_file(), "Run `npm run build` in web/."
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with launch_browser(playwright, pixels=False) as browser:
        yield browser


@pytest.fixture(scope="module")
def whole_browser(playwright):
    with launch_browser(playwright, whole=True, pixels=False) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    yield site
    site.stop()


@pytest.fixture
def visit(browser, site):
    """Makes a `Visitor`, each on a device of their own. An error in any page fails the test."""
    visitors = []

    def visit(site=site, browser=browser, **device):
        visitors.append(Visitor(browser, site, **device))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
