"""A PNG put together from bands that were compressed apart, so that an unchanged band can be used again."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521
_BITS, _PALETTED = 8, 3


class Band(NamedTuple):
    """Whole rows of a picture."""

    width: int
    height: int
    deflated: bytes
    checksum: int  # Adler-32


def compressed(image: Image.Image) -> Band:
    """Each pixel is one byte: its place in the palette."""
    rows = image.crop((-1, 0, *image.size)).tobytes()  # each starts with a zero, for "no filter"
    compressor = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    deflated = compressor.compress(rows) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return Band(*image.size, deflated, zlib.adler32(rows))


def png_of(bands: Sequence[Band], palette: bytes) -> bytes:
    size = bands[0].width, sum(band.height for band in bands)
    stream = _ZLIB_HEADER, *(band.deflated for band in bands), _LAST_BLOCK, _checksum(bands)
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", *size, _BITS, _PALETTED),
        b"PLTE": palette,
        b"IDAT": b"".join(stream),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        for kind, body in chunks.items()
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """The Adler-32 of them all, from the two sums in each one's own."""
    low, high = 1, 0
    for band in bands:
        its_high, its_low = divmod(band.checksum, 2**16)
        high += its_high + (band.width + 1) * band.height * (low - 1)
        low += its_low - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
