"""Where a table comes from: a file that the person chooses, or the clipboard."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.importing.sources import open_table, pasted_table
from countdown_desktop.storage.importing.tables import Table
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.dialogs.parts import choose_file


def chosen_table(parent: QWidget, title: str) -> tuple[Table, str] | None:
    """Ask for a file, and return its table and a name to suggest, or None if the person gives up."""
    kinds = translate("importing", "Text files and spreadsheets (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)")
    if not (path := choose_file(parent, title, kinds)):
        return None
    doing = translate("importing", "Opening {name}…").format(name=path.name)
    table = while_busy(parent, doing, partial(open_table, path))
    return (table, path.stem) if table else None


def clipboard_table() -> Table:
    if not (text := QApplication.clipboard().text()).strip():
        raise Refusal("clipboard_empty")
    return pasted_table(translate("importing", "The pasted text"), text)
