"""`rackwise index`: compile a word list into an index file."""

import sys
from collections.abc import Sequence
from pathlib import Path

from solver.errors import RackwiseError, counted, quoted
from solver.index.edits import edited
from solver.index.indexfile import SUFFIX, write_index
from solver.index.lexicon import About
from solver.index.library import open_lexicon
from solver.search.options import OPTIONS
from solver.terminal import Parser
from solver.tiles.game import open_game


def main(arguments: Sequence[str]) -> int:
    """The file is written whole or not at all."""
    parser = Parser(prog="rackwise index", description=__doc__, allow_abbrev=False)
    parser.add_argument("source", metavar="NAME|FILE", help=OPTIONS["lexicon"].help)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=f"default: NAME{SUFFIX}")
    parser.add_option("game", OPTIONS["game"]._replace(help="whose alphabet to read it in"))
    parser.add_argument("--name", help="the list's title (default: its file's name)")
    for verb in ("add", "remove"):
        help = f"a word to {verb}; repeatable"
        parser.add_argument(f"--{verb}", action="append", default=[], metavar="WORD", help=help)
    options = parser.parse_args(arguments)

    rules, source = open_game(options.game), Path(options.source)
    base = open_lexicon(options.source, rules)
    lexicon = edited(base, rules.alphabet, options.add, options.remove)
    stem = source.name.removesuffix(".gz").rsplit(".", 1)[0]
    about = base.about if base.about.source else About(stem)
    lexicon.about = about._replace(name=options.name or about.name)
    output: Path = options.output or source.with_name(stem + SUFFIX)
    if output.exists() and source.exists() and output.samefile(source):
        raise RackwiseError("bad_option", "That would write over the list. Give another --output.")
    unfinished = output.with_name(f"{output.name}.part")
    try:
        unfinished.write_bytes(write_index(lexicon))
        unfinished.replace(output)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        problem = f"Cannot write {quoted(str(output), longest=200)}: {error.strerror}."
        raise RackwiseError("bad_option", problem) from None
    for warning in lexicon.warnings:
        print(f"rackwise: warning: {warning}", file=sys.stderr)
    print(f"Wrote {counted(len(lexicon), 'word')} to {output}.")
    return 0
