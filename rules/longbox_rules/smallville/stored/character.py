"""A Lead or Feature in play."""

from longbox_rules.core.model import Model
from longbox_rules.core.names import find, fold
from longbox_rules.core.roster import state
from longbox_rules.smallville.sheets.ratings import stepped
from longbox_rules.smallville.sheets.sheet import STRESSES, Asset, Drive, Resource, Sheet, Stress, Trait
from longbox_rules.smallville.stored.conflict import Die, Landed, Promised, Roll


class Orders(Model):
    """What to do, without being asked, each time that a Contest comes round."""

    by: int  # the user who gave them
    traits: list[str] = []
    typed: list[int] = []
    give_in_at: int | None = None
    budget: int = 0  # Plot Points that may go on dice that win a round
    harm: Stress | None = None


class InScene(Model):
    """What a character has for one scene only."""

    out: bool = False
    escrow: int = 0
    roll: Roll | None = None
    aid: list[Die] = []
    gifts: list[int] = []  # dice that the opponent's triggers handed over
    details: list[Trait] = []
    fresh: list[str] = []  # traits bought or gained here, which drop to d4 when the scene ends
    lent: list[str] = []  # Abilities that leave the sheet when it ends
    summoned: list[str] = []  # Extras who were brought into it
    missed_ability: bool = False  # a depowered Lead has had the Plot Point
    promised: list[Promised] = []
    landed: Landed | None = None
    orders: Orders | None = None


class Character(state.Character):
    sheet: Sheet
    plot_points: int = 0
    growth: list[int] = []
    stress: dict[Stress, int] = {}
    lowered: dict[str, int] = {}  # steps that each Drive has lost this episode
    shut_down: list[str] = []
    empowered: dict[str, str] = {}  # the Abilities that they have for a while, each with its way back
    depowered: dict[str, str] = {}  # likewise those of `shut_down` that only the story brings back
    borrowed: list[Resource] = []
    gained: list[str] = []  # Relationships that leave the sheet when the episode ends
    grown: bool = False  # this episode's advancement roll is made
    stress_rolled: bool = False  # with fast Growth, its Stress die has counted in one
    scenes: dict[int, InScene] = {}  # by channel

    @property
    def is_lead(self) -> bool:
        return self.owner is not None

    def at(self, channel: int) -> InScene:
        return self.scenes.setdefault(channel, InScene())

    def seen_at(self, channel: int) -> InScene:
        """Like `at`, for a state that must not be changed."""
        return self.scenes.get(channel) or InScene()

    @property
    def resources(self) -> list[Resource]:
        return [*self.sheet.resources, *self.borrowed]

    @property
    def traits(self) -> list[Trait]:
        return [*self.sheet.traits, *self.borrowed]

    @property
    def working_abilities(self) -> list[Asset]:
        assets = self.sheet.assets
        return [each for each in assets if each.kind == "ability" and each.name not in self.shut_down]

    @property
    def stresses(self) -> list[tuple[Stress, int]]:
        return [(kind, self.stress[kind]) for kind in STRESSES if kind in self.stress]

    def rating(self, trait: Trait) -> int:
        return stepped(trait.die, -self.lowered.get(trait.name, 0))

    def trait_called(self, name: str) -> Trait | None:
        return next((each for each in self.traits if fold(each.name) == fold(name)), None)

    def drive(self, typed: str) -> Drive:
        return find(typed, self.sheet.drives, f"Value or Relationship of {self.name}", name_of)

    def lower(self, drive: Drive) -> None:
        self.lowered[drive.name] = self.lowered.get(drive.name, 0) + 1

    def step_stress_back(self, kind: Stress) -> None:
        self.stress[kind] -= 2
        if self.stress[kind] < 4:
            del self.stress[kind]

    def restore(self, names: list[str]) -> None:
        self.shut_down = [name for name in self.shut_down if name not in names]
        self.depowered = {name: way for name, way in self.depowered.items() if name not in names}

    def forget_lost_traits(self) -> None:
        """After a change to the sheet."""
        drives = {each.name for each in self.sheet.drives}
        own = {fold(each.name) for each in self.sheet.traits}
        self.lowered = {name: steps for name, steps in self.lowered.items() if name in drives}
        self.borrowed = [each for each in self.borrowed if fold(each.name) not in own]
        self.restore([name for name in self.shut_down if not self.trait_called(name)])
        self.empowered = {name: way for name, way in self.empowered.items() if self.trait_called(name)}


def name_of(trait: Trait) -> str:
    return trait.name
