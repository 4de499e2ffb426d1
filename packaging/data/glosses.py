"""Turns one of WordNet's glosses into a line that can be read beside a word."""

import re
from collections.abc import Container

LONGEST = 85
_SHORTEST = 24
_ROOM_FOR_BRACKETS = 60
# What a gloss says of a sense that is for no child, beyond the unfit words themselves.
_RISKY = re.compile(
    r"\b(obscen\w+|vulgar (slang|term)|offensive (term|name|word|slang)s?|derogatory|disparaging|pejorative"
    r"|(ethnic|racial) slur|term of (abuse|contempt)|Black (person|man|woman|people|child)|Jews?|uncivilized"
    r"|street names?|narcotics?|hallucinogen\w*|(illicit|stimulant|take) drugs?"
    r"|unchaste|adulter\w+|mistress|seductive\w*|amorous\w*|gay|menstrua\w+|illegitimate (off|child)\w*"
    r"|(ugly|slovenly|untidy|stupid|attractive( young)?|terms? for an?( \(young\))?) (wom[ae]n|girl)"
    r"|wom[ae]n's breasts?|mentally (retarded|deficient|irregular)|retardation)\b",
    re.IGNORECASE,
)
# Where an afterthought begins. A gloss is whole without it.
_AFTERTHOUGHT = re.compile(
    r",? (especially|usually|typically|often|such as|as in|as by|for example|e\.g\.|including|originally"
    r"|chiefly|sometimes|formerly|but|so as|in order|so that)\b|: | ?-- ?"
)
# Where more detail begins. A gloss is whole without it, unless it is in the middle of a clause.
_DETAIL = re.compile(r",? (having|used|consisting|containing|resembling|found|native|with|that|which)\b|, ")
_CLAUSE = re.compile(r"\b(that|which|who|whose|when|where|if|whether|either|between)\b")
# A gloss cannot stop on one of these.
_UNFINISHED = re.compile(
    r"\b(a|an|the|of|to|in|on|at|by|for|from|with|and|or|as|is|are|be|that|which|who|its|their|not|so|such|but"
    r"|usually|especially|often|typically|into|than|more|has|can|made|worn|\w{3,}ed|having|being|\w+ly)$"
)
_LATIN = re.compile(
    r" (of|in|belonging to|constituting) the (\w+ )?(genus|genera|family|order) [A-Z]\w+( (and|or) [A-Z]\w+)*"
)


def definition(gloss: str) -> str:
    """Without the examples and quotations that follow it."""
    return gloss.partition('"')[0].strip(" ;:,")


def is_risky(text: str, unfit: Container[str]) -> bool:
    return bool(_RISKY.search(text)) or any(word in unfit for word in re.findall("[A-Z]+", text.upper()))


def shortened(gloss: str, part: str) -> str:
    text = definition(gloss).replace("`", "'")
    # A label in front only says who uses the word.
    text = re.sub(r"^(\([^)]*\):?|\w+:) *(?=\w)", "", text)
    text = re.sub(
        r"^((informal|slang|colloquial)( or slang)?( terms?)? for|used of [\w ]+;|common name for) ", "", text
    )
    text = re.sub(
        r"^any of (\w+ )??(various|several|numerous|many) ", "any of various ", _LATIN.sub("", text)
    )
    if len(text) > _ROOM_FOR_BRACKETS:
        text = re.sub(r" *\([^()]*\)", "", text)
    first, *others = (
        " ".join(clause.split()).removesuffix(" e.g.").strip(" ,:") for clause in text.split(";")
    )
    first = re.sub(r"^any (\w+( or \w+)?)$", r"a kind of \1", first)
    if part == "verb" and not first.startswith("to "):
        first = f"to {first}"
    # "Any plant" says little without the clause that follows it.
    if others and others[0] and len(first) < _SHORTEST and len(first + others[0]) < LONGEST - 2:
        return f"{first}; {others[0]}"
    return _cut(first)


def _cut(text: str) -> str:
    """Stop where the gloss is whole, or else show that there was more."""
    if len(text) <= LONGEST:
        return text

    def heads(breaks: re.Pattern[str]) -> list[str]:
        found = (text[: place.start()] for place in breaks.finditer(text))
        return [head for head in found if _SHORTEST <= len(head) < LONGEST and not _UNFINISHED.search(head)]

    whole = heads(_AFTERTHOUGHT) or [head for head in heads(_DETAIL) if not _CLAUSE.search(head)]
    if whole:
        return whole[-1]
    return (heads(re.compile(",? ")) or [text[: LONGEST - 1].rpartition(" ")[0]])[-1].rstrip(",") + "…"
