import pytest

from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import Void
from countdown_desktop.model.countdown.actions import TurnCard
from countdown_desktop.storage.conundrums.deck import ConundrumDeck
from countdown_desktop.storage.conundrums.packs import load_pack, remove_pack
from countdown_desktop.storage.games.hosting import begin_game, reopen_game
from countdown_desktop.storage.words.dictionaries import referee
from tests.support.fake_time import FakeTime
from tests.support.hosted import play
from tests.support.imports import import_pack
from tests.support.seating import setup_for

ANSWERS = ["BREAKFAST", "BUBBLIEST", "CERTAINLY", "CHOCOLATE", "SCULPTURE"]


@pytest.fixture(autouse=True)
def pack(tmp_path):
    (path := tmp_path / "Ours.txt").write_text("\n".join(ANSWERS))
    import_pack(path, referee("british"))


@pytest.fixture
def begin():
    hosts = []

    def begin(seed=1, pack="Ours"):
        hosts.append(begin_game(setup_for(seed=seed, rounds="C", conundrum_pack=pack), FakeTime()))
        return hosts[-1]

    yield begin
    for host in hosts:
        host.close()


def deal(host, count=1):
    return list(play(host, *[TurnCard(), Void()] * count).game.conundrums[-count:])


@pytest.mark.parametrize("cards_a_game", [1, 2, 3, 15])
def test_no_card_comes_twice_until_the_pack_is_used_up(begin, cards_a_game):
    games = (begin(seed, "OURS" if seed % 2 else "Ours") for seed in range(30 // cards_a_game))
    dealt = [answer for host in games for answer in deal(host, cards_a_game)]
    assert all(sorted(dealt[start : start + 5]) == ANSWERS for start in range(0, len(dealt), 5))


def test_undo_puts_the_same_cards_back_even_where_the_pack_ran_out(begin):
    deal(begin(), 4)
    first = deal(host := begin(2), 2)
    while host.can_undo:
        host.undo()
    assert deal(host, 2) == first


@pytest.mark.parametrize("seed", range(4))
def test_an_undone_card_is_still_on_top_after_another_game(begin, seed):
    card = (host := play(begin(seed), TurnCard())).game.round.card
    host.undo()
    host.close()
    assert card.answer not in deal(begin(9), 2)
    reopened, _ = reopen_game(host.store.path, FakeTime())
    play(reopened, TurnCard()).close()
    assert reopened.game.round.card == card


@pytest.mark.parametrize("seen", [b"nonsense", b'{"version":2}'])
def test_cards_are_dealt_though_the_list_of_those_seen_is_unusable(begin, home, seen):
    (home / "conundrums-seen.json").write_bytes(seen)
    assert sorted(deal(begin(), 5)) == ANSWERS
    assert seen in [path.read_bytes() for path in home.glob("conundrums-seen.json*")]


def test_a_game_keeps_its_pack_if_that_is_removed_in_mid_play(begin):
    host = begin()
    remove_pack("Ours")
    assert deal(host)[0] in ANSWERS


def test_a_game_deals_the_scramble_of_the_grade_in_force():
    setup = setup_for(rounds="C", conundrum_pack="Ours", conundrum_grade="easy")
    card = ConundrumDeck(Record("game", 0, setup), setup.rules).next_card([])
    assert card in load_pack("Ours", "easy") and card not in load_pack("Ours", "hard")
