"""The key by which a guest's ssh knows this host."""

import logging
from pathlib import Path

import asyncssh

from truco_protocol.ssh import HOST_KEY, PUBLIC_HOST_KEY

log = logging.getLogger(__name__)


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Made once. The server reads the fingerprint from its public half."""
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        key = asyncssh.read_private_key(folder / HOST_KEY)
    except (FileNotFoundError, asyncssh.KeyImportError) as error:
        if (folder / HOST_KEY).exists():
            log.warning("The host's key is damaged (%s), so there is a new one.", error)
        key = asyncssh.generate_private_key("ssh-ed25519")
        _write(folder / HOST_KEY, key.export_private_key())
    public = folder / PUBLIC_HOST_KEY
    if not public.exists() or public.read_bytes() != key.export_public_key():
        _write(public, key.export_public_key())
    return key


def _write(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_bytes(content)
    draft.replace(path)
