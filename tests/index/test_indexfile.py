import json
import struct
import zlib
from pathlib import Path

import pytest

import solver
from solver import RackwiseError, data
from solver.index.indexfile import parted, read_index, write_index
from solver.index.lexicon import About, shelve
from solver.tiles.alphabet import alphabet

WORDS = {"ACT": 80, "CAT": 75, "CAFE": 70, "DOG": 90, "QUIZ": 20}


def small_index(alphabet_id="en"):
    letters = alphabet(alphabet_id)
    entries = {letters.tiles(word): commonness for word, commonness in WORDS.items()}
    return write_index(shelve(entries, letters, About("Small", "A test", "CC0")))


def with_header(index, change):
    """The file with its header edited, and its checksum made right again."""
    size = int.from_bytes(index[12:16], "little")
    header = json.loads(index[20 : 20 + size])
    change(header)
    text = json.dumps(header).encode()
    return index[:12] + struct.pack("<II", len(text), zlib.crc32(text)) + text + index[20 + size :]


def refusal(content, word_file):
    with pytest.raises(RackwiseError) as caught:
        solver.words("????", lexicon=word_file(content, "list.rwx"))
    return caught.value


def test_an_index_keeps_its_words_and_credits(word_file):
    assert read_index(small_index(), "x").about == ("Small", "A test", "CC0")
    answer = solver.words("????", lexicon=word_file(small_index(), "any.name"))
    assert {row.word: row.commonness for row in answer} == WORDS


def test_a_file_written_in_format_1_still_opens():
    answer = solver.words("????", lexicon=Path(__file__).parent.parent / "stored/index-1.rwx")
    assert {row.word: row.commonness for row in answer} == WORDS


def test_every_cut_is_noticed():
    index = small_index()
    for size in range(len(index)):
        with pytest.raises(RackwiseError, match="damaged: it is cut off"):
            read_index(index[:size], "x")


def test_every_flipped_bit_is_noticed():
    index = small_index()
    for bit in range(8 * len(index)):
        altered = (int.from_bytes(index) ^ 1 << bit).to_bytes(len(index))
        with pytest.raises(RackwiseError) as caught:
            read_index(altered, "x")
        assert caught.value.code == "bad_index"


def test_extra_bytes_are_noticed(word_file):
    assert "extra bytes" in str(refusal(small_index() + b"\n", word_file))


def test_a_newer_format_says_to_update(word_file):
    index = small_index()
    assert "format 99" in str(refusal(index[:8] + bytes([99]) + index[9:], word_file))


@pytest.mark.parametrize(
    "change",
    [
        lambda header: header.pop("shelves"),
        lambda header: header.update(name=None),
        lambda header: header["alphabet"].update(letters=[]),
        lambda header: header["alphabet"].update(letters=[""]),
        lambda header: header["shelves"][0].update(words=2),
        lambda header: header["shelves"][0].update(words=True),
        lambda header: header["shelves"][0].update(length=65),
        lambda header: header["shelves"][0]["sections"].pop("tiles"),
        lambda header: header["shelves"].reverse(),
    ],
)
def test_a_header_that_lies_is_refused(change, word_file):
    assert refusal(with_header(small_index(), change), word_file).code == "bad_index"


def test_a_header_that_claims_too_much_is_refused_before_unpacking(word_file):
    huge = with_header(small_index(), lambda header: header["shelves"][0].update(words=10**9))
    assert refusal(huge, word_file).code == "too_large"


def test_another_alphabet_is_refused(word_file):
    error = refusal(small_index("es"), word_file)
    assert error.code == "wrong_alphabet"
    assert "'Spanish'" in str(error)


def test_a_file_in_two_parts_asks_for_the_rest_only_for_long_words():
    whole, asked = data.read("en-common.rwx"), []
    start, rest = parted(whole, 8)
    assert start + rest == whole
    lexicon = read_index(start, "x", lambda: asked.append(1) or rest)
    assert lexicon.shelf(8).rows == read_index(whole, "x").shelf(8).rows
    assert not asked
    assert lexicon.shelf(9).rows == read_index(whole, "x").shelf(9).rows
    with pytest.raises(RackwiseError, match="checksum"):
        read_index(start, "x", lambda: rest[::-1]).shelf(9)
