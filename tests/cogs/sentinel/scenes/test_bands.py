"""A picture is the same however it is cut into bands, and whichever of them were drawn before."""

import io
import random
import zlib
from itertools import pairwise

import pytest
from PIL import Image

from longbox_cogs.games.sentinel.picture.canvas import Box, Canvas, Colour, polygon
from longbox_cogs.ui.png import compressed, png_of

WIDTH, HEIGHT = 200, 300


def pixels(png):
    return Image.open(io.BytesIO(png)).tobytes()


def cuts(chance):
    return [0, *sorted(chance.sample(range(1, HEIGHT), chance.randrange(12))), HEIGHT]


@pytest.mark.parametrize("seed", range(5))
def test_bands_join_into_a_png_with_the_right_checksum(seed):
    chance = random.Random(seed)
    image, edges = Image.frombytes("L", (WIDTH, HEIGHT), chance.randbytes(WIDTH * HEIGHT)), cuts(chance)
    bands = [compressed(image.crop((0, top, WIDTH, end))) for top, end in pairwise(edges)]
    png = png_of(bands, chance.randbytes(768))
    assert pixels(png) == image.tobytes()
    Image.open(io.BytesIO(png)).verify()
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 : -16])) == (WIDTH + 1) * HEIGHT


@pytest.mark.parametrize("seed", range(10))
def test_a_stroke_that_crosses_a_cut_is_whole(seed):
    chance, canvas = random.Random(seed), Canvas(WIDTH)
    for _ in range(4):
        box, colour = Box(chance.randrange(100), chance.randrange(-20, 280), 90, 40), chance.choice([*Colour])
        canvas.box(box, colour, shadow=4)
        canvas.dots(box, Colour.BLUE)
        canvas.cross(box)
        canvas.shape(polygon(10, 1, 0.5), box.left, box.top, 60, Colour.YELLOW)
        canvas.write("Jumpy!", box, 42)
    whole = pixels(canvas.png([0, HEIGHT]))
    assert len(set(whole)) > 8
    assert [pixels(canvas.png(cuts(chance))) for _ in range(3)] == [whole] * 3
