"""The page of conundrum packs: type one, import one, change it, use it, remove it."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.house_rules import LONGEST_CONUNDRUM, SHORTEST_CONUNDRUM, HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.conundrums import packs
from countdown_desktop.storage.conundrums.cards import card_warnings
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.disk.named_files import filed_as
from countdown_desktop.storage.importing.tables import Progress, Table
from countdown_desktop.storage.rules.languages import with_pack
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.words.imported import ImportedPage, Keeper
from countdown_desktop.ui.pages.words.pack_editor import PackEditor
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.dialogs.parts import button, keep_by_name
from countdown_desktop.ui.parts.importing.dialog import Imported, import_table
from countdown_desktop.ui.parts.words.preparing import prepare_words


class PacksPage(ImportedPage[ConundrumCard]):
    def __init__(self, settings: SettingsFile) -> None:
        advice = translate(
            "words_dialog",
            "Make conundrums of this week’s spellings, or of any words of {fewest} to {most} letters. "
            "Each can have a clue. The app scrambles them for you.",
        ).format(fewest=SHORTEST_CONUNDRUM, most=LONGEST_CONUNDRUM)
        super().__init__(settings, "conundrum_pack", translate("words_dialog", "Import a pack…"), advice)
        self.new = button(translate("words_dialog", "Type a new pack…"), partial(self._attempt, self._new))
        self.edit = button(translate("words_dialog", "Edit…"), partial(self._attempt, self._edit))
        self.adding_buttons.insertWidget(0, self.new)
        self.list_buttons.insertWidget(1, self.edit)
        self.names.currentRowChanged.connect(self._offer_to_edit)
        self._offer_to_edit()

    def preview(self, table: Table, name: str) -> Imported[ConundrumCard] | None:
        if not prepare_words(self, self._settings.now.rules):
            return None
        importer = pack_importer(self._dictionary())
        return import_table(self, self._title, table, lambda: importer, name)

    def prepare(self, taken: Sequence[ConundrumCard], progress: Progress) -> Keeper:
        cards = packs.with_scrambles(taken, self._dictionary(), progress)
        return lambda name, replace: packs.keep_pack(name, cards, replace=replace)

    def is_imported(self, name: str) -> bool:
        return name != packs.STANDARD

    def discard(self, name: str) -> None:
        packs.remove_pack(name)

    def rules_with(self, rules: HouseRules, name: str) -> HouseRules:
        return with_pack(rules, name)

    def _dictionary(self) -> Dictionary:
        return referee(self._settings.now.rules.dictionary)

    def _offer_to_edit(self) -> None:
        self.edit.setEnabled(self.remove.isEnabled())

    def _new(self) -> None:
        self._type("", self._free_name(translate("words_dialog", "My pack {number}")), ())

    def _edit(self) -> None:
        self._type(self._chosen(), self._chosen(), packs.cards_to_edit(self._chosen()))

    def _type(self, kept_as: str, name: str, cards: Sequence[ConundrumCard]) -> None:
        """Let the cards be typed, and keep them. `kept_as` is empty for a new pack."""
        if not prepare_words(self, self._settings.now.rules):
            return
        run(PackEditor(self, name, cards, self._dictionary().alphabet, partial(self._keep, kept_as)))

    def _keep(self, kept_as: str, editor: PackEditor) -> bool:
        """Keep what was typed, and return whether that was done. A new pack is put in force."""
        cards, dictionary = editor.cards, self._dictionary()

        def work(progress: Progress) -> tuple[Keeper, list[Reason]]:
            doubts = (
                (line, each) for line, card in cards.items() for each in card_warnings(card, dictionary)
            )
            warnings = [because("pack_warning", line=line, cause=doubt) for line, doubt in doubts]
            unknown = (card.answer for card in cards.values() if card.answer not in dictionary)
            warnings += [because("pack_unknown_word", answer=answer) for answer in unknown]
            return self.prepare(list(cards.values()), progress), warnings

        def is_same(name: str) -> bool:
            return filed_as(name) == filed_as(kept_as)

        if not (ready := while_busy(editor, translate("words_dialog", "Scrambling…"), work)):
            return False
        keeper, warnings = ready
        if not (
            name := keep_by_name(
                editor, editor.name.text(), lambda name, over: keeper(name, over or is_same(name))
            )
        ):
            return False
        saved = translate("words_dialog", "Saved “{name}”, with %n card(s).", "", len(cards)).format(
            name=name
        )
        if not kept_as or (self._in_force(kept_as) and not is_same(name)):
            self._put_in_force(name)
        if kept_as and not is_same(name):
            self.discard(kept_as)
        self.report.setPlainText("\n".join([saved, self._next_game(), *map(say, warnings)]))
        return True
