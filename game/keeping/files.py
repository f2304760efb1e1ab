"""A collection's file is kept as it came, compressed and encoded to fit in JSON."""

import binascii
import zlib

from game.core.limits import MAX_INPUT_BYTES
from game.keeping.records import FileRecord, SavedDataError


def file_record(data: bytes) -> FileRecord:
    return {"packed": binascii.b2a_base64(zlib.compress(data, 1), newline=False).decode()}


def file_content(file: FileRecord) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(binascii.a2b_base64(file["packed"]), MAX_INPUT_BYTES + 1)
        if inflater.eof:
            return data
    except (ValueError, zlib.error):
        pass
    raise SavedDataError("the stored file is damaged")
