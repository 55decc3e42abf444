"""A real bitcoind on regtest, on loopback and with no peers."""

import atexit
import hmac
import os
import random
import secrets
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

from ledger.node.holds import Hold
from ledger.node.rpc import Rpc
from payments.refusals import Refused

USER = "satdesk"
PATIENCE_SECONDS = 60

FLAGS = (
    "-regtest",
    # No peers, and nothing that listens beyond loopback.
    "-listen=0",
    "-connect=0",
    "-dnsseed=0",
    "-fixedseeds=0",
    "-natpmp=0",
    "-listenonion=0",
    "-rpcbind=127.0.0.1",
    "-rpcallowip=127.0.0.1",
    # Regtest's self-checks make full blocks crawl, and its caches take time to allocate.
    "-checkblockindex=0",
    "-checkmempool=0",
    "-maxsigcachesize=1",
    "-printtoconsole=0",
)
# Relay what Bitcoin Core relays, and keep working after the build's expiry date.
KNOTS_FLAGS = ("-corepolicy=1", "-softwareexpiry=0")


class RegtestNode:
    """Runs for the length of a `with` block. `flags` apply to every start, and override ours."""

    def __init__(self, folder: Path, *flags: str) -> None:
        self.folder = folder.absolute()
        self.flags = flags
        self.port = free_port()
        self.password = secrets.token_hex(16)
        self.url = f"http://{USER}:{self.password}@127.0.0.1:{self.port}"
        self.cookie_url = f"http://127.0.0.1:{self.port}"
        self.cookie = self.folder / "regtest" / ".cookie"
        self.rpc = Rpc(self.url)
        self._errors = self.folder / "stderr.log"
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self, *extra_flags: str) -> None:
        """Returns once the node answers and has loaded its mempool."""
        if self._process:
            raise RuntimeError("The node is already running.")
        command = [*self._command(), *self.flags, *extra_flags]
        self.folder.mkdir(parents=True, exist_ok=True)
        atexit.register(self.stop)
        try:
            with self._errors.open("wb") as errors:
                # In its own session, Ctrl-C reaches only the owner, who stops things in order.
                self._process = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    start_new_session=True,
                )
            self._wait_until_ready(self._process)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        """Does nothing if the node is not running."""
        atexit.unregister(self.stop)
        process, self._process = self._process, None
        if process is None:
            return
        try:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()  # Only a node that hangs, or a second Ctrl-C, leaves anything to kill.
            process.wait()

    def freeze(self) -> None:
        """Leaves its connections open and unanswered, as a dead line does, until `thaw`."""
        if self._process:
            self._process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        if self._process:
            self._process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        """Stops it as a power cut would, which is also the quickest way."""
        if self._process:
            self._process.kill()
            self._process.wait()
        self.stop()

    def restart(self, *extra_flags: str) -> None:
        self.stop()
        self.start(*extra_flags)

    def _command(self) -> list[str]:
        program = find_bitcoind()
        salt = secrets.token_hex(16)
        digest = hmac.new(salt.encode(), self.password.encode(), "sha256").hexdigest()
        return [
            program,
            *FLAGS,
            *(KNOTS_FLAGS if is_knots(program) else ()),
            f"-datadir={self.folder}",
            f"-rpcport={self.port}",
            f"-rpcauth={USER}:{salt}${digest}",  # Unlike -rpcpassword, this keeps the cookie.
        ]

    def _wait_until_ready(self, process: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(Hold):
                # The cookie shows that the port is this node's, and not some other program's.
                if self.cookie.exists() and self.rpc.call("getmempoolinfo")["loaded"]:
                    return
            time.sleep(0.01)
        cause = " ".join(self._errors.read_text().split()) or "it gave no reason"
        raise Refused(
            f"bitcoind did not start ({cause}). Check the flags and logs in {self.folder}."
        )


def find_bitcoind() -> str:
    """Looks where scripts/get-bitcoind looks, in the same order."""
    if chosen := os.environ.get("BITCOIND"):
        if program := shutil.which(chosen):
            return program
        raise Refused(f"BITCOIND names {chosen}, which is not a program. Correct or unset it.")
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    if program := shutil.which("bitcoind") or shutil.which(caches / "satdesk" / "bitcoind"):
        return str(program)
    raise Refused("No bitcoind was found. Run scripts/get-bitcoind, or set BITCOIND to one.")


@cache
def is_knots(program: str) -> bool:
    # -nosettings, because some versions write to the default data folder even for -version.
    reply = subprocess.run([program, "-nosettings", "-version"], capture_output=True, check=False)
    return b"Knots" in reply.stdout


def free_port() -> int:
    # Below the range that the kernel hands out, so that it stays free while the node restarts.
    for port in random.SystemRandom().sample(range(20_000, 32_000), 100):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise Refused("No free port was found on 127.0.0.1. Check that loopback is up.")
