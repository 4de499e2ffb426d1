"""Deals conundrums so that no card comes twice until its pack is used up, across games too."""

from collections.abc import Sequence

from msgspec import Struct, field

from countdown_desktop.host.record import Record
from countdown_desktop.model.chance import chance
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.folders import home
from countdown_desktop.storage.packs import load_pack
from countdown_desktop.storage.versioned import SmallFile

VERSION = 1


class _Seen(Struct):
    version: int = VERSION
    packs: dict[str, dict[str, str]] = field(default_factory=dict)  # Each answer, and the game that had it.


class ConundrumDeck:
    def __init__(self, record: Record, pack: str) -> None:
        self._record, self._pack = record, pack
        self._file = SmallFile(home() / "conundrums-seen.json", _Seen, VERSION, megabytes=50)

    def next_card(self, dealt: Sequence[str]) -> ConundrumCard:
        setup, game = self._record.setup, self._record.id
        pack = load_pack(self._pack)
        cards = [card for card in pack if card.grade == setup.rules.conundrum_grade] or list(pack)
        seen = self._file.read().packs.get(self._pack, {})
        # A card that this game took and then gave back by undo is on top again.
        undealt = [card for card in cards if card.answer not in dealt] or cards
        fresh = [card for card in undealt if seen.get(card.answer, game) == game]
        card = chance(setup.seed, "conundrum", len(dealt)).choice(fresh or undealt)
        self._note(card, forget=() if fresh else cards)
        return card

    def _note(self, card: ConundrumCard, forget: Sequence[ConundrumCard]) -> None:
        def noted(seen: _Seen) -> _Seen:
            answers = seen.packs.setdefault(self._pack, {})
            for used in forget:
                answers.pop(used.answer, None)
            answers[card.answer] = self._record.id
            return seen

        try:
            self._file.change(noted)
        except Refusal:
            return  # The game's own save warns of a disk that cannot be written.
