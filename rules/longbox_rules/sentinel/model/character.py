"""A character in play, and the things that can be on one."""

from typing import Literal, NamedTuple

from pydantic import JsonValue

from longbox_rules.core.model import Model
from longbox_rules.core.prompts import Order
from longbox_rules.sentinel.model.sheet import Ability, BasicAction, Kind, Sheet, Zone
from longbox_rules.sentinel.model.zones import zone_tops

# How long something lasts. The last three live on a hero, and follow them between threads.
Lifetime = Literal["scene", "next scene", "until a montage", "issue"]
StandingOrder = Literal["always", "if Out", "ask"]


class Ref(NamedTuple):
    """One body: a character, and for minions and lieutenants its number in the group."""

    character: int
    number: int = 0


class TurnLimit(NamedTuple):
    """Something that ends at the start or the end of a character's next turn."""

    character: int
    turn: int  # that turn's number among the character's own
    edge: Literal["start", "end"] = "start"


class Attackers(NamedTuple):
    """Whose Attacks a Defend stops: only these characters', or all but theirs."""

    only: bool
    characters: tuple[int, ...]

    def include(self, character: int) -> bool:
        return (character in self.characters) == self.only


ANYONE = Attackers(False, ())


class Ending(Model):
    """What ends an effect before its scene does. A late correction that undoes that revives the effect."""

    words: str = "for the rest of the scene"
    limit: TurnLimit | None = None
    mod: int | None = None  # it lasts while this mod does
    challenge: int | None = None  # or until this is resolved
    zone: Zone | None = None  # or while the scene stays in this zone
    standing: Ref | None = None  # or until this one is defeated
    once: bool = False  # or until it has first applied
    expired: bool = False  # its turn limit has passed, or its one use
    told_over: bool = False  # as the table last heard


class LastingRule(Ability):
    """A rule that a character has for a while, which is played like an ability on their sheet."""

    effects: list[JsonValue]  # stored nodes
    channel: int
    ending: Ending

    def describe(self) -> str:
        return f"{self.name}: {self.text} ({self.ending.words})"


class ModTerms(Model):
    """All that a mod is, but for its size and who holds it."""

    name: str = ""
    uses: int | None = 1  # None is persistent
    exclusive: bool = False
    lifetime: Lifetime = "scene"
    limit: TurnLimit | None = None
    ending: Ending | None = None
    only_for: tuple[BasicAction, ...] = ()
    only_against: dict[int, str] = {}  # the characters on whom it can be used, with names that anyone may see
    damage_type: str = ""  # of an Attack that uses it
    origin: Literal["", "hero points", "minor twist", "major twist"] = ""
    made_with: tuple[str, ...] = ()  # the names of the dice, where a hero's Boost made it


class Mod(ModTerms):
    id: int
    holder: Ref
    value: int
    channel: int
    creator: int | None = None

    @property
    def label(self) -> str:
        return f"{self.name} {self.value:+}"

    @property
    def tags(self) -> list[str]:
        tags = ["persistent"] if self.uses is None else [f"{self.uses} uses"] if self.uses > 1 else []
        tags += ["exclusive"] * self.exclusive
        tags += [f"{' or '.join(action.title() for action in self.only_for)} only"] * bool(self.only_for)
        tags += [f"against {' or '.join(self.only_against.values())}"] * bool(self.only_against)
        tags += [f"{self.damage_type} damage"] * bool(self.damage_type)
        tags += [self.ending.words] if self.ending else ["until the next turn"] * bool(self.limit)
        return tags + {"next scene": ["next scene"], "issue": ["this issue"]}.get(self.lifetime, [])

    def describe(self) -> str:
        return f"{self.label} ({', '.join(self.tags)})" if self.tags else self.label


class Defend(Model):
    id: int
    holder: Ref
    value: int
    channel: int
    limit: TurnLimit
    lasting: bool = False  # against every Attack until then, not only the next
    against: Attackers = ANYONE


class Alteration(Model):
    """A power, quality or ability that is changed or lost for a while."""

    id: int
    character: int
    channel: int
    what: str  # a name on the sheet, or "all powers" or "all qualities"
    steps: int = 0
    size: int | None = None
    lost: bool = False
    lifetime: Lifetime = "scene"
    limit: TurnLimit | None = None
    ending: Ending | None = None
    source: str = ""  # the ability that made it, where that may take it back
    is_kept: bool = False  # by a standing rule, for as long as that holds
    doubled: bool = False  # the pool has two of this sort, and none of the other
    zone: Zone | None = None  # that they count as being in, whatever their Health and the scene

    def describe(self) -> str:
        if self.zone:
            return f"counts as in {self.zone.title()}"
        if self.doubled:
            return f"rolls two {self.what.removeprefix('all ')}"
        if self.lost:
            return f"{self.what} lost"
        if self.size:
            return f"{self.what} at d{self.size}"
        sizes = "one size" if abs(self.steps) == 1 else f"{abs(self.steps)} sizes"
        return f"{self.what} {'up' if self.steps > 0 else 'down'} {sizes}"


class HealthChange(NamedTuple):
    id: int
    before: int
    change: int


class QueuedTurn(Model):
    order: Order
    user: int
    draft: int = 1  # the number of its author's draft, which keeps the post until it is played
    confirmed: list[str] = []  # the warnings that its author accepted
    aims: dict[str, str] = {}  # see `dry_run.aims_of`


class Rest(Model):
    """A hero's part in the latest montage."""

    health: int  # when it began
    zones: int = 0  # recovered so far


class Character(Model):
    id: int
    sheet: Sheet  # shared between copies of the state, so it is replaced and never changed
    owner: int | None = None  # the user who plays it; None is the GM
    channel: int | None = None  # where it is; for a hero, the action scene in which they take turns
    location: str = ""

    health: int | None = None
    recent_health: list[HealthChange] = []  # what a late correction needs in order to be exact
    reduction: int = 0  # of all damage, set by hand
    dice: dict[int, int] = {}  # each minion's or lieutenant's die, by its number
    form: str = ""
    lasting: list[LastingRule] = []

    turns: int = 0  # how many of its own have started
    reacted: list[int] = []  # the values of `turns` at which a reaction has been spent
    actions_taken: int = 0
    spent: dict[str, str] = {}  # abilities with a limit, and the scene or issue in which each was used
    standing_orders: dict[str, StandingOrder] = {}  # reactions that fire by themselves, and when
    queued: QueuedTurn | None = None
    drafts_played: dict[int, int] = {}  # by user, the number of the latest
    last_pool: tuple[int, ...] = ()  # as last typed, for one who has no dice on a sheet

    # Heroes
    hero_points: int = 0
    points_to_convert: int = 0
    collections_used: list[str] = []
    rest: Rest | None = None
    retired: bool = False

    # Foes and allies
    hidden: bool = False
    ally: bool = False
    threat: bool = False  # acts within the environment's turn
    master: int | None = None  # acts within this hero's turn
    skips_next_turn: bool = False
    reserve: list[int] = []  # the dice of members who have yet to come in, known only to the GM
    sized_for: int = 0  # the number of heroes, while a count such as `2H` can still follow it
    newcomers: list[int] = []  # members who joined the group this round, and so wait for the next
    status_pick: int | None = None  # a villain's status die, where the GM has chosen it

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def kind(self) -> Kind:
        return self.sheet.kind

    @property
    def rolls_one_die(self) -> bool:
        return self.sheet.kind in ("minion", "lieutenant")

    @property
    def is_out(self) -> bool:
        return set(self.dice.values()) <= {DEFEATED} if self.rolls_one_die else self.health == 0

    @property
    def bodies(self) -> list[Ref]:
        """The character, or each member of its group who is still standing."""
        if not self.rolls_one_die:
            return [Ref(self.id)]
        return [Ref(self.id, number) for number, die in self.dice.items() if die != DEFEATED]

    @property
    def has_only_newcomers(self) -> bool:
        return bool(self.newcomers) and all(body.number in self.newcomers for body in self.bodies)

    @property
    def body(self) -> Ref:
        """One to stand for the character, whether or not any is standing."""
        return next(iter(self.bodies), Ref(self.id))

    @property
    def own_zone(self) -> Zone:
        if self.health is None or self.sheet.health is None:
            return "green"
        yellow, red = zone_tops(self.sheet.health, villain=self.kind == "villain")
        return "red" if self.health <= red else "yellow" if self.health <= yellow else "green"

    @property
    def condition(self) -> str:
        return "Out" if self.is_out else self.own_zone.title()

    def has_fallen(self, body: Ref) -> bool:
        return self.dice.get(body.number, DEFEATED) == DEFEATED if self.rolls_one_die else self.is_out

    def amend_sheet(self, **changes: object) -> None:
        self.sheet = self.sheet.model_copy(update=changes)

    def until_next_turn(self, edge: Literal["start", "end"] = "start") -> TurnLimit:
        return TurnLimit(self.id, self.turns + 1, edge)


DEFEATED = 0  # in place of a die size
