"""What our binary files share: a magic number, a format version, and a header with its checksum."""

import struct
import zlib

from solver.errors import RackwiseError

PREFIX = struct.Struct("<8sIII")  # magic, version, size of the header, its CRC-32


def framed(magic: bytes, version: int, header: bytes) -> bytes:
    """The start of a file."""
    return PREFIX.pack(magic, version, len(header), zlib.crc32(header)) + header


def header_of(content: bytes, magic: bytes, version: int, file: str) -> bytes:
    """A file's header, which follows the `PREFIX`. `file` starts a message: "The index 'en'"."""
    if not magic.startswith(content[: len(magic)]):
        raise damaged(file, "it does not begin as such a file of Rackwise does")
    if len(content) < PREFIX.size:
        raise damaged(file, "it is cut off")
    _, found, size, checksum = PREFIX.unpack_from(content)
    if found != version:
        raise RackwiseError(
            "bad_index",
            f"{file} has format {found}, and this Rackwise reads format {version}. "
            "Update Rackwise, or get a fresh copy of the file.",
        )
    return checked(content, PREFIX.size, size, checksum, file)


def checked(content: bytes, start: int, size: int, checksum: int, file: str) -> bytes:
    """A part of a file, if it is whole."""
    part = content[start : start + size]
    if len(part) != size:
        raise damaged(file, "it is cut off")
    if zlib.crc32(part) != checksum:
        raise damaged(file, "its checksum does not match")
    return part


def damaged(file: str, reason: str) -> RackwiseError:
    """The error for a file that cannot be trusted."""
    return RackwiseError("bad_index", f"{file} is damaged: {reason}. Get a fresh copy of the file.")
