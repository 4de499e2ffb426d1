"""Each person's try at a day's puzzle: a saved game, kept where the history does not look."""

import contextlib
import hashlib
from collections.abc import Callable
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from countdown_desktop.host.countdown.daily import Try, daily_setup, deal, deal_for_child
from countdown_desktop.host.host import Host
from countdown_desktop.host.record import Record
from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.conundrums.packs import STANDARD, load_pack
from countdown_desktop.storage.countdown.progress import ProgressFile
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.games.hosting import begin_game, reopen_game
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import kept_in
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import language_of, standard_dictionary
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
from countdown_desktop.storage.words.word_lists import bundled_called


class DailyTries:
    """The tries of one day, in the language of a dictionary."""

    def __init__(self, settings: SettingsFile, day: date, dictionary: str) -> None:
        language = language_of(dictionary)
        self.day, self.language = day, language if language in BEYOND_ENGLISH else ENGLISH.name
        # American spelling is judged as the household has it. The cards are the same.
        referee = dictionary if bundled_called(dictionary) else standard_dictionary(self.language)
        self.rules = replace(with_language(HouseRules(), self.language), dictionary=referee)
        self.trouble: Reason | None = None
        self.tries: dict[str, Try] = {}  # By the person's id, in the order of beginning.
        self._folder = home() / "daily" / f"{day}-{self.language}"
        self._paths: dict[str, Path] = {}
        self._read(settings)

    def puzzle(self, *, child: bool = False) -> Daily:
        """Deal from the bundled words alone, so that nothing of the household's can change the cards."""
        words = bundled_list(self.language if self.language in BEYOND_ENGLISH else ENGLISH_LISTS[0])
        pack = load_pack(STANDARD, language=self.language)
        return (deal_for_child if child else deal)(self.day, self.rules, words, pack)

    def host_for(self, who: Seat, time: TimeSource) -> Host:
        """Open their try as they left it, or else begin one."""
        name = hashlib.sha256(who.id.encode()).hexdigest()[:24]
        path = self._paths.get(who.id, self._folder / f"{name}.json")
        with contextlib.suppress(OSError):
            if path.exists():
                self._load(path)
                return reopen_game(path, time, daily=True)[0]
        return begin_game(daily_setup(self.puzzle(child=who.child), who, self.rules), time, path)

    def _load(self, path: Path) -> tuple[Record, CountdownGame]:
        record, game = load(path, daily=True)
        todays = record.setup.daily and record.setup.daily.day == self.day.isoformat()
        if not (todays and isinstance(game, CountdownGame)):
            raise Refusal("not_todays_try", path=path)
        return record, game

    def _read(self, settings: SettingsFile) -> None:
        names, people, found = Names(settings), kept_in(settings.now), []
        with contextlib.suppress(OSError):
            for path in self._folder.glob("[!.]*.json"):
                try:
                    found.append((path, *self._load(path)))
                except Refusal as refusal:
                    self.trouble = refusal.reason
        for path, record, game in sorted(found, key=lambda each: each[1].started):
            who = people.get(names.id_today(game.seats[0].id))
            # Two people who turn out to be one keep the earlier try.
            if who and who.id not in self.tries:
                self.tries[who.id], self._paths[who.id] = Try(who, record, game), path


def gather_past_tries(
    settings: SettingsFile, progress: ProgressFile, report: Callable[[float], None]
) -> None:
    """Give stars for the finished tries from before any progress was kept, so that a streak carries on."""
    folders, found = sorted((home() / "daily").glob("????-??-??-*")), []
    for place, folder in enumerate(folders):
        report(place / len(folders))
        with contextlib.suppress(ValueError, Refusal):
            day, language = date.fromisoformat(folder.name[:10]), folder.name[11:]
            tries = DailyTries(settings, day, standard_dictionary(language)).tries
            found += [(id, day, sum(each.stars)) for id, each in tries.items() if each.played]
    progress.add_past_days(found)
