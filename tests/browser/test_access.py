import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import accessibility_violations, box, go, scrolls_sideways, status
from tests.test_public import ADDRESSES

SCREENS = {
    "#/words": "Type at least one letter",
    "#/words?q=retin?[aeiou]&ends_with=s": "7 letters",
    f"#/words?q={'?' * 64}": "28 letters",
    "#/anagrams?q=listen": "7 anagrams",
    "#/words?q=abc1": "digit one",
    "#/match?q=*(3,4)&lexicon=en-crossword&max_vowels=3": "New York",
    "#/match?guess=crane=..y.g,above=g.y.g": "Add each guess",
    "#/bee?q=acinotv&must_use=v": "PANGRAM",
    "#/bingos?q=tisane": "ENTASIA",
    "#/check?q=geese recieve": "Did you mean",
    "#/judge?q=cat dgo": "is not valid",
    "#/lists": "Q without U",
    "#/own": "Choose a word list",
    "#/words?game=scrabble-pl&q=żółw": "ŻÓŁW",
    "#/licences": "not official",
    "#/settings": "Rackwise, with English",
    "#/embed": "Two lines of HTML",
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1280])
def test_every_screen_fits_and_has_no_violations(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    for address, text in SCREENS.items():
        go(page, address)
        expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()
        expect(page.locator("[data-busy]")).to_have_count(0)
        page.evaluate("() => document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert accessibility_violations(page) == [], address
        assert not scrolls_sideways(page), address


def test_the_keyboard_alone_is_enough(page):
    box(page).focus()
    page.keyboard.type("piza")
    for key in ("Tab", "Enter", *["Tab"] * 7, "Enter", "Tab"):  # A blank, then the filters.
        page.keyboard.press(key)
    page.keyboard.type("pizz")
    expect(status(page)).to_have_text("1 word")


def test_every_public_address_has_a_view_of_its_own(page):
    for address in ADDRESSES[1:]:
        go(page, "#/words")
        expect(page).to_have_title(re.compile("Every word"))
        go(page, f"#/{address}")
        expect(page).not_to_have_title(re.compile("Every word"))
        expect(page.get_by_text("did not load")).to_have_count(0)
