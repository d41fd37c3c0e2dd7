"""A download's zip: the names in it, and the same bytes on every system."""

import io
import time
import zipfile

from punchboard.export.dates import source_date

READ_ME = "READ-ME.txt"
CALIBRATION = "calibration.pdf"
FOLDERS = {
    "long": "two-sided-printer",
    "fold": "one-sided-printer-fold",
    "manual": "one-sided-printer-turn-by-hand",
}
"""For each value of `--duplex` that a download has."""

_EARLIEST, _LATEST = time.gmtime(315_532_800), time.gmtime(4_354_819_198)
"""A zip holds dates from 1980 to 2107."""
_UNIX = 3


def zipped(folder: str, files: dict[str, bytes]) -> bytes:
    """All lies in one folder, so that two editions unpacked side by side do not mix."""
    date = min(max(source_date() or _EARLIEST, _EARLIEST), _LATEST)[:6]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}", date)
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
