"""Files as other tools write them, with characters of our own."""

import io
import json

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

TIDEWRIGHT = """
kind = "hero"
name = "Tidewright"
health = 30
out = "Hinder an opponent by rolling your single Water die."
collections = ["Harbour Lights, Vol. 1"]
status = { green = "d6", yellow = "d8", red = "d10" }
powers = { Water = "d10", Swimming = "d8" }
qualities = { "Close Combat" = "d8", "Dock Rat" = "d8" }

[[principles]]
name = "Principle of the Harbour"
minor_twist = "Who on the quay saw too much?"
major_twist = "What did the sea take in return?"

[[abilities]]
name = "Undertow"
type = "A"
zone = "green"
text = "Attack using Water. Hinder that target using your Min die."
"""


def item(sort, name, **system):
    return {"name": name, "type": sort, "system": system, "_id": "x1"}


def actor(sort, name, *items, **system):
    return json.dumps(item(sort, name, **system) | {"items": items, "img": "icons/a.svg"}, indent=2).encode()


def foundry_hero():
    return actor(
        "hero",
        "Kiln’s Heir",
        item("power", "Fire", dieType="d10", aux="main"),
        item("power", "Fire", dieType="d12", aux="yellow1"),
        item("power", "", dieType="d4", aux="main"),
        item("Quality", "Pottery", dieType="d8"),
        item("ability", "Glaze", aux="green", type="A", gameText="<p>Boost&nbsp;using <b>Fire</b>.</p>"),
        item("ability", "Crack", aux="yellow1", type="R", gameText='<p>Roll a <img src="dice/d6.svg">.</p>'),
        item("mod", "Warm"),
        alias="Ana Brick",
        wounds={"value": 0, "max": "28"},
        statusDie={"green": "d6", "yellow": "d8", "red": "d10", "civilianGreen": "d4", "civilianRed": ""},
        divided=True,
        firstPrinciple={"name": "Clay", "roleplaying": "", "minorTwist": "What cracked?", "majorTwist": ""},
        secondPrinciple={"name": "", "roleplaying": "", "minorTwist": "", "majorTwist": ""},
        out="<p>Defend an ally by rolling your single Fire die.</p>",
        collections={"one": "Fired Up", "two": ""},
        backIssues={"one": "No. 7"},
        heroPoints={"game": {"one": True, "two": False}},
        modeName={"main": "Cool", "yellow1": "White Hot", "red1": ""},
        firstDie="d12",
    )


def pdf(fields):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    entries = ({"/T": name, "/V": value} for name, value in fields.items())
    form = ArrayObject(
        writer._add_object(DictionaryObject({NameObject(k): TextStringObject(v) for k, v in entry.items()}))
        for entry in entries
    )
    writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): form})
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
