"""Big integers as sets of words, and arithmetic on all of a set's words at once.

Bit i of a `Mask` stands for word i of a shelf. A `Number` gives every word a small integer:
its plane j is the mask of the words whose integer has bit j set. One `&` or `^` on planes then
does a step of a sum for thousands of words, inside the interpreter's C code.

Masks have too many digits for `repr`, which raises `ValueError`: keep them out of messages.

>>> total = add([[0b0111, 0b0110, 0b0100]])  # words 0 to 3 are in 1, 2, 3 and 0 of the planes
>>> members(at_least(total, 2, everyone=0b1111))
[1, 2]
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_

Mask = int
Number = list[Mask]

_IS_NONZERO = b"\0" + b"\1" * 255
_BITS_OF_BYTE = [tuple([bit for bit in range(8) if byte >> bit & 1]) for byte in range(256)]


def without(mask: Mask, unwanted: Mask) -> Mask:
    """`mask & ~unwanted`, twice as fast because it makes no negative integer."""
    return mask ^ (mask & unwanted)


def union(masks: Iterable[Mask]) -> Mask:
    """The words that are in any of the masks."""
    return reduce(or_, filter(None, masks), 0)


def members(mask: Mask) -> list[int]:
    """The set bits, lowest first. Scanning bytes is many times faster than peeling bits off."""
    octets = mask.to_bytes((mask.bit_length() + 7) >> 3, "little")
    find = octets.translate(_IS_NONZERO).find
    found = []
    at = find(1)
    while at >= 0:
        for bit in _BITS_OF_BYTE[octets[at]]:
            found.append(at * 8 + bit)
        at = find(1, at + 1)
    return found


def first(mask: Mask, count: int) -> Mask:
    """The lowest `count` set bits, found by halving."""
    rest, cut, width = mask, 0, mask.bit_length()
    while count and width:
        half = (width + 1) >> 1
        low = rest & ((1 << half) - 1)
        ones = low.bit_count()
        if ones > count:
            rest, width = low, half
        else:
            rest, width = rest >> half, width - half
            cut += half
            count -= ones
    return mask & ((1 << cut) - 1)


def sliced(values: bytes, width: int) -> Number:
    """The number that is `values[i]` for word i, in `width` planes."""
    backwards = values[::-1]
    return [int(backwards.translate(_binary_digit(bit)), 2) for bit in range(width)]


def sliced_wide(values: Sequence[int]) -> Number:
    """`sliced`, for values of any size."""
    width = max(values).bit_length()
    return [
        plane
        for low in range(0, width, 8)
        for plane in sliced(bytes([value >> low & 255 for value in values]), min(8, width - low))
    ]


def where(flags: Iterable[bool]) -> Mask:
    """The words whose flag is set."""
    return sliced(bytes(flags), 1)[0]


@cache
def _binary_digit(bit: int) -> bytes:
    return bytes([b"01"[value >> bit & 1] for value in range(256)])


def add(columns: list[list[Mask]]) -> Number:
    """The sum in which each plane of `columns[j]` counts 2**j. The lists are used up.

    This is a carry-save adder: three planes of a column become one, plus a carry into the next
    column, so a sum costs five operations a plane however wide it is.
    """
    total = []
    carries: list[Mask] = []
    while columns or carries:
        planes = carries + columns.pop(0) if columns else carries
        carries = []
        digit = planes.pop() if planes else 0
        while len(planes) > 1:
            a, b = planes.pop(), planes.pop()
            odd = a ^ b
            if carry := (a & b) | (odd & digit):
                carries.append(carry)
            digit ^= odd
        if planes:
            if carry := digit & planes[0]:
                carries.append(carry)
            digit ^= planes[0]
        total.append(digit)
    return total


def plus(a: Number, b: Number) -> Number:
    """The sum of two numbers."""
    if len(a) < len(b):
        a, b = b, a
    if not b:
        return a
    total, carry = [a[0] ^ b[0]], a[0] & b[0]
    for j in range(1, len(a)):
        digit = a[j]
        if j < len(b):
            odd = digit ^ b[j]
            digit, carry = odd ^ carry, (digit & b[j]) | (odd & carry)
        elif carry:
            digit, carry = digit ^ carry, digit & carry
        total.append(digit)
    if carry:
        total.append(carry)
    return total


def short_of(number: Number, bound: int, everyone: Mask) -> Number:
    """`bound` minus each word's number, which must not be above it. In two's complement."""
    bits = range(bound.bit_length())
    inverted = [everyone ^ number[j] if j < len(number) else everyone for j in bits]
    return plus(inverted, [everyone if bound + 1 >> j & 1 else 0 for j in bits])[: len(bits)]


def at_least(number: Number, bound: int, everyone: Mask) -> Mask:
    """The words whose number is `bound` or more."""
    if bound <= 0:
        return everyone
    if bound >> len(number):
        return 0
    lowest = (bound & -bound).bit_length() - 1
    result = number[lowest]
    for bit in range(lowest + 1, len(number)):
        result = result & number[bit] if bound >> bit & 1 else result | number[bit]
    return result
