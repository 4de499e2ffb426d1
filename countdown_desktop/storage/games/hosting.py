"""Gives a new or a saved game its host, with the household's dictionary, pack and folder."""

import os
from pathlib import Path

from msgspec.structs import replace

from countdown_desktop.host.host import Host
from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.record import Record
from countdown_desktop.host.seating import Computers
from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.countdown.fair_game import rules_for_easy_card
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.conundrums.deck import ConundrumDeck
from countdown_desktop.storage.conundrums.packs import STANDARD, cards_for
from countdown_desktop.storage.disk.versioned import as_damage
from countdown_desktop.storage.games.saves import SaveFile, new_record, path_for, read_record
from countdown_desktop.storage.words.dictionaries import (
    alphabet_of,
    check_dictionary,
    referee,
    standard_dictionary,
)


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def begin_game(setup: Setup, time: TimeSource, path: Path | None = None) -> Host:
    """Begin a game in its dictionary's alphabet. Practice is saved only if it is given a path."""
    setup = replace(setup, alphabet=alphabet_of(setup.rules.dictionary))
    record = new_record(setup, time.wall() // 1000)
    store = None if setup.practice and not path else SaveFile(path or path_for(record))
    host = _host(record, store, time, setup.rules)
    host.save()
    return host


def reopen_game(path: Path, time: TimeSource, *, daily: bool = False) -> tuple[Host, Reason | None]:
    """Reopen a game, paused. Return it with a warning if its dictionary or its pack has since gone."""
    read_record(path, daily=daily)  # A file that is no game gets no lock beside it.
    store = SaveFile(path)
    store.claim()
    try:
        record = read_record(path, daily=daily)
        with as_damage(path):
            rules, warning = _with_stand_ins(record.setup)
            return _host(record, store, time, rules), warning
    except Refusal:
        store.close()
        raise


def rules_to_reopen(path: Path) -> HouseRules:
    """Return a saved game's rules, naming the dictionary and the pack that it will be given."""
    return _with_stand_ins(read_record(path).setup)[0]


def _with_stand_ins(setup: Setup) -> tuple[HouseRules, Reason | None]:
    rules, warning = setup.rules, None
    try:
        check_dictionary(rules.dictionary, setup.alphabet)
    except Refusal:
        other = standard_dictionary(setup.alphabet.name)
        rules, warning = (
            replace(rules, dictionary=other),
            because("stand_in", name=rules.dictionary, other=other),
        )
    try:
        cards_for(rules, setup.alphabet)
    except Refusal:
        warning = warning or because("stand_in", name=rules.conundrum_pack, other=STANDARD)
        rules = replace(rules, conundrum_pack=STANDARD)
    return rules, warning


def _host(record: Record, store: SaveFile | None, time: TimeSource, rules: HouseRules) -> Host:
    # Opened once, so that a word list removed or replaced in mid-game does not change under the table.
    words = referee(rules.dictionary, record.setup.alphabet)
    easy_pack = ConundrumDeck(record, rules_for_easy_card(rules)).next_card if rules.fair_game else None
    officials = TableOfficials(words, ConundrumDeck(record, rules).next_card, easy_pack)
    return Host(record, officials=officials, store=store, time=time, opponents=Computers(words))
