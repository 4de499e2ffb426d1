import pytest

from tests.support.loaded_table import LoadedTable


@pytest.fixture
def table(players, monkeypatch):
    return LoadedTable(players, monkeypatch)
