"""The ways in which editors and spreadsheets save the same text."""

import pytest

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Refusal

ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]


def complaint(function, *arguments, **options):
    """The sentence with which the call is refused."""
    with pytest.raises(Refusal) as refusal:
        function(*arguments, **options)
    return sentence(refusal.value.reason)
