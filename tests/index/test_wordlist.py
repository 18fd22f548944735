import gzip

import pytest

import solver
from solver import RackwiseError

TEXT = "act\ncafé\nCat\ncat\n"
WORDS = ["ACT", "CAFE", "CAT"]


def read(path):
    return solver.words("?" * 64, lexicon=path, sort="alphabet")


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.rstrip(),
        '# A comment\n\n  act \n"café",\ncat;;\n',
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-32"),
        gzip.compress(b"act\ncafe\n", mtime=0) + gzip.compress(b"cat\n", mtime=0),
    ],
)
def test_the_ways_that_lists_are_saved(content, word_file):
    answer = read(word_file(content))
    assert ([row.word for row in answer], answer.warnings) == (WORDS, ())


def test_a_guessed_encoding_is_reported(word_file):
    answer = read(word_file(TEXT.encode("cp1252")))
    assert [row.word for row in answer] == WORDS
    assert "Windows-1252" in answer.warnings[0]


def test_skipped_lines_are_reported(word_file):
    answer = read(word_file(f"{TEXT}r2d2\n{'a' * 65}\n"))
    assert [row.word for row in answer] == WORDS
    [warning] = answer.warnings
    assert "Skipped 2 lines" in warning
    assert "Line 5, 'r2d2'" in warning


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "holds no words"),
        (b"123\n", "holds no words"),
        (b"%PDF-1.7\ncat\n", "is a PDF"),
        (b"PK\x03\x04cat", "zip file"),
        (b"c\0a\0t\0", "not text in a known encoding"),
        ("café\n".encode() + b"na\xefve\n", "mixed encodings"),
        (gzip.compress(TEXT.encode(), mtime=0)[:-5], "cut off"),
    ],
)
def test_what_is_not_a_list_is_refused(content, named, word_file):
    with pytest.raises(RackwiseError, match=named):
        read(word_file(content))


def test_the_size_limit_holds_once_unpacked(word_file):
    with pytest.raises(RackwiseError, match="100 MB"):
        read(word_file(gzip.compress(b"a" * 100_000_001, compresslevel=1)))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(RackwiseError, match=r"no list or file named .*absent"):
        read(tmp_path / "absent")
    with pytest.raises(RackwiseError, match="Cannot read"):
        read(tmp_path)


def test_a_changed_file_is_read_again(word_file):
    assert read(word_file("cat\n")).total == 1
    assert read(word_file("cat\ndog\n")).total == 2


def test_a_plain_list_does_not_claim_to_know_commonness(word_file):
    path = word_file("cat\n")
    assert [(row.commonness, row.common) for row in read(path)] == [(None, None)]
    with pytest.raises(RackwiseError, match="which words are common"):
        solver.words("cat", lexicon=path, common=True)
