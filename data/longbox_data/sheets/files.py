"""Reading a Sentinel Comics file of any format."""

import re
from pathlib import PurePath

from longbox_data.sheets.fields import require_size
from longbox_data.sheets.foundry import read_foundry
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import read_native
from longbox_data.sheets.pdf import LARGEST_PDF, read_pdf
from longbox_data.sheets.toml import LARGEST_TOML, decoded
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.sheets.pasted_sheet import read_sheet

LARGEST_FILE = LARGEST_PDF

_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".text")
_TOML_LINE = re.compile(
    rb"""(?im)^(?:\xef\xbb\xbf)?[ \t]*+(?:"?(?:name|kind)"?[ \t]*+=[ \t]*+["']|\[\[\w+\]\])"""
)


def read_file(data: bytes, filename: str = "") -> Imported:
    """Goes by what the file holds, since phones rename files. It can take seconds: call it in a thread."""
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
        return _read_text(data)
    return read_native(data)


def _read_text(data: bytes) -> Imported:
    require_size(data, LARGEST_TOML, "A text file")
    imported = Imported("text", text=decoded(data))
    imported.sheets = [checked(read_sheet(imported.text, imported.doubts))]
    return imported
