"""The catalogues against the source. To mend a failure, follow i18n/README.md."""

import ast
import re
import runpy
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from countdown_desktop.messages import SENTENCES
from countdown_desktop.ui.i18n import LANGUAGES

ROOT = Path(__file__).parents[1]
PACKAGE, FOLDER = ROOT / "countdown_desktop", ROOT / "i18n"
SCRIPT = runpy.run_path(str(ROOT / "packaging" / "data" / "translations.py"))
Text, read = SCRIPT["Text"], SCRIPT["read"]
# What a translation must keep: placeholders, file patterns and the games' own words.
KEPT = re.compile(r"\{[^}]*\}|[{}]|%n|\*\.\w+|CRASH(?:WORD)?")
# Words that speak to several people, or formally.
NOT_TO_ONE_CHILD = {
    "fr": r"\b(vous|votre|vôtres?|vos|(?!assez|chez)\w+ez)\b",
    "de": r"\b(euch|eue?r(e[mnrs]?)?|ihr)\b",
    "es": r"\b(os|vosotr\w+|vuestr\w+|usted(es)?|\w+[áé]is)\b",
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def catalogue(language):
    return read(FOLDER / f"countdown_{language}.ts")


def compiled(folder, language):
    translator = QTranslator()
    assert translator.load(str(folder / f"countdown_{language}.qm"))
    return translator


@pytest.fixture(scope="module")
def lupdate():
    if SCRIPT["LUPDATE_TOO_OLD"]:
        pytest.skip("needs the lupdate of PySide6 6.12 or later")


@pytest.fixture(scope="module")
def texts(lupdate):
    return set(SCRIPT["texts_in"](PACKAGE))


@pytest.fixture(scope="module")
def modules():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}


def calls(tree, *names):
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names
    ]


@every_language
def test_no_string_is_missing_or_stale(language, texts):
    assert set(catalogue(language)) == {text for text in texts if text.plural or language != "en"}


@every_language
def test_every_string_is_translated(language):
    assert not [
        text for text, forms in catalogue(language).items() if not SCRIPT["is_translated"](text, forms)
    ]


@every_language
def test_the_compiled_catalogue_is_fresh(language):
    translator = compiled(FOLDER, language)
    for text, forms in catalogue(language).items():
        counts = (1, 2) if text.plural else (-1,)
        assert tuple(translator.translate(*text[:3], count) for count in counts) == forms, text


@every_language
def test_placeholders_are_kept(language):
    for text, forms in catalogue(language).items():
        for form in forms:
            assert sorted(KEPT.findall(form)) == sorted(KEPT.findall(text.source)), form
            assert "(s)" not in form


@every_language
def test_messages_can_stand_inside_a_line(language):
    sentences = [
        forms[0]
        for text, forms in catalogue(language).items()
        if text.context == "messages" and not text.source.endswith(".")  # A tip stands alone.
    ]
    assert not [sentence for sentence in sentences if sentence[:1].isupper() or sentence.endswith(".")]


@pytest.mark.parametrize("language", NOT_TO_ONE_CHILD)
def test_every_string_speaks_to_one_child(language):
    forms = [form for forms in catalogue(language).values() for form in forms]
    assert not [form for form in forms if re.search(NOT_TO_ONE_CHILD[language], form, re.IGNORECASE)]


def test_a_count_is_given_with_every_plural_and_no_other_string(texts):
    assert not [text for text in texts if text.plural != ("%n" in text.source)]
    assert not [text for text in texts if "(s)" in text.source and not text.plural]


def test_lupdate_sees_every_call(texts, modules):
    written = set()
    for path, tree in modules.items():
        if path == PACKAGE / "messages" / "__init__.py":
            continue  # Its `translate` is a parameter, which is handed the marked sentences.
        for call in calls(tree, "translate", "QT_TRANSLATE_NOOP"):
            words = call.args[:3]
            assert all(isinstance(word, ast.Constant) for word in words), f"{path}:{call.lineno}"
            context, source, note, *_ = *(word.value for word in words), ""
            written.add(Text(context, source, note, len(call.args) == 4))
    assert written == texts


def test_nothing_is_translated_at_import_time(modules):
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            return calls(node.args, "translate", "say", "phrase")
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("translate", "say", "phrase"):
            return [node]
        return [call for child in ast.iter_child_nodes(node) for call in at_import(child)]

    assert not [f"{path}:{call.lineno}" for path, tree in modules.items() for call in at_import(tree)]


def test_every_reason_code_has_a_sentence(texts, modules):
    def spelled_out(code):
        if isinstance(code, ast.IfExp):
            return spelled_out(code.body) | spelled_out(code.orelse)
        return {code.value} if isinstance(code, ast.Constant) else set()

    reasons = [call for tree in modules.values() for call in calls(tree, "Refusal", "Reason", "because")]
    codes = {code for call in reasons if call.args for code in spelled_out(call.args[0])}
    assert codes and not codes - set(SENTENCES)
    assert set(SENTENCES.values()) == {text.source for text in texts if text.context == "messages"}


def test_the_script_adds_drops_and_keeps(tmp_path, lupdate):
    package = tmp_path / "package"
    package.mkdir()
    (package / "page.py").write_text('translate("menus", "&File")\ntranslate("new", "%n cat(s)", "", n)\n')
    folder = shutil.copytree(FOLDER, tmp_path / "i18n")

    assert SCRIPT["update"](package, folder) == [
        f"countdown_{language}.ts: new: %n cat(s)" for language in ("fr", "de", "es")
    ]
    french = folder / "countdown_fr.ts"
    assert [text.source for text in read(french)] == ["&File", "%n cat(s)"]
    typed = french.read_text(encoding="utf-8").replace("></numerusform>", ">%n souris</numerusform>")
    french.write_text(typed, encoding="utf-8")

    assert len(SCRIPT["update"](package, folder)) == 2
    assert compiled(folder, "fr").translate("new", "%n cat(s)", "", 2) == "%n souris"
    assert compiled(folder, "fr").translate("menus", "&File") == "&Fichier"
    assert compiled(folder, "en").translate("new", "%n cat(s)", "", 1) == "%n cat"
