"""Deals conundrums so that no card comes twice until its pack is used up, across games too."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from countdown_desktop.host.record import Record
from countdown_desktop.model.chance import chance
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.disk.versioned import SmallFile

VERSION = 1


class _Seen(Struct):
    version: int = VERSION
    # For each pack, the answers dealt since it was last used up, and which draw of which game had them.
    packs: dict[str, dict[str, str]] = field(default_factory=dict)


class ConundrumDeck:
    def __init__(self, record: Record, rules: HouseRules) -> None:
        """Take the cards for the game's rules, with stand-ins for a dictionary or a pack that has gone."""
        self._record, self._pack = record, filed_as(rules.conundrum_pack)
        self._cards = cards_for(rules, record.setup.alphabet)
        self._file = SmallFile(home() / "conundrums-seen.json", _Seen, VERSION, megabytes=50)
        self._drawn: dict[int, ConundrumCard] = {}

    def next_card(self, dealt: Sequence[str]) -> ConundrumCard:
        """Take the next card. One that this game took and then gave back by undo is on top again."""
        draw = len(dealt)

        def take(seen: _Seen) -> _Seen:
            self._drawn[draw] = self._take(dealt, seen.packs.setdefault(self._pack, {}))
            return seen

        if draw not in self._drawn:
            try:
                self._file.change(take)
            except Refusal:
                take(self._file.read())  # The game's own save warns of a disk that cannot be written.
        return self._drawn[draw]

    def _take(self, dealt: Sequence[str], seen: dict[str, str]) -> ConundrumCard:
        mark = f"{self._record.id}/{len(dealt)}"
        if given_back := [card for card in self._cards if seen.get(card.answer) == mark]:
            return given_back[0]
        # A small pack can go round more than once in a game.
        times = Counter(dealt)
        fewest = min(times[card.answer] for card in self._cards)
        due = [card for card in self._cards if times[card.answer] == fewest]
        if all(card.answer in seen for card in self._cards):
            for card in self._cards:
                seen.pop(card.answer, None)
        fresh = [card for card in due if card.answer not in seen]
        card = chance(self._record.setup.seed, "conundrum", len(dealt)).choice(fresh or due)
        seen[card.answer] = mark
        return card
