"""What a piece of text is: a word, a word in a list's notation, several words, a meaning or a title."""

import re

# These join words into a phrase, so they tell a meaning from a row of spellings.
_LINK_TEXT = """a an the of to for that which who with in on at by from or and is are it you your our my this
these like not very one something someone un une le la les qui ein eine der die das und una el los que"""
_LINKS = frozenset(_LINK_TEXT.split())
_TITLE_WORD = re.compile(r"(?i)(words?|spellings?|list|week|term|year|set|group|unit|lesson|phase|total)\b")
_DECORATION = re.compile(
    r"^(?:\d{1,6}[.)]\s*(?=\D)|[-–•*·]\s+)|</?[a-z]{1,6}>|(?<=[a-z]{3})\.$|(?<=\w{3}) ?[*†]{1,3}$"
)
_QUOTED = re.compile(r"""["'“‘„«]([^"]+)["'”’“»]""")
_NOT_IN_BRACKETS = r"(?![^()]{0,40}\))"
COMMAS = re.compile(rf",{_NOT_IN_BRACKETS}")
SPACES = re.compile(rf"\s++(?![(/])(?<!/\s){_NOT_IN_BRACKETS}")
_MARKS = re.compile(rf"[,;\t\n]{_NOT_IN_BRACKETS}")
_BRACKETS = re.compile(r"(\w+)( ?)\(([^()]*)\)")
_STROKES = re.compile(r"[\w'’-]{2,}(?: ?/ ?[\w'’-]{2,})+")
_HEADWORD = re.compile(r"[^\W\d]+\s+(?:(?:an?|the|to)\s|\[|\d[\d\s.,%]*$)|[A-Z]{2,}\s+[a-z]")


def bare(text: str) -> str:
    """Strip a cell of its number or bullet, quotation marks, full stop, asterisk and tags such as <b>."""
    if text.isalpha():
        return text
    text = _DECORATION.sub("", text) or text
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else text


def words_in(text: str, *, at_spaces: bool = False) -> list[str]:
    """Split a cell that lists words, and spell out accident(ally) and busy/business. A phrase stays whole."""
    if text.isalpha():
        return [text]
    parts = [part.strip() for part in _MARKS.split(text) if part.strip()]
    if 2 * sum(map(is_phrase, parts)) >= len(parts):
        label = is_title(text) and (_TITLE_WORD.match(text) or text[-1].isdigit())
        parts = [word for part in parts for word in SPACES.split(part)] if at_spaces and not label else [text]
    return [word for part in parts for word in _spelled_out(bare(part))] or [text]


def is_phrase(text: str) -> bool:
    """Return whether the text has several words."""
    return SPACES.search(text) is not None


def is_prose(text: str) -> bool:
    """Return whether the text has a phrase with a small word such as "a" or "of" in it, or a [note]."""
    phrases = (part.lower().split() for part in text.split(",") if is_phrase(part.strip()))
    return "[" in text or any(not _LINKS.isdisjoint(words) for words in phrases)


def has_headword(line: str) -> bool:
    """Return whether the first word stands apart from a meaning or a figure: "CAT a pet", "cat 90"."""
    return _HEADWORD.match(line) is not None


def is_title(line: str) -> bool:
    """Return whether a line is written as a title or a sentence is: "Week 2", "Spellings for Friday"."""
    opening, _, rest = line.partition(",")
    if not (line[:1].isupper() and is_phrase(opening)) or re.search(r"[\t;|]|,\S|\d,", line):
        return False
    if has_headword(line):
        return bool(_TITLE_WORD.match(line)) and (line.isupper() or line[1].islower())
    named = any(_TITLE_WORD.match(word) or word[0].isdigit() or word[-1] == ":" for word in opening.split())
    return (named or (is_prose(opening) and not line.isupper())) and rest.count(",") < 4


def count_words(text: str) -> int:
    """Count the words that would be lost with this text. A short title has none."""
    words = [word for word in re.split(r"[\s,;:]+", text.lower()) if word.isalpha()]
    plain = sum(word not in _LINKS and not _TITLE_WORD.match(word) for word in words)
    return int(text.isalpha()) or (plain if plain > 2 or not is_title(text) else 0)


def quote(text: str, longest: int = 40) -> str:
    """Shorten text to fit one line of a report, without control characters."""
    safe = "".join(each if each.isprintable() or each.isspace() else "�" for each in text[:longest])
    return " ".join(safe.split()) + "…" * (len(text) > longest)


def _spelled_out(text: str) -> list[str]:
    if _STROKES.fullmatch(text):
        return text.replace(" ", "").split("/")
    if not (match := _BRACKETS.fullmatch(text)):
        return [text]
    # After a space the brackets hold a note, unless a dash marks an ending: equip (–ped, –ment).
    word, space, inside = match.groups()
    endings = [part for part in re.split(r"[,/] ?", inside) if not space or part.startswith(("-", "–"))]
    return [word, *(word + ending.lstrip("-– ") for ending in endings)]
