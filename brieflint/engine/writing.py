"""Write files so that a failure leaves what was there."""

import os
from contextlib import suppress
from pathlib import Path

from brieflint.errors import BrieflintError


def is_writable(path: Path) -> bool:
    """Whether `write_atomically` may replace this file."""
    target = Path(os.path.realpath(path))
    return target.is_file() and os.access(target, os.W_OK) and os.access(target.parent, os.W_OK)


def write_atomically(path: Path, text: str, *, replacing: str | None = None) -> None:
    """Create or replace a file, through any symlink, keeping its mode and owner. `replacing` is the text that it
    must still hold."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".brieflint-{os.urandom(6).hex()}.tmp")
    try:
        old = target.stat() if target.exists() else None
        if old and not is_writable(target):
            raise BrieflintError(f"{path}: cannot be written: it is read-only, or no regular file")
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb") as stream:
            if old:
                with suppress(OSError, AttributeError):  # only root may give a file away, and Windows cannot
                    os.chown(draft, old.st_uid, old.st_gid)
                draft.chmod(old.st_mode)
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        if replacing is not None and not (target.exists() and target.read_bytes() == replacing.encode()):
            raise BrieflintError(f"{path}: changed after it was read, so it was left as it is; run again")
        draft.replace(target)
    except OSError as error:
        raise BrieflintError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, text: str) -> None:
    if os.path.lexists(path):
        raise BrieflintError(f"{path}: exists already")
    write_atomically(path, text)
