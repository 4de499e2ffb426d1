"""Turns one of WordNet's glosses into a line for a look-up, and spots the senses to leave out."""

import re
from collections.abc import Container

_SHORTEST = 24
_ROOM_FOR_BRACKETS = 60
# What a gloss says of a sense that is for no child, beyond the unfit words themselves.
_RISKY = re.compile(
    r"\b(obscen\w+|vulgar (slang|term)|offensive (term|name|word|slang)s?|derogatory|disparaging|pejorative"
    r"|(ethnic|racial) slur|term of (abuse|contempt)|Black (person|man|woman|people|child)|Jews?|uncivilized"
    r"|street names?|narcotics?|hallucinogen\w*|(illicit|stimulant|take) drugs?"
    r"|unchaste|adulter\w+|mistress|seductive\w*|amorous\w*|gay|menstrua\w+|illegitimate (off|child)\w*"
    r"|(ugly|slovenly|untidy|stupid|attractive( young)?|terms? for an?( \(young\))?) (wom[ae]n|girl)"
    r"|lust\w*(?<!luster)(?<!lustre)(?<!lustrous)|lewd\w*|lecher\w*|seduc\w+|promiscu\w+|nude|fondl(e|ing)|lovers"
    r"|(the|a) lover(?! of)|brassiere|(illegal|recreational) drugs|in search of women|passions of the body"
    r"|aroused state|bare skin"
    r"|(make|making) love|love affair|term used by \w+ soldiers"
    r"|wom[ae]n's breasts?|mentally (retarded|deficient|irregular)|retardation)\b",
    re.IGNORECASE,
)
_VIOLENT = re.compile(
    r"\b((kill|murder|slay|slaughter|assassin|tortur|mutilat|strangl|behead|decapitat|flog)\w*"
    r"|stab(s|bed|bing)?|to death|hanged|execution(er)? (by|of a)|executed by|shoot in the"
    r"|whip with|beating with|thrashing|beat up|a beating"
    r"|(beat|hit|strike|attack|assault)\w* (\w+ )?(severely|violently|brutally|physically))\b"
)
_LATIN = re.compile(
    r" (of|in|belonging to|constituting) the (\w+ )?(genus|genera|family|order) [A-Z]\w+( (and|or) [A-Z]\w+)*"
)


def definition(gloss: str) -> str:
    """Return the gloss without the examples and quotations that follow it."""
    return gloss.partition('"')[0].strip(" ;:,")


def is_risky(text: str, unfit: Container[str]) -> bool:
    return bool(_RISKY.search(text)) or any(word in unfit for word in re.findall("[A-Z]+", text.upper()))


def is_violent(gloss: str) -> bool:
    return bool(_VIOLENT.search(definition(gloss)))


def tidied(gloss: str, part: str) -> str:
    """Return the first clause of a gloss, whole, without its labels and Latin names."""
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
    if others and others[0] and len(first) < _SHORTEST:
        return f"{first}; {others[0]}"
    return first
