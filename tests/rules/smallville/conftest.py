"""Ann plays Mara and Bo plays Theo, with 3 Plot Points each. Orla is a Feature."""

import pytest

from longbox_rules.core.roster.characters import named
from longbox_rules.smallville.story.cast import CreateCharacter
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, BO, CHANNEL, GM

CAST = {
    ANN: CreateCharacter(
        name="Mara",
        values="truth d10, justice d8, power d6, duty d12",
        relationships="Theo d8, Orla d6",
        distinctions="Nosy d8",
    ),
    BO: CreateCharacter(
        name="Theo",
        values="love d10, power d8",
        relationships="Mara d8",
        distinctions="Sharp d6",
        abilities="Static d8",
    ),
    GM: CreateCharacter(
        name="Orla", values="power d10", relationships="Mara d8", distinctions="Cold d8", feature=True
    ),
}


class Town(Tabletop):
    def __init__(self):
        super().__init__("smallville")
        for user, command in CAST.items():
            self.do(user, command)
        self["Mara"].plot_points = self["Theo"].plot_points = 3

    def __getitem__(self, name):
        return named(self.state, name)

    def here(self, name):
        return self[name].seen_at(CHANNEL)

    def points(self):
        return self["Mara"].plot_points, self["Theo"].plot_points

    def awaited(self):
        return [wait.owner for wait in self.state.waits() if wait.urgency == "turn"]


@pytest.fixture
def town():
    return Town()
