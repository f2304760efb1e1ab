"""The progress file: everything that a player keeps."""

import json
import re
from typing import Any

from game.core.limits import MEGABYTE
from game.errors import LimitError
from game.keeping import version_1, version_2
from game.keeping.merging import PORTABLE, is_portable
from game.keeping.migration import migrated_mark
from game.keeping.records import (
    CURRENT,
    MIGRATED,
    SCANNED,
    VERSION,
    Record,
    SavedDataError,
    kind_name,
)
from game.keeping.store import Reading, Store

_FORMAT = "snackoban progress"
# A JSON object, perhaps after a byte-order mark, with one of these keys near its start. Either will
# do, as a tool may have put the keys in another order.
_KEYS = rf'"format"\s*:\s*"{_FORMAT}"|"records"\s*:\s*\{{'
_TELLTALE = rf'(?s)[\s\x80-\xff]*\{{\s*(?=").*(?:{_KEYS})'.encode()
_START_LENGTH = 200
_MAX_BYTES = 256 * MEGABYTE  # more than for other files, since it holds them


def gather(store: Store) -> Reading[dict[str, Record]]:
    records: dict[str, Record] = {}
    for kind in PORTABLE.values():
        if kind is CURRENT:
            records |= yield from store.get_each(CURRENT, [CURRENT.key()])
        else:
            records |= yield from store.read(kind)
    return records


def write_progress(records: dict[str, Record]) -> str:
    return json.dumps({"format": _FORMAT, "version": VERSION, "records": records})


def is_progress(source: str | bytes) -> bool:
    """Whether the file is meant as a progress file, whole or not."""
    start = source[:_START_LENGTH]
    data = start.encode(errors="replace") if isinstance(start, str) else start
    return bool(re.match(_TELLTALE, data.replace(b"\0", b"")))  # UTF-16 has NULs between letters


def read_progress(source: str | bytes) -> tuple[dict[str, Record], int]:
    """The sound records, at this version, and the count of the damaged ones."""
    if len(source) > _MAX_BYTES:
        raise LimitError(f"the file is larger than the limit, {_MAX_BYTES // MEGABYTE} MB")
    version, records, earlier = _contents(source)
    if version == version_1.VERSION:
        records = version_1.migrate(records, records)
    elif version == version_2.VERSION:
        records = version_2.migrate(records, records)
    elif earlier:
        records = _with_earlier(records, earlier)
    sound = {key: record for key, record in records.items() if is_portable(key, record)}
    return sound, len(records) - len(sound)


def _with_earlier(records: dict[str, Any], earlier: dict[str, Any]) -> dict[str, Any]:
    """The records of a file that the page wrote without Python, as a start would have left them.

    Such a file holds every database as it was, with whatever was still to be migrated.
    """
    marks = set(records)
    for version in version_2, version_1:
        old = earlier.get(str(version.VERSION), {})
        new = [key for key, record in old.items() if migrated_mark(key, record) not in marks]
        records = version.migrate(new, old) | records
        marks |= old.keys()
    bookkeeping = MIGRATED.name, SCANNED.name
    return {key: record for key, record in records.items() if kind_name(key) not in bookkeeping}


def _contents(source: str | bytes) -> tuple[int, dict[str, Any], dict[str, Any]]:
    """The file's version, its records, and any earlier versions' records by their numbers."""
    try:
        progress = json.loads(source, parse_float=_refuse_number, parse_constant=_refuse_number)
    except (ValueError, RecursionError):
        progress = None
    if isinstance(progress, dict) and progress.get("format") == _FORMAT:
        version, records = progress.get("version"), progress.get("records")
        if isinstance(version, int) and version > VERSION:
            raise SavedDataError("this progress file is from a newer Snackoban")
        earlier = progress.get("earlier", {})
        databases = [records, *earlier.values()] if isinstance(earlier, dict) else [None]
        if isinstance(version, int) and version > 0 and all(type(it) is dict for it in databases):
            return version, progress["records"], earlier
    if is_progress(source):
        raise SavedDataError("this progress file is damaged")
    raise SavedDataError("this is not a progress file. For levels, use “Open a collection”.")


def _refuse_number(number: str) -> None:
    """We write only whole numbers, so a fraction or a NaN is damage."""
    raise ValueError(f"{number} is no whole number")
