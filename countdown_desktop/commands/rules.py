"""`rules`: check house rules and print them in full as TOML."""

import argparse
import sys

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.rules.languages import check_playable
from countdown_desktop.storage.rules.rule_files import PRESETS, find_rules
from countdown_desktop.storage.rules.rule_text import to_toml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules", metavar="PRESET|FILE", help=f"{', '.join(PRESETS)}, the name of a saved set, or a TOML file"
    )


def run(args: argparse.Namespace) -> int:
    notes: list[Reason] = []
    rules = find_rules(args.rules, notes.append)
    check_playable(rules)
    for note in notes:
        print(sentence(note), file=sys.stderr)
    print(to_toml(rules), end="")
    return 0
