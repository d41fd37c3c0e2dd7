"""The date that files carry. The clock never enters one, so that the same sources give the same bytes."""

import os
import time


def source_date() -> time.struct_time | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    return time.gmtime(int(epoch)) if epoch.isdecimal() and len(epoch) <= 10 else None
