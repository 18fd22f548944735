"""The benchmark of own lists: importing one, and solving on one ten times as large."""

from statistics import median

from benchmarks import own_jobs, racks
from benchmarks.report import MB, Report
from benchmarks.stage import Stage
from benchmarks.worker import worker
from builder.steps import progress

JOBS = "own_jobs.py"


def report(staged: Stage) -> Report:
    """Each figure has a new worker, because the heap never shrinks."""
    seconds, heaps, counts = {}, {}, {}
    for times in (1, 10):
        with progress(f"Importing {times * own_jobs.WORDS:,} lines"), worker(staged, "own") as one:
            before = one.heap()
            one.python(JOBS, "keep", own_jobs.words(times))
            seconds[times], counts[times] = one.python(JOBS, "importing")
            heaps[times], index = one.heap(), one.python(JOBS, "index")
    with progress("Solving on the large list"), worker(staged, "own") as one:
        short = one.python(JOBS, "open_whole", index)
        heap = one.heap()
        drawn = [rack for blanks in (0, 1, 2) for rack in racks.from_the_bag(7, blanks, 10)]
        ratio = median(large / en for en, large in one.python(JOBS, "racks", drawn))
    return Report(
        [
            ("Importing 280,000 words", seconds[1], "under", 3, " s"),
            ("Ten times as many: time", seconds[10] / seconds[1], "at most", 12, "×"),
            ("Ten times as many: heap", heaps[10] / heaps[1], "at most", 12, "×"),
            ("Heap with that list precompiled, every shelf ready", heap / MB, "under", 200, " MB"),
            ("Seven tiles on it, against `en`", ratio, "at most", 3, "×"),
        ],
        [
            f"Own lists: {counts[1]:,} and {counts[10]:,} different words, {short:,} of the latter "
            f"with up to seven tiles. Heap from {before / MB:.0f} MB to {heaps[1] / MB:.0f} MB and "
            f"{heaps[10] / MB:.0f} MB."
        ],
    )
