"""Files that live in the heap, so that travel in time restores them and no other run sees them."""

import errno
import io
import os
from collections.abc import Buffer
from typing import Any

native_open: Any = io.open
FILES: dict[str, bytearray] = {}


class File(io.RawIOBase):
    def __init__(self, name: str, mode: str, contents: bytearray) -> None:
        self.name = name
        self.mode = mode
        self.contents = contents
        self.position = len(contents) if "a" in mode else 0

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self.position = offset + (0, self.position, len(self.contents))[whence]
        return self.position

    def readinto(self, buffer: Buffer, /) -> int:
        room = memoryview(buffer)
        piece = self.contents[self.position : self.position + len(room)]
        room[: len(piece)] = piece
        self.position += len(piece)
        return len(piece)

    def write(self, buffer: Buffer, /) -> int:
        piece = bytes(buffer)
        self.contents[self.position : self.position + len(piece)] = piece
        self.position += len(piece)
        return len(piece)


def open_file(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    **_: Any,
) -> Any:
    if file in (0, 1, 2):
        return native_open(file, mode, buffering, encoding, errors, newline, closefd=False)
    name = os.fsdecode(file)
    path = os.path.abspath(name)
    if "r" in mode and path not in FILES:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    if "x" in mode and path in FILES:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), name)
    contents = FILES.setdefault(path, bytearray())
    if "w" in mode:
        contents.clear()
    raw: Any = File(name, mode, contents)
    if "b" in mode:
        return raw
    return io.TextIOWrapper(raw, encoding or "utf-8", errors, newline, write_through=True)
