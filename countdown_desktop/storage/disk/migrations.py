"""Brings what an earlier release stored up to today's version of its format, one version at a time."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

# Takes the decoded JSON of one version, and gives that of the next.
Migration = Callable[[Any], Any]
# By the version that each starts from. A version that only gained fields with defaults needs none.
Migrations = Mapping[int, Migration]


def migrated(data: bytes, found: int, version: int, migrations: Migrations) -> bytes:
    """Return stored JSON brought from version `found` up to `version`.

    Raises msgspec.DecodeError if the data is not of the version that it claims.
    """
    if found == version:
        return data
    stored = msgspec.json.decode(data)
    try:
        for step in range(found, version):
            if step in migrations:
                stored = migrations[step](stored)
        if isinstance(stored, dict) and "version" in stored:
            stored["version"] = version
        return msgspec.json.encode(stored)
    except (LookupError, TypeError, AttributeError) as error:
        cause = f"missing required field {error}" if isinstance(error, KeyError) else error
        raise msgspec.DecodeError(f"not a version {found} file: {cause}") from error
