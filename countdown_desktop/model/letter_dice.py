"""The twelve letter dice of Crashword, six faces each."""

STAR = "*"
HAND = "&"
SKULL = "!"

LETTER_DICE: tuple[str, ...] = (
    "AEIOU*",
    "AEIOU&",
    "RSTLN!",
    "AAEEIO",
    "AEEIOY",
    "BCDGMP",
    "CDHLNT",
    "RSTNLD",
    "RSTHCM",
    "FGKPVW",
    "JQXZES",
    "ERTNSI",
)
