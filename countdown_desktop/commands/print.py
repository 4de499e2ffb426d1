"""`print`: score sheets, conundrum cards or puzzles as a PDF. It needs no screen."""

import argparse
import contextlib
from itertools import islice
from pathlib import Path

from countdown_desktop.host.puzzles import MOST_DEALT, Dealer, conundrums, kinds_in
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.games.hosting import new_seed
from countdown_desktop.storage.games.saves import latest_game, load
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.i18n import use_language
from countdown_desktop.ui.printing.conundrum_cards import CARDS_A_PAGE, conundrum_cards
from countdown_desktop.ui.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.printing.pad import pad
from countdown_desktop.ui.printing.printout import (
    PAPERS,
    Printout,
    local_paper,
    save_pdf,
    start_without_screen,
)
from countdown_desktop.ui.printing.puzzle_sheets import PUZZLES_A_PAGE, puzzle_sheets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "printout",
        type=str.lower,
        choices=("pad", "sheets", "conundrums", "puzzles"),
        help="blank score sheets, a game's filled sheets, cards to cut out, or puzzles with an answer key",
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.pdf", help="the PDF to write")
    parser.add_argument("--rules", metavar="PRESET|FILE", help="default: those of --game, or else the box's")
    parser.add_argument(
        "--game",
        type=Path,
        metavar="GAME_FILE",
        help="a saved game, whose players name the pad (sheets: the latest game by default)",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, help="default: what your country uses")
    parser.add_argument(
        "--count",
        type=int,
        metavar="N",
        help=f"copies of the pad (1), cards ({CARDS_A_PAGE}) or puzzles ({PUZZLES_A_PAGE}); "
        f"at most {MOST_DEALT}",
    )


def run(args: argparse.Namespace) -> int:
    _check_options(args)
    game_file = args.game or (latest_game() if args.printout == "sheets" else None)
    _check_not_over(args.out, game_file, args.rules)
    game = load(game_file)[1] if game_file else None
    rules = find_rules(args.rules) if args.rules is not None else game.rules if game else HouseRules()

    # Nothing may be put into words before this.
    start_without_screen()
    use_language(SettingsFile().now.language)

    save_pdf(_printout(args.printout, rules, game, args.count), args.paper or local_paper(), args.out)
    return 0


def _check_options(args: argparse.Namespace) -> None:
    if args.count is not None and not 1 <= args.count <= MOST_DEALT:
        raise Refusal("print_count", most=MOST_DEALT)
    for option, value in (("--rules", args.rules), ("--count", args.count)):
        if args.printout == "sheets" and value is not None:
            raise Refusal("print_option_unused", option=option)


def _check_not_over(out: Path, *sources: Path | str | None) -> None:
    for source in filter(None, sources):
        # What is missing cannot be overwritten, and is refused where it is read.
        with contextlib.suppress(OSError, ValueError):
            if out.samefile(source):
                raise Refusal("print_over_input", path=out)


def _printout(name: str, rules: HouseRules, game: Game | None, count: int | None) -> Printout:
    if name == "conundrums":
        cards = conundrums(rules, cards_for(rules), new_seed())
        return conundrum_cards(list(islice(cards, count or CARDS_A_PAGE)))
    if name == "puzzles":
        dealer = Dealer(rules, referee(rules.dictionary), cards_for(rules), new_seed())
        return puzzle_sheets(dealer.puzzles(kinds_in(rules), count or PUZZLES_A_PAGE))
    if not game:
        return pad(rules, copies=count or 1)
    if name == "sheets":
        return filled_sheets(game)
    return pad(rules, game.setup.game, [seat.name for seat in game.seats], copies=count or 1)
