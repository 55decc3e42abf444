"""The log's format: one line for each record, so that `grep` and journald keep it whole."""

import logging
import traceback
from pathlib import PurePath

FRAMES_SHOWN = 8


class OneLineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return " | ".join(super().format(record).splitlines())

    def formatException(self, ei: "logging._SysExcInfoType") -> str:  # noqa: N802
        """Name the error and the calls that led to it, innermost first."""
        _, error, trace = ei
        calls = (
            f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}"
            for frame in reversed(traceback.extract_tb(trace, limit=-FRAMES_SHOWN))
        )
        return f"{type(error).__name__}: {error} (at {' < '.join(calls)})"
