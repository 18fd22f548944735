"""What the reader of a word list has to say: the lines that it skipped, and what it guessed."""

from solver.errors import RackwiseError, counted, quoted

EXAMPLES = 3


class Notes:
    """`name` is the file's, for messages. `unit` is what its entries are counted by."""

    def __init__(self, name: str, guesses: list[str]) -> None:
        self.name = name
        self.guesses = guesses
        self.unit = "line"
        self._reasons: dict[str, int] = {}
        self._examples: list[str] = []

    @property
    def skipped(self) -> int:
        return sum(self._reasons.values())

    def skip(self, number: int, text: str, reason: str, detail: str) -> None:
        """Leave a line out. The first for each `reason` is always among the examples."""
        if len(self._examples) < EXAMPLES or reason not in self._reasons:
            self._examples.append(f"{self.unit.title()} {number:,}, {quoted(text)}: {detail}")
        self._reasons[reason] = self._reasons.get(reason, 0) + 1

    def warnings(self) -> tuple[str, ...]:
        """All of it, for the user."""
        if not self.skipped:
            return tuple(self.guesses)
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self._reasons.items())
        summary = f"Skipped {counted(self.skipped, self.unit)} of {self.name}: {reasons}."
        return (*self.guesses, " ".join([summary, *self._examples]))

    def refusal(self, problem: str) -> RackwiseError:
        """The error for a file that cannot be read as a list."""
        return RackwiseError("bad_list", f"{self.name} {problem}")
