"""The `rackwise` command: arguments and lines of input to requests, and replies to a stream."""

import argparse
import contextlib
import io
import json
import os
import shutil
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from solver import api
from solver.errors import RackwiseError
from solver.terminal import lines_of

OK, BAD_INPUT, INTERRUPTED = 0, 2, 130
PROMPT_LIMIT = 200

_PROMPT_HELP = """\
Type letters, with ? for a blank. Options may follow, as in: retin?? --ends-with s
Start with a command, such as match, for more. --help lists them. An empty line ends."""


_EPILOG = """\
In a rack, ? is a blank and [AEIOU] a choice. In a pattern, ? is a letter, * any run of letters,
@ a vowel and # a consonant.

examples:
  rackwise words 'retin??' --ends-with s --limit 10
  rackwise match 'c??ck?? (5-2)' --lexicon en-crossword
  rackwise match --guess CRANE=..y.g"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        one_line = " ".join(message.split())
        raise RackwiseError("bad_option", f"{one_line}. See {self.prog} --help.")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # Text that does not fit must not be a crash, and a line may end in any of the three ways.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(arguments) if arguments else _prompt()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As under `| head`. Python would complain again as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK
    return status


def _parse(arguments: Sequence[str]) -> dict[str, Any]:
    """Letters may stand on either side of options, which subparsers would not allow."""
    parser = _Parser(
        prog="rackwise",
        usage="rackwise [COMMAND QUERY... [options]]",
        description="Find words. With no arguments, ask for one rack after another.\n\ncommands:\n"
        + "\n".join(f"  {op:10}{summary}" for op, summary in api.OPS.items()),
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("op", choices=api.OPS, metavar="COMMAND", help="one of the commands above")
    parser.add_argument(
        "q",
        nargs="*",
        metavar="QUERY",
        help="a rack, pattern or word; - reads one a line from standard input",
    )
    for name, option in api.OPTIONS.items():
        flag = "--" + name.replace("_", "-")
        if option.kind == "flag":
            parser.add_argument(flag, action="store_true", default=None, help=option.help)
        elif option.kind == "texts":
            parser.add_argument(flag, action="append", metavar=option.placeholder, help=option.help)
        else:
            kind = int if option.kind in ("count", "length") else str
            parser.add_argument(flag, type=kind, metavar=option.placeholder, help=option.help)
    parser.add_argument("--json", action="store_true", help="write each reply as a line of JSON")
    parsed = vars(parser.parse_intermixed_args(arguments))
    return {name: value for name, value in parsed.items() if value is not None}


def _run(arguments: Sequence[str], default_limit: int | None = None) -> int:
    try:
        request = _parse(arguments)
    except RackwiseError as error:
        return _write(api.error_reply(error), as_json="--json" in arguments)
    as_json, letters = request.pop("json"), request.pop("q", [])
    if default_limit and request["op"] in ("words", "anagrams", "match"):
        request.setdefault("limit", default_limit)
    if letters != ["-"]:
        reply = api.answer(request | {"q": " ".join(letters)})
        _warn(reply)
        return _write(reply, as_json)
    status, warned = OK, False
    for number, line in enumerate(sys.stdin, 1):
        if line.isspace() and not as_json:  # A program counts on a reply for every line.
            continue
        reply = api.answer(request | {"q": line})
        warned = warned or _warn(reply)
        status = _write(reply, as_json, f"line {number}: ") or status
        if not as_json:
            print()
        sys.stdout.flush()  # Another program may be waiting for this reply to send its next line.
    return status


def _warn(reply: api.Reply) -> bool:
    for warning in reply.get("warnings", ()):
        print(f"rackwise: warning: {warning}", file=sys.stderr)
    return bool(reply.get("warnings"))


def _write(reply: api.Reply, as_json: bool, place: str = "") -> int:
    if as_json:
        print(json.dumps(reply))
    if "error" in reply:
        print(f"rackwise: {place}{reply['error']['message']}", file=sys.stderr)
        return BAD_INPUT
    if not as_json:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        sys.stdout.writelines(f"{line}\n" for line in lines_of(reply, width))
    return OK


def _prompt() -> int:
    interactive = sys.stdin.isatty()
    if interactive:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - Importing it gives `input` line editing and history.
        print(_PROMPT_HELP)
    status = OK
    while True:
        try:
            typed = input("rack> " if interactive else "").split()
        except EOFError:
            break
        if not typed and interactive:
            break
        if typed:
            # Alone or before an option, a command's name is a rack like any other.
            has_op = (
                typed[0] in api.OPS
                and len(typed) > 1
                and (typed[1][0] != "-" or "--guess" in typed[1])
            )
            with contextlib.suppress(SystemExit):  # --help must not end the prompt.
                arguments = typed if has_op else ["words", *typed]
                status = _run(arguments, PROMPT_LIMIT if interactive else None) or status
    return OK if interactive else status
