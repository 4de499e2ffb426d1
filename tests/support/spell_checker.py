import pytest

from countdown_desktop.storage.words.enchant_checker import installed_tags

needs_enchant = pytest.mark.skipif(
    "en_GB" not in installed_tags(), reason="Enchant with Hunspell's en_GB is not installed"
)


def install_hunspell(folder, monkeypatch, tag, words):
    """A dictionary of just these words, where Enchant looks for a user's own. Use each tag once."""
    (folder / "hunspell").mkdir(parents=True)
    (folder / "hunspell" / f"{tag}.aff").write_text("SET UTF-8\nTRY õéèaeiou\n", encoding="utf-8")
    (folder / "hunspell" / f"{tag}.dic").write_text(
        "\n".join([str(len(words)), *words, ""]), encoding="utf-8"
    )
    monkeypatch.setenv("ENCHANT_CONFIG_DIR", str(folder))
