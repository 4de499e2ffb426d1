"""Gives a new or a saved game its host, with the household's dictionary, pack and folder."""

import os
from collections.abc import Callable
from pathlib import Path

from countdown_desktop.host.host import Host
from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.record import Record
from countdown_desktop.host.seating import Computers
from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.game import Setup
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.conundrums.deck import ConundrumDeck
from countdown_desktop.storage.conundrums.packs import load_pack
from countdown_desktop.storage.disk.versioned import as_damage
from countdown_desktop.storage.games.saves import SaveFile, new_record, path_for, read_record
from countdown_desktop.storage.words.dictionaries import referee

_BOX = HouseRules()


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def begin_game(setup: Setup, time: TimeSource) -> Host:
    """Practice is not saved."""
    record = new_record(setup, time.wall() // 1000)
    store = None if setup.practice else SaveFile(path_for(record))
    host = _host(record, store, time, setup.rules.dictionary, setup.rules.conundrum_pack)
    host.save()
    return host


def reopen_game(path: Path, time: TimeSource) -> tuple[Host, Reason | None]:
    """The game, paused, and a warning if a dictionary or a pack that it began with has since gone."""
    read_record(path)  # A file that is no game gets no lock beside it.
    store = SaveFile(path)
    store.claim()
    try:
        record = read_record(path)
        rules = record.setup.rules
        dictionary, no_dictionary = _or_the_box(referee, rules.dictionary, _BOX.dictionary)
        pack, no_pack = _or_the_box(load_pack, rules.conundrum_pack, _BOX.conundrum_pack)
        with as_damage(path):
            return _host(record, store, time, dictionary, pack), no_dictionary or no_pack
    except Refusal:
        store.close()
        raise


def _or_the_box(find: Callable[[str], object], name: str, box: str) -> tuple[str, Reason | None]:
    try:
        find(name)
    except Refusal:
        return box, because("stand_in", name=name, other=box)
    return name, None


def _host(record: Record, store: SaveFile | None, time: TimeSource, dictionary: str, pack: str) -> Host:
    # Opened once, so that a word list removed or replaced in mid-game does not change under the table.
    words = referee(dictionary)
    officials = TableOfficials(words, ConundrumDeck(record, pack).next_card)
    return Host(record, officials=officials, store=store, time=time, opponents=Computers(words))
