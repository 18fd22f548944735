"""How long a puzzle takes to make in Pyodide, with all of its answers and bonus words."""

from statistics import median

from benchmarks.play_jobs import timed
from benchmarks.report import Goal, Report, figure, print_table
from benchmarks.stage import Stage
from benchmarks.worker import worker
from builder.steps import progress
from solver.play.levels import LEVELS

SEEDS = 1000


def report(staged: Stage) -> Report:
    """Raises if Pyodide's puzzles differ from CPython's."""

    rows, slowest = [], 0.0
    with progress("Timing puzzles"), worker(staged, "play") as engine:
        first = engine.python("play_jobs.py", "first")
        for level in LEVELS:
            times, made = engine.python("play_jobs.py", "timed", level, SEEDS)
            if made != timed(level, SEEDS)[1]:
                raise AssertionError(f"Pyodide and CPython differ on the {level} puzzles.")
            words = sum(count for _, count in made)
            rows.append([level, figure(median(times)), figure(max(times)), f"{words:,}"])
            slowest = max(slowest, *times)
    print_table([f"{SEEDS:,} puzzles", "Median ms", "Slowest ms", "Words found"], rows)
    goals: list[Goal] = [("Slowest puzzle of any level", slowest, "under", 50, " ms")]
    return Report(
        goals, [f"The first puzzle, which loads its code and opens the pool: {first:.0f} ms."]
    )
