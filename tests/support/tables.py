"""Spreadsheets written cell by cell, and an import's report in words."""

import zipfile
from xml.sax.saxutils import escape

from countdown_desktop.messages import sentence

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def said(report):
    return [*map(sentence, report.notes), "; ".join(map(sentence, report.totals))]


def counts(report):
    """The figures of the totals, by their codes."""
    return {reason.code: reason.facts["count"] for reason in report.totals}


def write_xlsx(path, sheets, *, hidden=(), shared=()):
    """Each sheet maps places such as A1 to text, a number, a truth value, or (n,) for a shared text."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        kind, number = ("s", value[0]) if isinstance(value, tuple) else ("n", value)
        return f'<c r="{place}" t="{"b" if isinstance(value, bool) else kind}"><v>{+number}</v></c>'

    def row(place, value):
        marks = f' r="{place[1:]}" hidden="1"' if place in hidden else ""
        return f"<row{marks}>{cell(place, value)}</row>"

    listed = relations = ""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as parts:
        for number, (name, cells) in enumerate(sheets.items(), 1):
            state = "hidden" if name in hidden else "visible"
            listed += f'<sheet name="{escape(name)}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
            target = f"worksheets/sheet{number}.xml"
            relations += f'<Relationship Id="r{number}" Type="{_RELATIONS}/worksheet" Target="{target}"/>'
            rows = "".join(row(place, value) for place, value in cells.items())
            parts.writestr(f"xl/{target}", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
        book = f'<Relationship Id="r" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
        parts.writestr("_rels/.rels", f"<Relationships>{book}</Relationships>")
        parts.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
        )
        parts.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{relations}</Relationships>")
        texts = "".join(f"<si><t>{text}</t></si>" for text in shared)
        parts.writestr("xl/sharedStrings.xml", f"<sst>{texts}</sst>")
    return path


def write_ods(path, rows):
    """Each row is a word, and the attributes of its tag."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    return _write_ods(
        path,
        "".join(f"<table:table-row {marks}>{cell.format(word)}</table:table-row>" for word, marks in rows),
    )


def write_repeating_ods(path, rows, columns):
    """One cell, which says that it is repeated down and across."""
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
        "<text:p>cat</text:p></table:table-cell></table:table-row>"
    )
    return _write_ods(path, row)


def _write_ods(path, rows):
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="a">'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    with zipfile.ZipFile(path, "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        parts.writestr("content.xml", content)
    return path
