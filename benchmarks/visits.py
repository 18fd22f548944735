"""Timing visits to the real page, and weighing the first one."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Request

from benchmarks.report import MB, Report
from benchmarks.stage import BLANK_PAGE, STOCK_WORKER, Stage
from builder.steps import progress

QUERY = "#/words?q=RETIN%3F%3F"

_NOTE_FIRST_ANSWER = """window.answered = new Promise((resolve) => {
    new MutationObserver(() => {
        if (!document.querySelector("[data-word]")) return;
        requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
});"""
_BOOT_STOCK = """url => new Promise((resolve, reject) => {
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => reject(event.message);
})"""


class Visits(NamedTuple):
    """Bytes of a first visit, and median milliseconds with warm caches."""

    transfer: int
    returning: float
    stock: float


def measure(stage: Stage, rounds: int) -> Visits:
    """Every visit has a newly started browser, and ours and stock Pyodide's take turns."""
    with stage.browser("visits") as browser:
        finished: list[Request] = []
        browser.on("requestfinished", lambda request: finished.append(request))
        _our_visit(browser, stage)
        sizes = [request.sizes() for request in list(finished)]
        transfer = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        browser.pages[-1].get_by_text("Ready offline").wait_for()
        _stock_boot(browser, stage)
    ours, stock = [], []
    for _ in range(rounds):
        with stage.browser("visits") as browser:
            ours.append(_our_visit(browser, stage))
        with stage.browser("visits") as browser:
            stock.append(_stock_boot(browser, stage))
    return Visits(transfer, median(ours), median(stock))


def _our_visit(browser: BrowserContext, stage: Stage) -> float:
    page = browser.new_page()
    page.add_init_script(_NOTE_FIRST_ANSWER)
    page.goto(stage.url + QUERY)
    return float(page.evaluate("window.answered"))


def _stock_boot(browser: BrowserContext, stage: Stage) -> float:
    page = browser.new_page()
    # By another name, the server is another origin, so our service worker is not in its way.
    page.goto(stage.url.replace("127.0.0.1", "localhost") + BLANK_PAGE)
    return float(page.evaluate(_BOOT_STOCK, STOCK_WORKER))


def report(staged: Stage) -> Report:
    """The goals for starting up."""
    with progress("Timing visits"):
        visit = measure(staged, 7)
    share = visit.returning / visit.stock
    return Report(
        [
            ("Returning visit, as a share of a stock boot", share, "at most", 0.5, ""),
            (
                "Transfer up to the first answer, with gzip",
                visit.transfer / MB,
                "at most",
                5.3,
                " MB",
            ),
        ],
        [f"Returning visit: {visit.returning:,.0f} ms. Stock boot: {visit.stock:,.0f} ms."],
    )
