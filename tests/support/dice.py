"""Dice that show the faces a test asks for."""

import random
from collections import deque


class LoadedDice:
    """Shows the loaded faces in order, then seeded random ones. `drawn` lists the sizes rolled."""

    def __init__(self, *faces, seed=0):
        self.loaded = deque(faces)
        self.drawn = []
        self._random = random.Random(seed)

    def load(self, *faces):
        """Script the next faces, in place of any that were left over."""
        self.loaded = deque(faces)
        return self

    def roll(self, sides):
        self.drawn.append(sides)
        if not self.loaded:
            return self._random.randint(1, sides)
        face = self.loaded.popleft()
        if not 1 <= face <= sides:
            raise AssertionError(f"A d{sides} cannot show {face}. Sizes rolled so far: {self.drawn}")
        return face
