# module unpacking
"""Reads a zip archive in memory. It writes no file; work/archive.cpp chooses what is read, and sets the limits."""

from __future__ import annotations

import io
import struct
import unicodedata
import zipfile

IS_ENCRYPTED, IS_UTF8 = 0x1, 0x800
UNICODE_PATH = 0x7075
ENTRY_MARK = b"PK\x01\x02"


def unicode_field(extra: bytes) -> str:
    """The name that WinZip, WinRAR and 7-Zip may store beside a lossy one. Python reads it only from 3.12."""
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        if kind == UNICODE_PATH:
            return extra[9:4 + size].decode(errors="replace")  # after a version and a checksum
        extra = extra[4 + size:]
    return ""


def name_of(entry: zipfile.ZipInfo) -> str:
    """Where the archive does not declare UTF-8, macOS still writes it, and Windows its old Western code page."""
    name = entry.filename
    if unicode_name := unicode_field(entry.extra):
        name = unicode_name
    elif not entry.flag_bits & IS_UTF8 and not name.isascii():
        try:
            name = name.encode("cp437").decode()
        except UnicodeDecodeError:
            name = name.encode("cp437").decode("cp850")
    return unicodedata.normalize("NFC", name)


class Archive:
    def __init__(self) -> None:
        self._zip: zipfile.ZipFile | None = None

    def open(self, data: bytes, most_entries: int) -> dict[str, object]:
        if data.count(ENTRY_MARK) > most_entries:  # listing millions would be slow
            return {"refusal": "crowded"}
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except Exception:  # a damaged archive raises errors of many kinds
            return {"refusal": "damaged"}
        return {"entries": [[name_of(entry), entry.file_size] for entry in self._zip.infolist()]}

    def read(self, index: int) -> dict[str, object]:
        assert self._zip
        entry = self._zip.infolist()[index]
        if entry.flag_bits & IS_ENCRYPTED:
            return {"refusal": "encrypted"}
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
            return {"refusal": "method"}
        try:
            with self._zip.open(entry) as file:
                return {"bytes": file.read(entry.file_size).hex()}
        except Exception:
            return {"refusal": "damaged"}
