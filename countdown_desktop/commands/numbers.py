"""`numbers`: check working, or find the simplest or the easiest way to a target."""

import argparse
import re
from collections.abc import Sequence
from functools import partial

from countdown_desktop.commands.answers import (
    Answer,
    answer_lines,
    check,
    exit_code,
    print_json,
    verdict_line,
)
from countdown_desktop.commands.typed import as_typed
from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.house_rules import LARGEST_CARD, LARGEST_TARGET
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.solvers.coach import CoachedSum, coached_sum
from countdown_desktop.solvers.numbers import best_sum

_LONGEST_QUOTE = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="one to six cards; or - to read lines of CARD... TARGET [: WORKING] and print JSON for each",
    )
    parser.add_argument("--target", metavar="N", help="the number to reach")
    parser.add_argument(
        "--working", type=as_typed, metavar="TEXT", help="working to check, such as '(10+8)x(25+1)'"
    )
    parser.add_argument(
        "--coach", action="store_true", help="give the sum that a person would find, and how hard it is"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    # argparse would take working such as -9+75 for a flag, and has no public way to say otherwise.
    parser._negative_number_matcher = re.compile(r"-[^-a-z]")


def run(args: argparse.Namespace) -> int:
    if "-" in args.cards:
        if len(args.cards) > 1 or args.target is not None or args.working is not None:
            raise Refusal("numbers_lines_only")
        return answer_lines(partial(_answer_line, coach=args.coach))
    if args.target is None:
        raise Refusal("target_missing")
    answer = _answer(_words(" ".join(args.cards)), args.target, args.working, args.coach)
    if args.json:
        print_json(answer)
    elif "valid" in answer:
        print(verdict_line(answer))
    else:
        miss = f" (the closest, {answer['away']} away)" if answer["away"] else ""
        print(f"{answer['working']} = {answer['value']}{miss}")
        if args.coach:
            print(answer["idea"])
    return exit_code(answer)


def _answer_line(line: str, coach: bool) -> Answer:
    puzzle, colon, working = line.partition(":")
    words = _words(puzzle)
    if len(words) < 2:
        raise Refusal("numbers_line_short")
    return _answer(words[:-1], words[-1], working.strip() if colon else None, coach)


def _answer(card_words: Sequence[str], target_word: str, text: str | None, coach: bool) -> Answer:
    cards = [_whole(word, LARGEST_CARD, "not_a_card") for word in card_words]
    if not 1 <= len(cards) <= BOARD_NUMBERS:
        raise Refusal("card_count", most=BOARD_NUMBERS)
    target = _whole(target_word.strip(), LARGEST_TARGET, "not_a_target")
    if text is not None:
        rating = {"difficulty": _difficulty(coached_sum(cards, target))} if coach else {}
        return _verdict(text, cards, target) | rating
    if not coach:
        best = best_sum(cards, target)
        return {"value": best.value, "away": best.away, "working": best.working}
    easiest = coached_sum(cards, target)
    return {
        "value": int(easiest.value),
        "away": easiest.away,
        "working": easiest.working,
        "difficulty": _difficulty(easiest),
        "idea": sentence(easiest.idea) if easiest.idea else "",
    }


def _difficulty(easiest: CoachedSum) -> float:
    return round(easiest.difficulty, 4)


def _verdict(text: str, cards: Sequence[int], target: int) -> Answer:
    working = check_working(text, cards)
    if working.value is None:
        return check(False, working.reason) | {"value": None, "away": None}
    # A near miss can score, so legal working is valid wherever it ends.
    away = abs(working.value - target)
    missed = because("working_off_target", value=working.value, away=away, target=target)
    return check(True, missed if away else working.reason) | {"value": working.value, "away": away}


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _whole(word: str, largest: int, code: str) -> int:
    if not word.isdecimal() or len(word) > _LONGEST_QUOTE or not 1 <= int(word) <= largest:
        quoted = f"{word[:_LONGEST_QUOTE]}…" if len(word) > _LONGEST_QUOTE else word
        raise Refusal(code, text=quoted, largest=largest)
    return int(word)
