"""Runs child processes, restarts those that die, and leaves none behind."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Self

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
FIRST_DELAY_SECONDS = 1
LONGEST_DELAY_SECONDS = 30
PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Child:
    name: str
    command: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict, repr=False)  # Added to our own.
    pass_fds: Sequence[int] = ()
    grace_seconds: float = 20  # Between SIGTERM and SIGKILL.


def python_module(module: str, *arguments: str) -> list[str]:
    """Return the command that runs a module, whatever the working directory happens to hold."""
    return [sys.executable, "-P", "-m", module, *arguments]


def satdesk_command(*arguments: str) -> list[str]:
    return python_module("console.cli", *arguments)


@contextmanager
def running(child: Child) -> Iterator[subprocess.Popen[bytes]]:
    """Run one child for as long as the block lasts, without restarting it."""
    process = _spawn(child)
    try:
        yield process
    finally:
        process.terminate()
        _reap(child, process)


class Supervisor:
    """Keeps children running until SIGTERM, SIGINT or SIGHUP. For the main thread only."""

    def __init__(self, children: Sequence[Child]) -> None:
        self._workers = [_Worker(child) for child in children]
        self._handlers = ExitStack()
        self._stopping = False

    def __enter__(self) -> Self:
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN:
                continue  # Started under nohup.
            self._handlers.callback(signal.signal, number, signal.signal(number, self._on_signal))
        return self

    def __exit__(self, *exception: object) -> None:
        with self._handlers:
            alive = [(worker.child, worker.process) for worker in self._workers if worker.process]
            for _, process in alive:
                process.terminate()
            for child, process in alive:
                _reap(child, process)

    def run(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Supervise. Return True once `until()` holds, or False once told to stop."""
        while not self._stopping:
            for worker in self._workers:
                worker.tend()
            if until():
                return True
            time.sleep(TICK_SECONDS)
        return False

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        # An exception here could land between starting a child and remembering it.
        self._stopping = True


def restart_delay(last_delay_seconds: int, lived_seconds: float) -> int:
    """Double the wait after each early death, and forgive them all after a long life."""
    if lived_seconds > LONGEST_DELAY_SECONDS:
        return FIRST_DELAY_SECONDS
    return min(max(2 * last_delay_seconds, FIRST_DELAY_SECONDS), LONGEST_DELAY_SECONDS)


@dataclass
class _Worker:
    child: Child
    process: subprocess.Popen[bytes] | None = None
    starts_at: float = field(default_factory=time.monotonic)
    delay_seconds: int = 0

    def tend(self) -> None:
        now = time.monotonic()
        if self.process is None:
            if now >= self.starts_at:
                self.process = _spawn(self.child)
        elif (status := self.process.poll()) is not None:
            _reap(self.child, self.process)
            self.process = None
            self.delay_seconds = restart_delay(self.delay_seconds, now - self.starts_at)
            self.starts_at = now + self.delay_seconds
            how = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
            logger.warning(
                "%s %s. Restarting it in %d s.", self.child.name, how, self.delay_seconds
            )


def _spawn(child: Child) -> subprocess.Popen[bytes]:
    # A checkout need not be installed, and its children must run the same code as it does.
    import_path = [str(Path(__file__).resolve().parent.parent), os.getenv("PYTHONPATH")]
    return subprocess.Popen(
        child.command,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, import_path)), **child.env},
        stdin=subprocess.DEVNULL,
        pass_fds=child.pass_fds,
        # Ctrl-C then reaches only us, and the child's descendants can be ended as one group.
        start_new_session=True,
        preexec_fn=_die_with_parent(),
    )


def _reap(child: Child, process: subprocess.Popen[bytes]) -> None:
    """Wait for a child that is on its way out, then kill whatever is left of its group."""
    try:
        process.wait(child.grace_seconds)
    except subprocess.TimeoutExpired:
        logger.warning("%s did not stop when asked. Killing it.", child.name)
    finally:
        with suppress(ProcessLookupError, PermissionError):  # macOS: only zombies are left.
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _die_with_parent() -> Callable[[], None] | None:
    """Return what a new child calls to get SIGTERM should we be killed. Only Linux offers it."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    parent = os.getpid()

    def ask() -> None:
        prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGTERM))
        if os.getppid() != parent:  # It died before we asked.
            os._exit(1)

    return ask
