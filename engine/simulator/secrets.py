"""Which of a simulator's files hold passwords or keys. Those are never copied anywhere."""

import re
from contextlib import suppress
from pathlib import Path

EXAMINED_BYTES = 2**16
"""Files of settings and keys are small, and a table is not read through for this."""
_FOLDERS = frozenset({".ssh", ".aws", ".azure", ".gnupg", ".kube", ".docker", ".secrets", "secrets"})
_NAME = re.compile(
    r"""
    (^|\.)(renviron|env|envrc)(\.(?!r$|py$|csv$)|$)
    | ^[._](netrc|pgpass|my\.cnf|npmrc|pypirc|httr-oauth|odbc\.ini|boto|s3cfg)$
    | ^id_(rsa|dsa|ecdsa|ed25519)
    | \.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab)$
    | (^|[\W_])(secrets?|credentials?|passwords?|passwd|api[_-]?keys?|token)([\W_]|$)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File")
_SETTING = re.compile(
    rb"""
    (password|passwd|pwd|secret|token|_pat|(api|access|secret|private)[_-]?key)["']?[ \t]*(=|:|<-)
    [ \t]*(["'][^"'\s]{4,}["']|[\w+/=@!#%-]{6,}[ \t\r]*$)
    | \w://[^\s/:@]+:[^\s/@]+@
    """,
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
_SETTINGS_FILES = frozenset({"", ".json", ".yml", ".yaml", ".toml", ".ini", ".cfg", ".conf", ".txt"})


def is_secret(folder: Path, name: str) -> bool:
    """Whether the file at `name`, from `folder`, holds secrets: by its name, its link or its content."""
    path = folder / name
    if _FOLDERS & {*Path(name).parts[:-1]} or _NAME.search(path.name):
        return True
    with suppress(OSError):
        if path.is_symlink() and (_FOLDERS & {*path.resolve().parts} or _NAME.search(path.resolve().name)):
            return True
        with path.open("rb") as file:
            start = file.read(EXAMINED_BYTES)
        is_settings = path.suffix.lower() in _SETTINGS_FILES
        return b"\0" not in start and bool(
            _PRIVATE_KEY.search(start) or (is_settings and _SETTING.search(start))
        )
    return False
