"""Watching other processes from a test."""

import time
from pathlib import Path


def eventually(condition):
    """Wait for a condition and return its value. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


def refusal(result):
    """Check that a command refused in one line, and return the line."""
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    [line] = result.stderr.splitlines()
    return line


def is_alive(pid):
    return _read(pid, "cmdline") != ""  # A zombie's is empty too.


def children_of(parent):
    """Map each child's id to its command line."""
    children = (pid for pid in _pids() if f"PPid:\t{parent}\n" in _read(pid, "status"))
    return {pid: _read(pid, "cmdline") for pid in children}


def processes_naming(text):
    """Those that have it in their command line or their environment."""
    return [pid for pid in _pids() if text in _read(pid, "cmdline") + _read(pid, "environ")]


def environment_of(pid):
    return _read(pid, "environ")


def _pids():
    return [int(path.name) for path in Path("/proc").glob("[0-9]*")]


def _read(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace").replace("\0", " ")
    except (FileNotFoundError, PermissionError, ProcessLookupError):
        return ""
