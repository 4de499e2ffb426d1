"""Where the names of a class come from: a file, or pasted text."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtWidgets import QCheckBox, QWidget

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.importing.sources import pasted_table
from countdown_desktop.storage.importing.tables import Table
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.busy import while_busy
from countdown_desktop.ui.parts.importing.dialog import Imported, import_table


def import_names(parent: QWidget, table: Table, name: str | None = None) -> Imported[str] | None:
    """Take names through the preview. With a name to suggest for the list, it asks for one."""
    each_cell = QCheckBox(translate("classes", "Every cell is a whole name"))
    title = translate("classes", "Import a class list")
    return import_table(
        parent, title, table, lambda: name_importer(each_cell=each_cell.isChecked()), name, [each_cell]
    )


def pasted_names(parent: QWidget, text: str) -> Sequence[str] | None:
    """Read pasted names, with a preview only if something is left out or in doubt. None on Cancel."""
    table = pasted_table(translate("importing", "The pasted text"), text)
    with suppress(Refusal):  # The preview says why.
        read = while_busy(parent, translate("importing", "Reading…"), lambda _: name_importer().read(table))
        if read is None:
            return None
        names, report = read
        if not report.notes:
            return names
    imported = import_names(parent, table)
    return imported.taken if imported else None
