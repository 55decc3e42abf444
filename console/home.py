"""SATDESK_HOME: the folder for the private cluster and the generated secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from payments.refusals import Refused


def default_home() -> Path:
    if os.geteuid() == 0:
        # PostgreSQL will not run as root, and its own account cannot enter root's home.
        return Path("/var/lib/satdesk")
    return platformdirs.user_data_path("satdesk")


@contextmanager
def writing_in(home: Path) -> Iterator[None]:
    """Make the folder if need be, and turn the file system's objections into a refusal."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refused(
            f"Cannot use {error.filename or home}: {error.strerror}. "
            "Set SATDESK_HOME to a folder that this user can write to."
        ) from error


def sync_folder(folder: Path) -> None:
    """Make a new name in it outlast a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def secret_key(home: Path) -> str:
    """Return this installation's key, which the first caller generates."""
    path = home / "secret_key"
    with writing_in(home):
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=home) as draft:
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.fsync(draft.fileno())
                # A link appears whole and replaces nothing, so rivals all read the winner's key.
                with suppress(FileExistsError):
                    path.hardlink_to(draft.name)
        if key := path.read_text().strip():
            return key
    raise Refused(f"{path} is empty. Delete it, and a new secret key will be made.")
