"""A smoke test in Firefox and WebKit, which Playwright cannot drive as Debian ships them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.host import Host

# WebKit's driver browses privately, where a cache is emptied once nothing has it open.
HOLD_THE_CACHE = 'window.held = caches.open("rackwise:/:snapshot")'
# The snapshot holds the first word list, so an answer without that file comes from the snapshot.
LEAVE_ONLY_THE_SNAPSHOT = """return (async () => {
    if (!(await (await held).keys()).length) return false;
    const cache = await caches.open("rackwise:/");
    return cache.delete((await cache.keys()).find(({ url }) => /\\/en\\.\\w+\\.rwx/.test(url)));
})()"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


@contextmanager
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def expect_text(driver, selector, text):
    try:
        WebDriverWait(driver, 120).until(
            lambda _: driver.find_element(By.CSS_SELECTOR, selector).text == text
        )
    except TimeoutException:
        pytest.fail(f"No {text!r} in: {driver.find_element(By.TAG_NAME, 'body').text}")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
@pytest.mark.parametrize("start", [firefox, webkit])
def test_solve_and_then_solve_offline_from_the_snapshot(start):
    host = Host()
    host.headers[""] = {"Cache-Control": "no-store"}
    try:
        with start() as driver:
            runtime = host.hold(".wasm")
            driver.get(host.url)
            driver.execute_script(HOLD_THE_CACHE)
            runtime.set()
            driver.find_element(By.ID, "letters").send_keys("aelpp")
            expect_text(driver, "[role=status]", "30 words")
            expect_text(driver, "#offline", "Ready offline")
            WebDriverWait(driver, 120).until(
                lambda _: driver.execute_script(LEAVE_ONLY_THE_SNAPSHOT)
            )
            host.stop()
            driver.switch_to.new_window("tab")
            driver.get(f"{host.url}#/anagrams?q=listen")
            expect_text(driver, "[role=status]", "7 anagrams")
            assert len(driver.find_elements(By.CSS_SELECTOR, "[data-word]")) == 7
    finally:
        host.stop()
