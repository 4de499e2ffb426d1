"""Seats a class: a pasted column of names, or a kept list, as teams or with a seat each."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS, Seat, check_name, name_key
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.classes.sources import pasted_names
from countdown_desktop.ui.pages.classes.teams import choose_teams
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.parts.dialogs.ask import ask


def seat_teams(page: Page, line_up: LineUp, names: Sequence[str] = ()) -> bool:
    """Seat teams in place of whoever was at the table. Returns False if that is cancelled."""
    if teams := choose_teams(page, line_up.most, names, line_up.people.all):
        seats = [
            Seat(team.id, team.name, colour=colour, team=True)
            for team, colour in zip(teams, COLOURS, strict=False)
        ]
        line_up.add(seats, keep=False)
        line_up.seated = [seat.id for seat in seats]
    return bool(teams)


def seat_pasted(page: Page, line_up: LineUp, text: str) -> bool:
    """Seat pasted names, as teams if they cannot each have a seat. Returns False if that is cancelled."""
    if not (names := pasted_names(page, text)):
        return False
    if not _will_do_for_seats(names, line_up.most):
        return seat_teams(page, line_up, names)
    question = translate("classes", "How should these %n name(s) play?", "", len(names))
    answer = ask(
        page, question, translate("classes", "Each for themselves"), translate("classes", "In teams…")
    )
    if answer != 0:
        return answer == 1 and seat_teams(page, line_up, names)
    seats = _who_they_are(page, line_up, names)
    if len({*line_up.seated, *(seat.id for seat in seats)}) > line_up.most:
        line_up.seated = []
    for seat in seats:
        # As guests, so that a class does not crowd the household's cards.
        line_up.add([line_up.everyone.get(seat.id) or line_up.with_free_token(seat)], keep=False)
        line_up.sit(seat.id)
    return bool(seats)


def _will_do_for_seats(names: Sequence[str], most: int) -> bool:
    try:
        for name in names:
            check_name(name)
    except Refusal:
        return False
    return len(names) == len(set(map(name_key, names))) <= most


def _who_they_are(page: Page, line_up: LineUp, names: Sequence[str]) -> list[Seat]:
    """Return a seat for each name, after one question about those that are known. Cancel gives none."""
    people, everyone = line_up.people, list(line_up.everyone.values())
    known = {name: seat for name in names if (seat := line_up.card_called(name) or people.namesake(name))}
    if known:
        question = translate("classes", "Played here before: {names}. Does the list mean the same people?")
        listed = QLocale().createSeparatedList([seat.name for seat in known.values()])
        same, others = (
            translate("classes", "Yes, the same people"),
            translate("classes", "No, others", "no, they are different people"),
        )
        if (answer := ask(page, question.format(names=listed), same, others)) is None:
            return []
        known = {} if answer else known
    seats: list[Seat] = []
    for name in names:
        seats.append(known.get(name) or people.newcomer(name, [*everyone, *seats]))
    return seats
