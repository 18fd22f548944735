"""Someone playing a game on the page: with a keyboard alone, or with a finger alone."""

import re

from playwright.sync_api import expect

from tests.browser.screen import status

PHONE = {"viewport": {"width": 360, "height": 680}, "has_touch": True, "is_mobile": True}


class Typist:
    """Reaches everything by Tab, and never clicks."""

    def __init__(self, page):
        self.page = page

    def reach(self, target):
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("(element) => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}.")

    def press(self, name, role="button"):
        self.reach(self.page.get_by_role(role, name=name))
        self.page.keyboard.press("Enter")

    def play(self, word):
        self.reach(entry(self.page))
        self.page.keyboard.type(word.lower())
        self.page.keyboard.press("Enter")


class Tapper:
    """Taps tiles, and never types."""

    def __init__(self, page):
        self.page = page

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name).tap()

    def play(self, word):
        expect(tiles(self.page).first).to_be_visible()
        for letter in word:
            free = self.page.get_by_role("button", name=re.compile(f"^{letter}, "), pressed=False)
            if free.count():
                free.first.tap()
            else:
                self.press("Blank")
                self.press(re.compile(f"^{letter}$"))
        expect(entry(self.page)).to_have_value(word)
        expect(
            entry(self.page)
        ).not_to_be_focused()  # Or the phone's keyboard would cover the game.
        self.press("Enter")


def entry(page):
    return page.get_by_role("textbox", name="Your word")


def tiles(page):
    return page.get_by_role("group", name="Tiles").get_by_role("button")


def rack(page):
    expect(tiles(page).first).to_be_visible()
    return "".join(text[0] for text in tiles(page).all_text_contents())


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def hears(page, text):
    expect(status(page)).to_contain_text(text)
