"""`define`: the meanings of an English word, with no network."""

import argparse

from countdown_desktop.commands.answers import print_json
from countdown_desktop.commands.typed import as_typed
from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.model.lexicon import LONGEST_ENTRY, could_be_word
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words.meanings import english_meanings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", type=as_typed, metavar="WORD", help="the word, in any case")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    word = ENGLISH.fold(args.word)
    if not could_be_word(word, ENGLISH):
        raise Refusal("not_a_word", longest=LONGEST_ENTRY)
    meanings = english_meanings(word)
    if args.json:
        print_json({"word": word, "meanings": meanings})
    else:
        print("\n".join(meanings) or f"no meaning for {word}")
    return 0 if meanings else 1
