"""The packed form of a word list, with both solvers' indexes built in. docs/files.md describes it."""

import json
import math
import struct
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from itertools import accumulate, chain, groupby

from countdown_desktop.model.alphabet import ENGLISH, Alphabet

MAGIC = b"CDWORDS\0"
VERSION = 2  # Version 1 named no alphabet, and was always English.
# One byte a letter, in every alphabet of ours.
ENCODING = "latin-1"
# Magic, version, length of the contents table, and the CRC-32 of all that follows the head.
HEAD = struct.Struct("<8sIII")
# The longest words in the board index: nine primes multiply to less than 64 bits.
BOARD = 9

_BY_FREQUENCY = "SRNTLDCPMGHBYFKWVZXJQEAIOUÑÄÖÜ"
_PRIMES = [n for n in range(2, 114) if all(n % divisor for divisor in range(2, n))]
_PRIME = dict(zip(_BY_FREQUENCY, _PRIMES, strict=True))
# In any language. To the index, Y, Ä, Ö and Ü are consonants.
VOWEL_PLACES = {"A": 1, "E": 3, "I": 9, "O": 27, "U": 81}
VOWEL_SETS = 32
_CROWDED = 28
# The board index takes about as long to make as so many letters do.
_BOARD_INDEX_STEPS = 20


def take_apart(letters: str) -> tuple[list[int], int]:
    """Return a prime for each consonant, and the vowels counted in base 3.

    A vowel's third copy gets a prime.
    """
    primes, vowels = [], 0
    for letter in letters:
        place = VOWEL_PLACES.get(letter)
        if place and vowels // place % 3 < 2:
            vowels += place
        else:
            primes.append(_PRIME[letter])
    return primes, vowels


@cache
def vowel_set(vowels: int) -> int:
    """Return one bit for each vowel that is there at all."""
    return sum(1 << bit for bit, place in enumerate(VOWEL_PLACES.values()) if vowels // place % 3)


def pack(
    levels: Mapping[str, int],
    unfit: Collection[str] = (),
    alphabet: Alphabet = ENGLISH,
    progress: Callable[[float], None] = lambda share: None,
) -> bytes:
    """Pack folded words with their levels. Unfit words are accepted, but stay out of the indexes."""
    # A length at a time, since one long sort would keep every other thread waiting.
    blocks: dict[int, list[str]] = defaultdict(list)
    for word in levels:
        if word not in unfit:
            blocks[len(word)].append(word)
    words = [
        word
        for length in sorted(blocks, reverse=True)
        for word in sorted(sorted(blocks[length]), key=levels.__getitem__)
    ]

    body = bytearray()
    sections = {}
    for name, data in _sections(words, alphabet, progress):
        sections[name] = (len(body), len(body) + len(data))
        body += data + bytes(-len(data) % 8)

    runs = groupby(words, lambda word: (len(word), levels[word]))
    contents = json.dumps(
        {
            "alphabet": alphabet.name,
            "runs": [(length, level, sum(1 for _ in run)) for (length, level), run in runs],
            "sections": sections,
            "unfit": {word: levels[word] for word in sorted(unfit) if word in levels},
        },
        separators=(",", ":"),
    ).encode()
    contents += b" " * (-(HEAD.size + len(contents)) % 8)
    checksum = zlib.crc32(body, zlib.crc32(contents))
    return b"".join((HEAD.pack(MAGIC, VERSION, len(contents), checksum), contents, body))


def intact_version(packed: bytes) -> int | None:
    """Return the format's version, or None if these bytes are not a whole packed list."""
    if len(packed) < HEAD.size or not packed.startswith(MAGIC):
        return None
    version: int
    _, version, _, checksum = HEAD.unpack_from(packed)
    return version if version > VERSION or zlib.crc32(memoryview(packed)[HEAD.size :]) == checksum else None


def _sections(
    words: list[str], alphabet: Alphabet, progress: Callable[[float], None]
) -> Iterator[tuple[str, bytes]]:
    done, steps = 0, len(words) * (len(alphabet.letters) + _BOARD_INDEX_STEPS)
    for length, group in groupby(words, len):
        block = list(group)
        yield f"words{length}", (text := ("\n".join(block) + "\n").encode(ENCODING))
        columns = [text[place :: length + 1] for place in range(length)]
        for letter in alphabet.letters:
            yield f"{letter}{length}", b"".join(_holders(columns, ord(letter)))
            done += len(block)
            progress(done / steps)
    yield from _board_index([word for word in words if len(word) <= BOARD])


def _holders(columns: list[bytes], letter: int) -> Iterator[bytes]:
    """Yield masks, a bit for each word, of the words with the letter at least once, twice, and so on."""
    words, marks = len(columns[0]), bytes(letter) + b"\1" + bytes(255 - letter)
    # Each column is one long number with a byte for each word, so one sum counts the letter in them all.
    counts = sum(int.from_bytes(column.translate(marks)) for column in columns).to_bytes(words)
    for copies in range(1, max(counts.translate(None, b"\0"), default=0) + 1):
        digits = counts.translate(b"0" * copies + b"1" * (256 - copies))
        yield int(digits, 2).to_bytes((words + 7) // 8, "little")


def _board_index(words: list[str]) -> Iterator[tuple[str, bytes]]:
    """Yield the sections of an index that puts the words in buckets by their consonants.

    A record is a rank in three bytes, then the vowels. Crowded buckets are stored once for each set of
    vowels, with only the words that need no other.
    """
    buckets: dict[int, list[int]] = defaultdict(list)
    for rank, word in enumerate(words):
        primes, vowels = take_apart(word)
        buckets[math.prod(primes)].append(rank | vowels << 24)
    # In this order the buckets of common letters lie together, and stay in the processor's cache.
    keys = sorted(buckets)
    crowded = [key for key in keys if len(buckets[key]) >= _CROWDED]
    yield from _table("", {key: buckets[key] for key in keys if len(buckets[key]) < _CROWDED})
    for kinds in range(VOWEL_SETS):
        fits = [not vowel_set(vowels) & ~kinds for vowels in range(256)]
        table = {key: [record for record in buckets[key] if fits[record >> 24]] for key in crowded}
        yield from _table(str(kinds), {key: records for key, records in table.items() if records})


def _table(name: str, buckets: Mapping[int, list[int]]) -> Iterator[tuple[str, bytes]]:
    sizes = (4 * len(records) for records in buckets.values())
    yield f"keys{name}", array("Q", buckets).tobytes()
    yield f"starts{name}", array("I", accumulate(sizes, initial=0)).tobytes()
    yield f"records{name}", array("I", chain.from_iterable(buckets.values())).tobytes()
