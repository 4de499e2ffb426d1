"""The command line. Each command is loaded only when it is asked for, so most never load Qt."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from countdown_desktop import __version__
from countdown_desktop.commands.streams import guarded_errors, guarded_output
from countdown_desktop.model.refusal import Refusal

PROGRAM = "countdown-desktop"
BAD_INPUT = 2
OUR_FAULT = 70
INTERRUPTED = 130

_COMMANDS = {
    "play": "open the window straight into a new game",
    "letters": "check a word, or find the longest words",
    "numbers": "check working, or find the simplest way to a target",
    "recap": "tell a saved game round by round",
    "rules": "check house rules and print them in full as TOML",
    "pack": "check a conundrum pack and print its answers",
    "words": "check a word list and print its words",
    "define": "give the meanings of an English word",
    "print": "write score sheets, conundrum cards, puzzles or house rules as a PDF",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        sys.exit(_print_error(f"{message} (see {self.prog} --help)"))


def _window_parser() -> _Parser:
    commands = "\n".join(f"  {name:9} {purpose}" for name, purpose in _COMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        allow_abbrev=False,
        usage="%(prog)s [GAME_FILE]\n       %(prog)s COMMAND ...",
        description="Play Countdown and Crashword. With no command, the window opens.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("game_file", nargs="?", type=Path, metavar="GAME_FILE", help="a saved game to open")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _print_error(message: str) -> int:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)
    return BAD_INPUT


def _run(words: Sequence[str]) -> int:
    if words and words[0] in _COMMANDS:
        name, words = words[0], words[1:]
        command = import_module(f"countdown_desktop.commands.{name}")
        # A shortened flag would have to keep working, whatever flags come later.
        parser = _Parser(prog=f"{PROGRAM} {name}", description=_COMMANDS[name], allow_abbrev=False)
        command.add_arguments(parser)
    else:
        parser = _window_parser()
        if len(words) > 1 and words[0].isalpha():
            parser.error(f"there is no command {words[0]}; choose from {', '.join(_COMMANDS)}")
        name = "saved_game" if parser.parse_args(words).game_file else "window"
        command = import_module(f"countdown_desktop.commands.{name}")
    code: int = command.run(parser.parse_args(words))
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    # The wording of errors is imported only if there is one: it takes longer to load than a solver to run.
    with guarded_errors():
        try:
            with guarded_output():
                return _run(sys.argv[1:] if arguments is None else arguments)
        except Refusal as refusal:
            from countdown_desktop.messages import sentence  # noqa: PLC0415

            return _print_error(sentence(refusal.reason))
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception as error:
            from countdown_desktop.messages import sentence  # noqa: PLC0415
            from countdown_desktop.storage.disk.error_log import log_error  # noqa: PLC0415

            _print_error(sentence(log_error(error)))
            return OUR_FAULT
