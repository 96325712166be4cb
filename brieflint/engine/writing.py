"""Write files so that a failure leaves what was there."""

import os
from contextlib import suppress
from pathlib import Path

from brieflint.errors import BrieflintError


def write_atomically(path: Path, text: str) -> None:
    """Create or replace a file, through any symlink, keeping its mode and owner."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".brieflint-{os.urandom(6).hex()}.tmp")
    try:
        old = target.stat() if target.exists() else None
        if old and not (target.is_file() and os.access(target, os.W_OK)):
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
