"""`letters`: check a word, or find the longest words."""

import argparse
import sys

from countdown_desktop.commands.answers import (
    Answer,
    answer_lines,
    check,
    exit_code,
    print_json,
    verdict_line,
)
from countdown_desktop.commands.dictionaries import announce_indexing
from countdown_desktop.commands.typed import as_typed
from countdown_desktop.messages import sentence
from countdown_desktop.model.lexicon import judge
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.solvers.corner_words import corner_words
from countdown_desktop.solvers.dictionary import UNVETTED, Dictionary
from countdown_desktop.storage.words.dictionaries import referee

WILD = "?"
MOST_LETTERS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "letters",
        type=as_typed,
        metavar="LETTERS",
        help="the letters, with ? for a wild; or - to read lines of LETTERS [WORD] and print JSON for each",
    )
    parser.add_argument("--word", type=as_typed, metavar="WORD", help="a word to check")
    parser.add_argument(
        "--dictionary",
        type=as_typed,
        metavar="NAME",
        default="british",
        help="british (the default), american, french, spanish, german, an imported list, "
        "or an Enchant dictionary such as it_IT",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    announce_indexing(args.dictionary)
    dictionary = referee(args.dictionary)
    if args.letters == "-":
        if args.word is not None:
            raise Refusal("letters_lines_only")
        return answer_lines(lambda line: _answer_line(dictionary, line))
    answer = _answer(dictionary, args.letters, args.word)
    if args.json:
        print_json(answer)
    elif isinstance(best := answer.get("best"), list):
        print("\n".join(best) or ("no word" if dictionary.listed else "no word found"))
        if not dictionary.listed:
            print(sentence(because("longest_unknown")), file=sys.stderr)
    else:
        print(verdict_line(answer))
        word = dictionary.alphabet.fold(args.word)
        if answer["reason"] == "not_in_dictionary" and (spellings := dictionary.spellings(word)):
            print(f"did you mean: {', '.join(spellings)}")
    return exit_code(answer)


def _answer_line(dictionary: Dictionary, line: str) -> Answer:
    board, *words = line.split()
    if len(words) > 1:
        raise Refusal("letters_line_long")
    return _answer(dictionary, board, words[0] if words else None)


def _answer(dictionary: Dictionary, board: str, entry: str | None) -> Answer:
    alphabet = dictionary.alphabet
    cards = alphabet.cards_in(board)
    if len(cards) > MOST_LETTERS or not alphabet.spells(cards.replace(WILD, "A")):
        raise Refusal("not_a_board", most=MOST_LETTERS)
    letters, wilds = cards.replace(WILD, ""), cards.count(WILD)
    if entry is None:
        best = dictionary.longest(letters, wilds, level=UNVETTED)
        return {
            "best": best,
            "corner": corner_words(letters, wilds, dictionary).shown,
            "complete": dictionary.listed,
        }
    word = alphabet.fold(entry)
    verdict = judge(word, letters, found=word in dictionary, alphabet=alphabet, wilds=wilds)
    return check(verdict.valid, verdict.reason)
