import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import solver
from tests.browser.screen import (
    accessibility_violations,
    alert,
    box,
    button,
    choice,
    go,
    scrolls_sideways,
    shown,
    solve,
    status,
)
from tests.tiles.test_games import CATALAN

PETS = "Word,Score,Definition\ncat,60,<img src=x> a pet\nact,20,=1+1\nice cream,50,\nr2d2,1,\n"


def pick(page, label, name, content):
    buffer = content if isinstance(content, bytes) else content.encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": buffer}
    page.get_by_label(label).set_input_files(file)


def open_own(page):
    page.get_by_role("contentinfo").get_by_role("link", name="Your lists and games").click()
    expect(page.locator("[data-part=game-name]")).not_to_be_empty()


def add_list(page, name="pets.csv", content=PETS):
    pick(page, "Choose a word list", name, content)
    expect(status(page)).to_contain_text("Added")


def to_words(page):
    page.get_by_role("link", name="Words", exact=True).click()
    expect(box(page)).to_be_visible()


def chosen(page, name):
    return choice(page, name).locator("option:checked")


@pytest.fixture
def visitor(new_page, host):
    page = new_page()
    page.goto(host.url)
    open_own(page)
    return page


def test_a_list_is_kept_offline_and_never_uploaded(restart, host):
    page = restart()
    page.goto(host.url)
    expect(page.get_by_text("Ready offline")).to_be_visible()
    sent = []
    page.context.on("request", lambda request: sent.append((request.method, request.url)))
    open_own(page)
    add_list(page, "pets.csv.gz", gzip.compress(PETS.encode()))
    expect(status(page)).to_contain_text("“pets”: 3 words, with their scores and definitions")
    expect(status(page)).to_contain_text("Line 5, 'r2d2'")
    assert all(method == "GET" and "pets" not in url for method, url in sent)
    host.stop()

    page = restart()
    page.goto(host.url)
    expect(chosen(page, "Word list")).to_have_text("pets")
    solve(page, "taci", "2 words")
    button(page, "CAT,").click()
    expect(page.get_by_role("dialog")).to_contain_text("<img src=x> a pet")


def test_a_list_is_renamed_exported_and_deleted(visitor):
    page = visitor
    add_list(page)
    button(page, "Rename pets").click()
    page.get_by_label("New name").fill("<b>Week 3")
    page.keyboard.press("Enter")
    expect(chosen(page, "Word list")).to_have_text("<b>Week 3")
    with page.expect_download() as saved:
        button(page, "Export").click()
    exported = saved.value.path().read_text(encoding="utf-8")
    assert exported.splitlines()[1:] == [
        "cat\t60\t<img src=x> a pet",
        "act\t20\t=1+1",
        "ice cream\t50",
    ]
    for width, scheme in [(360, "dark"), (1280, "light")]:
        page.set_viewport_size({"width": width, "height": 740})
        page.emulate_media(color_scheme=scheme)
        assert (accessibility_violations(page), scrolls_sideways(page)) == ([], False)
    link = page.get_by_role("link", name="Use <b>").get_attribute("href")
    button(page, "Delete").click()
    button(page, "Delete for good").click()
    expect(chosen(page, "Word list")).to_have_text("English")
    go(page, f"{link}&q=cat")
    expect(alert(page)).to_contain_text("not on this device")


def test_a_failed_import_leaves_the_lists_as_they_were(visitor):
    page = visitor
    add_list(page)
    pick(page, "Choose a word list", "list.pdf", "%PDF-1.7")
    expect(alert(page)).to_contain_text("is a PDF")
    page.evaluate(
        """() => { const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          if (key[0] === "own-index") throw new DOMException("", "QuotaExceededError");
          return put.call(this, value, key); }; }"""
    )
    pick(page, "Choose a word list", "more.txt", "dog\n")
    expect(alert(page)).to_contain_text("storage is full")
    page.reload()
    expect(page.get_by_role("list", name="Your lists").get_by_role("listitem")).to_have_count(1)


def test_a_large_import_shows_progress_and_can_be_cancelled(visitor):
    page = visitor
    pick(page, "Choose a word list", "big.txt", "some-word\n" * 2_000_000)
    page.wait_for_function("() => document.querySelector('#imported').value > 0")
    button(page, "Cancel").click()
    expect(page.locator("#imported")).to_be_hidden()
    add_list(page)
    expect(page.get_by_role("list", name="Your lists").get_by_role("listitem")).to_have_count(1)


def test_a_damaged_index_is_made_again_from_the_entries(visitor):
    page = visitor
    add_list(page)
    page.evaluate(
        """() => new Promise((done) => { indexedDB.open("rackwise:/").onsuccess = ({ target }) => {
          const change = target.result.transaction("records", "readwrite");
          const all = IDBKeyRange.bound(["own-index"], ["own-index", []]);
          change.objectStore("records").openCursor(all).onsuccess = ({ target }) =>
            target.result.update({ format: 1, index: target.result.value.index.slice(0, 40) });
          change.oncomplete = done; }; })"""
    )
    page.reload()
    to_words(page)
    solve(page, "taci", "2 words")


def test_a_file_dropped_on_any_view_is_imported(new_page, host):
    page = new_page()
    page.goto(host.url)
    expect(status(page)).to_contain_text("Type at least")
    files = page.evaluate_handle(
        """() => { const files = new DataTransfer();
        files.items.add(new File(["emu"], "birds.txt")); return files; }"""
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(status(page)).to_contain_text("Added “birds”: 1 word")


def test_single_words_are_added_and_removed_in_every_tab(visitor, host):
    page, other = visitor, visitor.context.new_page()
    other.goto(f"{host.url}#/anagrams?q=tac")
    expect(status(other)).to_have_text("2 anagrams")
    page.get_by_label("Words to add or remove").fill("tca, atc")
    button(page, "Add").click()
    expect(status(other)).to_have_text("4 anagrams")
    button(page, "Undo + ATC").click()
    expect(status(other)).to_have_text("3 anagrams")
    button(other, "CAT,").click()
    button(other, "Remove from my list").click()
    expect(other.get_by_role("dialog")).to_contain_text("Not valid in English with your changes")
    other.reload()
    expect(status(other)).to_have_text("2 anagrams")
    assert sorted(shown(other)) == ["ACT", "TCA"]
    expect(chosen(other, "Word list")).to_have_text("English, changed")


def test_a_game_of_ones_own_with_its_keys(visitor, new_page):
    page = visitor
    pick(page, "Choose a game file", "bad.json", '{"name": "X"}')
    expect(alert(page)).to_contain_text('"tiles" must')
    pick(page, "Choose a game file", "ca.json", json.dumps(CATALAN))
    expect(chosen(page, "Game")).to_have_text("Catalan")
    add_list(page, "mots.txt", "any\ncel·la\n")
    to_words(page)
    box(page).fill("a")
    page.get_by_role("group", name="Special tiles").get_by_role("button", name="NY").click()
    expect(box(page)).to_have_value("a[NY]")
    expect(status(page)).to_have_text("1 word")
    page.wait_for_url("**NY%5D*")
    stranger = new_page()
    stranger.goto(page.url)
    expect(chosen(stranger, "Game")).to_have_text("Catalan")
    expect(chosen(stranger, "Word list")).to_have_text("Not on this device")


def test_the_game_is_remembered_and_a_link_means_the_same_to_all(new_page, host):
    page = new_page()
    page.goto(host.url)
    solve(page, "zo", "1 word")
    expect(page.get_by_text("not in the North American list")).to_be_visible()
    expect(button(page, "ZO,")).to_have_accessible_name(re.compile("not North American"))
    choice(page, "Game").select_option(label="Words With Friends")
    expect(chosen(page, "Word list")).to_have_text("North American English")
    expect(status(page)).to_contain_text("0 words")
    page.goto("about:blank")
    page.goto(host.url)
    expect(chosen(page, "Game")).to_have_text("Words With Friends")
    assert page.url.endswith("#/words?game=wwf-en")
    go(page, "#/words?q=zo")
    expect(status(page)).to_have_text("1 word")
    expect(chosen(page, "Game")).to_have_text("Scrabble")


def test_a_game_offers_only_the_lists_in_its_alphabet(new_page, host):
    page = new_page()
    page.goto(f"{host.url}#/words?lexicon=en-common")
    expect(chosen(page, "Word list")).to_have_text("Common English")
    choice(page, "Game").select_option("scrabble-de")
    expect(choice(page, "Word list").locator("option")).to_have_count(1)
    keys = page.get_by_role("group", name="Special tiles").get_by_role("button")
    expect(keys).to_have_text(["Ä", "Ö", "Ü"])
    assert "lexicon" not in page.url


def test_the_example_game_starts_from_the_usual_tiles(visitor):
    open_own(visitor)
    with visitor.expect_download() as saved:
        button(visitor, "Save an example").click()
    example = saved.value.path().read_text(encoding="utf-8")
    for rack in ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"):
        assert solver.words(rack, game=example) == solver.words(rack)
    assert sorted(solver.draw(tiles=100, game=example).letters) == sorted(
        solver.draw(tiles=100).letters
    )
