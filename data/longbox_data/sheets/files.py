"""Reading a Sentinel Comics file of any format."""

from pathlib import PurePath

from longbox_data.sheets.foundry import read_foundry
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import read_native
from longbox_data.sheets.pdf import LARGEST_PDF, read_pdf
from longbox_rules.core.refusal import Refusal

LARGEST_FILE = LARGEST_PDF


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
            "I read Longbox TOML, Foundry VTT actors (JSON) and the form-fillable PDF. This is none."
        )
    if start.startswith(b"{") or suffix == ".json":
        return read_foundry(data)
    return read_native(data)
