"""Real number cards and their target, as the table types or taps them onto the board."""

import re
from dataclasses import dataclass

from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, SMALL_CARDS
from countdown_desktop.model.house_rules import LARGEST_CARD, LARGEST_TARGET, HouseRules
from countdown_desktop.model.refusal import Refusal

CARD_END = " "
NO_CARDS = "="  # What follows is the target.

_CARD, _TARGET = r"[1-9][0-9]{0,2}", r"(?:[1-9][0-9]{0,3})?"
_SO_FAR = re.compile(
    rf"(?:{_CARD} ){{{BOARD_NUMBERS}}}{_TARGET}|(?:{_CARD} ){{1,{BOARD_NUMBERS - 1}}}(?:{_CARD})?|=?{_TARGET}"
)


@dataclass(frozen=True)
class TypedNumbers:
    """The typed text: six cards, each ended by a space, and then the target; or only the target."""

    text: str
    rules: HouseRules

    @property
    def at_the_target(self) -> bool:
        """Whether digits go to the target. A first number that no card in the box has is one."""
        if self.text.isdecimal():
            box = map(str, (*SMALL_CARDS, *self.rules.large_cards))
            return not any(card.startswith(self.text) for card in box)
        return self.text.startswith(NO_CARDS) or self.text.count(CARD_END) == BOARD_NUMBERS

    @property
    def cards(self) -> tuple[int, ...]:
        """The cards so far, with the one that is being typed."""
        numbers = self.text.split(CARD_END)
        return tuple(map(int, filter(None, numbers[:-1] if self.at_the_target else numbers)))

    @property
    def target(self) -> int | None:
        digits = self._last_number if self.at_the_target else ""
        return int(digits) if digits else None

    def check(self) -> None:
        if _SO_FAR.fullmatch(self.text):
            return
        if TypedNumbers(self.text[:-1], self.rules).at_the_target:
            raise Refusal("target_outside", low=1, high=LARGEST_TARGET)
        raise Refusal("number_count", count=BOARD_NUMBERS, largest=LARGEST_CARD)

    def typed(self, characters: str) -> str:
        """Return the text with more typed. A comma ends a card as a space does, and a second does nothing."""
        text = self.text + re.sub(r"[\s,;]", CARD_END, characters)
        text = re.sub(" +", CARD_END, text).lstrip()
        return text.rstrip() if text.count(CARD_END) > BOARD_NUMBERS or NO_CARDS in text else text

    def tapped(self, card: int) -> str:
        """Return the text with a whole card added, after any that is being typed."""
        return self.typed(f"{CARD_END}{card}{CARD_END}")

    def deleted(self) -> str:
        """Return the text less its last digit or, between cards, less the whole of the last card."""
        return re.sub(r"([0-9]+ |.)$", "", self.text)

    def without_cards(self) -> str:
        """Return the text for the target alone. A first number that is being typed becomes the target."""
        return NO_CARDS + ("" if CARD_END in self.text else self._last_number)

    @property
    def _last_number(self) -> str:
        return self.text.rpartition(CARD_END)[2].removeprefix(NO_CARDS)
