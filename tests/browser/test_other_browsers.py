"""A few moves of each game in Firefox and WebKit. Screenshots are left in the test's folder."""

import random
import re

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import CHOOSABLE, PATIENCE_MS, READY, Table
from tests.browser.other_browsers import firefox, webkit

MOVES = 2
MOST_CLICKS = 40
SPOTS = """
    return [...document.querySelectorAll(arguments[0])].flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
        return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
    });
"""
NOTE_ERRORS = """
    window.errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    console.error = (...words) => errors.push(words.join(' '));
    localStorage['wayfare.settings.v1'] = '{"pace": 0}';
    dispatchEvent(new StorageEvent('storage', { key: 'wayfare.settings.v1' }));
"""


class Person:
    def __init__(self, driver):
        self.driver = driver
        self.rng = random.Random(1)
        self.until = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05).until

    def wait_for(self, selector):
        return self.until(lambda _: self.driver.find_elements(By.CSS_SELECTOR, selector))

    def click(self, selector):
        """With the pointer, on any one of these that is in sight and uncovered."""
        spots = self.until(lambda _: self.driver.execute_script(SPOTS, selector))
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*self.rng.choice(spots)).click()
        mouse.perform()

    @property
    def step(self):
        return int(self.wait_for(READY)[0].get_attribute("data-step"))

    def move(self):
        before = self.step
        for _ in range(MOST_CLICKS):
            self.click(f"dialog .primary, {READY} {CHOOSABLE}")
            if self.step > before:
                return
        raise AssertionError("No click made a move.")

    def check_no_errors(self):
        errors = self.driver.execute_script("return errors")
        # That one says only that a change of size will be reported in the next frame.
        assert [error for error in errors if not error.startswith("ResizeObserver loop")] == []


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_each_game_plays_and_keeps_its_seat_over_a_reload(site, launch, tmp_path):
    with launch() as driver:
        driver.set_window_size(1366, 740)
        ada = Person(driver)
        driver.get(site.url)
        driver.execute_script(NOTE_ERRORS)
        for game in site.call("GET", "/server")["games"]:
            ada.click(f'article[aria-label="{game["title"]}"] .cover')
            ada.click("dialog .start")
            for _ in range(MOVES):
                ada.move()
            ada.wait_for(f"{READY} {CHOOSABLE}")
            ada.check_no_errors()

            driver.refresh()
            driver.execute_script(NOTE_ERRORS)
            ada.move()
            ada.wait_for(f"{READY} {CHOOSABLE}")
            table = Table(site, driver.current_url.rpartition("/")[2])
            assert ada.step == table.view()["step"]
            assert re.match("Your turn", driver.title)
            assert driver.execute_script("return document.body.scrollWidth <= innerWidth")
            driver.save_screenshot(tmp_path / f"{game['name']}.png")
            ada.click('header a[href="/"]')
            ada.wait_for(f'a[href="/t/{table.id}"]')
        ada.check_no_errors()
