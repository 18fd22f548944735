import json

import pytest
from playwright.sync_api import expect

from tests.browser.screen import alert, button, choice, go, status
from tests.browser.test_own import pick
from tests.test_fuzz import EXPORT


@pytest.fixture
def settings(new_page, host):
    page = new_page()
    page.goto(f"{host.url}#/settings")
    expect(page.get_by_text("Rackwise, with English")).to_be_visible()
    return page


def restore(page, export):
    pick(page, "Import a file", "export.json", json.dumps(export))


def exported(page):
    with page.expect_download() as saved:
        button(page, "Export everything").click()
    return json.loads(saved.value.path().read_bytes())


def changed(kind, **fields):
    records = [
        [k, id, value | fields if k == kind else value] for k, id, value in EXPORT["records"]
    ]
    return EXPORT | {"records": records}


def test_an_export_of_format_1_opens_whole(settings):
    page = settings
    restore(page, EXPORT)
    expect(status(page)).to_have_text(f"Imported {len(EXPORT['records'])} records.")
    expect(choice(page, "Theme")).to_have_value("dark")
    assert exported(page) == EXPORT
    go(page, "#/check?q=yeet")
    expect(page.get_by_text("in English with your changes").first).to_be_visible()
    go(page, "#/own")
    page.get_by_role("link", name="Use mots").click()
    page.get_by_role("textbox", name="Letters", exact=True).fill("eca")
    button(page, "ACE,").click()
    expect(page.get_by_role("dialog")).to_contain_text("A playing card.")
    go(page, "#/moves?game=scrabble-en")
    expect(page.locator("#board-name")).to_have_value("Sunday")
    go(page, "#/game?game=scrabble-en")
    expect(page.locator("[data-view=game]").get_by_role("grid")).to_be_visible()


def test_a_bad_file_changes_nothing(settings):
    page = settings
    before = exported(page)
    for export, reason in [
        (changed("table", format=2), "'table'"),
        (changed("own-entries", text="# word\tscore\tdefinition\n123"), "holds no words"),
        (EXPORT | {"format": 2}, "Update Rackwise"),
        (["cat"], "not a Rackwise export"),
    ]:
        restore(page, export)
        expect(alert(page)).to_contain_text(reason)
    assert exported(page) == before


@pytest.mark.parametrize(("answer", "name"), [("Keep this", "Sunday"), ("Take the", "Monday")])
def test_where_the_file_and_the_device_differ_the_user_chooses(settings, answer, name):
    page = settings
    restore(page, EXPORT)
    expect(status(page)).to_contain_text("Imported")
    restore(page, changed("board", name="Monday"))
    button(page, answer).click()
    expect(status(page)).to_contain_text("Imported")
    assert exported(page) == changed("board", name=name)
