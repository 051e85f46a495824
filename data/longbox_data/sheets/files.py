"""Reading a Sentinel Comics file of any format."""

import re
from pathlib import PurePath

from longbox_data.sheets.fields import require_size
from longbox_data.sheets.foundry import read_foundry
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import read_native
from longbox_data.sheets.pdf import LARGEST_PDF, read_pdf
from longbox_data.sheets.toml import LARGEST_TOML, decoded
from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.preparing.overview import faults_in
from longbox_rules.sentinel.sheets.checks import checked, checked_plan
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet
from longbox_rules.sentinel.stat_blocks.pasted_scene import has_stat_blocks, read_scene

LARGEST_FILE = LARGEST_PDF

_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".text")
_TOML_LINE = re.compile(
    rb"""(?im)^(?:\xef\xbb\xbf)?[ \t]*+(?:"?(?:name|kind)"?[ \t]*+=[ \t]*+["']|\[\[\w+\]\])"""
)


def read_file(data: bytes, filename: str = "", *, of_a_hero: bool | None = None) -> Imported:
    """Goes by what the file holds, since phones rename files. It can take seconds: call it in a thread.

    A text is one hero's sheet, or else a scene's stat blocks and notes. `of_a_hero` says which is expected.
    """
    suffix = PurePath(filename).suffix.lower()
    start = data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    if not data.strip():
        raise Refusal("The file is empty.")
    if start.startswith(b"%PDF") or suffix == ".pdf":
        return read_pdf(data)
    if start.startswith((b"\x89PNG", b"\xd8\xff", b"PK\x03", b"{\\rtf", b"GIF8", b"RIFF")):
        raise Refusal(
            "I read plain text, Markdown, Longbox TOML, Foundry VTT actors (JSON) "
            "and the form-fillable PDF. This is none."
        )
    if start.startswith(b"{") or suffix == ".json":
        return read_foundry(data)
    if suffix in _TEXT_SUFFIXES and not _TOML_LINE.search(data[:LARGEST_TOML]):
        return _read_text(data, PurePath(filename).stem[:NAME_LENGTH] or "Scene", of_a_hero)
    return read_native(data)


def _read_text(data: bytes, name: str, of_a_hero: bool | None) -> Imported:
    require_size(data, LARGEST_TOML, "A text file")
    imported = Imported("text", text=decoded(data))
    is_a_scene = has_stat_blocks(imported.text) if of_a_hero is None else not of_a_hero
    if is_a_scene:
        plan = read_scene(imported.text, imported.doubts)
        named = {"name": plan.name or name, "tracker": plan.tracker or "standard"}
        imported.scene = checked_plan(plan.model_copy(update=named))
        imported.unread += faults_in(imported.scene)
    else:
        imported.sheets = [checked(read_sheet(imported.text, imported.doubts))]
    return imported
