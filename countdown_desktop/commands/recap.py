"""`recap`: a saved game, round by round, with no secret that is still hidden."""

import argparse
from pathlib import Path

from countdown_desktop.commands.answers import print_json
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.storage.games.headers import latest_game
from countdown_desktop.storage.games.saves import load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game_file", nargs="?", type=Path, metavar="GAME_FILE", help="default: the latest game"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    _, game = load(args.game_file or latest_game())
    if args.json:
        print_json(_as_json(game))
    else:
        print("\n".join(_as_lines(game)))
    return 0


def _as_json(game: Game) -> dict[str, object]:
    return {
        "game": game.setup.game,
        "finished": game.finished,
        "fair_game": game.rules.fair_game,
        "players": [
            {"name": seat.name, "total": total} for seat, total in zip(game.seats, game.totals, strict=True)
        ],
        "handicaps": [seat.handicap for seat in game.seats],
        "children": [seat.name for seat in game.seats if seat.child],
        "winners": [game.seats[seat].name for seat in game.winners],
        "rounds": [
            {
                "kind": round.kind,
                "cards": round.cards,
                "target": round.target,
                "own_target": round.own_target,
                "answers": [answer.text if answer else None for answer in round.answers],
                "extras": [answer.extra if answer else 0 for answer in round.answers],
                "scores": round.scores,
                "bonuses": [round.bonuses.get(seat, 0) for seat in range(len(game.seats))],
                "done": round.done,
                "absent": [game.seats[seat].name for seat in sorted(round.absent)],
                "not_entered": [game.seats[seat].name for seat in sorted(round.not_entered)],
            }
            for round in game.recap()
        ],
    }


def _as_lines(game: Game) -> list[str]:
    names = [seat.name for seat in game.seats]
    lines = [f"{game.setup.game.title()}, {'finished' if game.finished else 'in play'}"]
    for number, round in enumerate(game.recap(), start=1):
        lines.append(f"{number:3}  {round.kind:9}  {_puzzle(round)}".rstrip())
        lines += [
            f"       {name}: {_answer(answer)}{points:+}"
            for name, answer, points in zip(names, round.answers, round.scores, strict=True)
            if answer or points
        ]
        lines += [
            f"       {names[seat]}: {points:+} from the table" for seat, points in round.bonuses.items()
        ]
        for label, seats in (("Not playing", round.absent), ("Not entered", round.not_entered)):
            if seats:
                lines.append(f"       {label}: " + ", ".join(names[seat] for seat in sorted(seats)))
    lines.append(
        "Totals: " + ", ".join(f"{name} {total}" for name, total in zip(names, game.totals, strict=True))
    )
    if game.winners:
        lines.append("Won by: " + ", ".join(names[seat] for seat in game.winners))
    return lines


def _puzzle(round: RoundRecap) -> str:
    cards, goal = " ".join(map(str, round.cards)), round.target or round.solution
    own = f", or {round.own_target} for a child" if round.own_target else ""
    return f"{cards} -> {goal}{own}" if goal else cards


def _answer(answer: Answer | None) -> str:
    if not (answer and answer.text):
        return ""
    if answer.extra:
        return f"{answer.text} (with {answer.extra} extra) "
    if answer.own_target:
        return f"{answer.text} (own target) "
    return f"{answer.text} " if answer.valid else f"{answer.text} (not valid) "
