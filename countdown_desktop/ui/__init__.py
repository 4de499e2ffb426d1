"""The window and the printouts: the only importer of PySide6."""
