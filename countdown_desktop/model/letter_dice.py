"""The twelve letter dice of Crashword, six faces each. They are our design: see docs/dice.md."""

STAR = "*"
HAND = "&"
SKULL = "!"

LETTER_DICE: tuple[str, ...] = (
    # Vowels only, so that every roll has three.
    "AAEEIO",
    "AEEIOU",
    "AEIIOU",
    # The commonest consonants only.
    "LNRSTT",
    "DLNRST",
    "CHNRST",
    # The middling consonants.
    "BCGMPR",
    "DGHLM" + SKULL,
    "DNPST" + HAND,
    # The awkward letters share two dice, so no roll has more than two of them.
    "BFKVWY",
    "EFJQXZ",
    "AEEIO" + STAR,
)
