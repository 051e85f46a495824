"""A program that reads a PDF on standard input and prints its form fields as JSON.

A PDF can be built to loop or to unpack without end, so it is opened in a process that can be killed.
"""

import io
import json
import sys
from contextlib import suppress

import pypdf

MOST_MEMORY = 512 * 2**20
MOST_FIELDS = 2000
LONGEST_VALUE = 5000


def form_fields(data: bytes) -> dict[str, str]:
    fields = pypdf.PdfReader(io.BytesIO(data)).get_fields() or {}
    filled = {}
    for name, field in list(fields.items())[:MOST_FIELDS]:
        value = field["/V"] if "/V" in field else ""  # noqa: SIM401 (only indexing follows a reference)
        if isinstance(value, list):
            value = " ".join(map(str, value))
        filled[name[:LONGEST_VALUE]] = value[:LONGEST_VALUE] if isinstance(value, str) else ""
    return filled


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS refuses; the time limit still holds
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    json.dump(form_fields(sys.stdin.buffer.read()), sys.stdout)
