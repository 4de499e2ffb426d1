"""House rules that cannot be played or read, and conundrum packs."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "board_too_small": QT_TRANSLATE_NOOP(
        "messages", "{vowels} vowels and {consonants} consonants do not fit on {spaces} spaces"
    ),
}
