"""Small decks, and files of them."""

import io
import zipfile

import openpyxl

from heists.decks.files.reader import read_deck
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from heists.rules.engine import Face
from heists.rules.registry import RULESETS

LARCENY = RULESETS["larceny"]
CROWBAR = Face("fix", "Crowbar", "Opens most arguments.", "crowbar", ("force", "loud"), {"silly": "0"})
GOOSE = Face("catch", "Guard Goose", "Unpaid.", "goose", ("guard",), {"weak": "bribe, charm"})
CROWN = Face("score", "The Crown", "Heavy.")


def as_file(data):
    return io.BytesIO(data.encode() if isinstance(data, str) else data)


def read(data, ruleset="larceny", kind=""):
    return read_deck(as_file(data), RULESETS[ruleset], kind=kind)


def cards(data, ruleset="larceny", kind=""):
    reading = read(data, ruleset, kind)
    assert reading.faults == []
    return reading.faces


def faults(data, ruleset="larceny"):
    return [str(fault) for fault in read(data, ruleset).faults]


def workbook(*rows, formats=None, **sheets):
    """`rows` are the first sheet, `formats` its number formats by cell, and `sheets` any more by name."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in (formats or {}).items():
        book.active[cell].number_format = number_format
    for name, more in sheets.items():
        sheet = book.create_sheet(name)
        for row in more:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def repacked(data, change, part="sheet1.xml"):
    """The same workbook, with `change` applied to one part's XML."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return out.getvalue()


def make_deck(*faces, name="Office Party", ruleset="larceny", **fields):
    deck = Deck.objects.create(ruleset=ruleset, name=name, **fields)
    store_faces(deck=deck, faces=faces)
    return deck


def faces_in(deck):
    return [card.face for card in deck.cards.order_by("id")]
