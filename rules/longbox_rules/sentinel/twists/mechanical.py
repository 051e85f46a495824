"""The mechanical twists, worked out from the dice of the roll that caused them (pp. 30, 154-156, 202-203)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from longbox_rules.sentinel.actions.overcome import takes_twists_like_a_hero
from longbox_rules.sentinel.actions.resolve import resolve
from longbox_rules.sentinel.actions.saves import fate
from longbox_rules.sentinel.dice.pool import Effect, effect_name, effect_value, ranked, stepped
from longbox_rules.sentinel.dice.powers_and_qualities import alter
from longbox_rules.sentinel.dice.results_and_mod_sizes import mod_size
from longbox_rules.sentinel.foes.roster import add_minions
from longbox_rules.sentinel.model.character import DEFEATED, Character, Lifetime, ModTerms, Ref
from longbox_rules.sentinel.model.record import Action, Mark, Step, StepKind, Twist
from longbox_rules.sentinel.model.sheet import DIE_SIZES
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker

MIN: Effect = ("min",)
MID: Effect = ("mid",)
MAX: Effect = ("max",)
MAX_MIN: Effect = ("max", "min")
MAX_MID: Effect = ("max", "mid")


@dataclass(frozen=True)
class TwistEffect:
    label: str
    take: Callable[[SentinelPlay], None]


Keyed = Iterator[tuple[str, TwistEffect]]


def effects_for(state: SentinelState, twist: Twist) -> dict[str, TwistEffect]:
    """Those that make sense now, by a key that buttons carry."""
    menu = _Menu(state, twist, state.characters[twist.character])
    if takes_twists_like_a_hero(menu.who):
        return dict(menu.minor() if twist.severity == "minor" else menu.major())
    return dict(menu.of_underling() if menu.who.rolls_one_die else menu.of_villain())


@dataclass(frozen=True)
class _Menu:
    state: SentinelState
    twist: Twist
    who: Character

    def minor(self) -> Keyed:
        yield from self.rolled("Lose {n} Health", "damage", MID, self.me, irreducible=True)
        yield from self.rolled("Take a -{size} penalty", "hinder", MAX, self.me)
        yield from self.rolled("Take a persistent -{size} penalty", "hinder", MIN, self.me, lasts=True)
        yield from self.escalation(1)
        yield from self.reinforcements(1)
        yield from self.rolled("{n} damage to the heroes here", "damage", MIN, self.heroes_here)
        yield from self.rolled("{foe} gets +{size}", "boost", MAX, self.chief_foe)
        yield from self.rolled("{foe} gets a persistent +{size}", "boost", MIN, self.chief_foe, lasts=True)
        yield from self.rolled("{foe} Defends for {n}", "defend", MAX, self.chief_foe[:1])
        for name in self.traits_rolled:
            yield from self.altered(f"{name} drops a size", self.who, [name], steps=-1)
        for villain in self.villains[:1]:
            for name in list(villain.sheet.powers)[:1]:
                yield from self.altered(f"{villain.name}'s {name} rises a size", villain, [name], steps=1)
        for name in self.abilities("green"):
            yield from self.altered(f"Lose {name}", self.who, [name], lost=True)

    def major(self) -> Keyed:
        yield from self.rolled("Lose {n} Health", "damage", MAX_MIN, self.me, irreducible=True)
        yield from self.rolled("Take a persistent -{size} penalty", "hinder", MAX_MIN, self.me, lasts=True)
        yield from self.rolled("The heroes here take -{size}", "hinder", MAX, self.heroes_here)
        yield from self.escalation(2)
        yield from self.reinforcements(max(len(self.state.heroes_in(self.twist.channel)), 1))
        yield from self.rolled("{n} damage to the heroes here", "damage", MID, self.heroes_here)
        yield from self.rolled("{n} damage to everyone", "damage", MID, self.heroes + self.foes)
        yield from self.rolled(
            "{foe} gets a persistent +{size}", "boost", MAX_MIN, self.chief_foe, lasts=True
        )
        yield from self.rolled("Every foe gets +{size}", "boost", MAX, self.foes)
        yield from self.rolled("{foe} Defends for {n}", "defend", MAX_MID, self.chief_foe[:1])
        yield from self.rolled("Every foe Defends for {n}", "defend", MAX, self.foes)
        for name in self.traits_rolled:
            yield from self.altered(f"Lose {name}", self.who, [name], lost=True)
        for villain in self.villains[:1]:
            yield from self.altered(f"{villain.name}'s powers rise a size", villain, ["all powers"], steps=1)
        for zone in ("green", "yellow"):
            yield from self.altered(
                f"Lose the {zone.title()} abilities", self.who, self.abilities(zone), lost=True
            )

    def of_villain(self) -> Keyed:
        underlings = [body for body in self.foes if body.number]
        yield from self.rolled("Take {n} damage", "damage", MAX, self.me, irreducible=True)
        yield from self.rolled("Take a -{size} penalty", "hinder", MAX, self.me)
        yield from self.rolled("Minions and lieutenants take -{size}", "hinder", MID, underlings)
        yield from self.rolled("Every hero gets +{size}", "boost", MID, self.heroes)
        for body in self.heroes_here[:6]:
            yield from self.rolled("{foe} gets +{size}", "boost", MAX, [body])
        for body in list({body.character: body for body in underlings}.values())[:6]:
            yield f"sacrifice:{body.character}", self.paid_by(body)
        yield "skip", TwistEffect("Skip the next action", self.lose_turn)

    def of_underling(self) -> Keyed:
        for body in self.me:
            yield "cost", self.paid_by(body)

    # Who is there.

    @property
    def me(self) -> list[Ref]:
        return [body for body in self.who.bodies if body.number == self.twist.number]

    @property
    def heroes(self) -> list[Ref]:
        return [Ref(hero.id) for hero in self.state.heroes_in(self.twist.channel) if not hero.is_out]

    @property
    def heroes_here(self) -> list[Ref]:
        return [
            body
            for body in self.heroes
            if self.state.characters[body.character].location == self.who.location
        ]

    @property
    def opposition(self) -> list[Character]:
        fighters = ("villain", "lieutenant", "minion")
        here = (each for each in self.state.others_in(self.twist.channel) if each.kind in fighters)
        standing = (each for each in here if not (each.ally or each.hidden or each.is_out))
        return sorted(standing, key=lambda each: fighters.index(each.kind))

    @property
    def foes(self) -> list[Ref]:
        return [body for each in self.opposition for body in each.bodies]

    @property
    def chief_foe(self) -> list[Ref]:
        return [body for each in self.opposition[:1] for body in each.bodies]

    @property
    def villains(self) -> list[Character]:
        return [each for each in self.opposition if each.kind == "villain"]

    @property
    def traits_rolled(self) -> list[str]:
        own = [*self.who.sheet.powers, *self.who.sheet.qualities]
        return [die.name for die in self.twist.dice if die.name in own] or own[:2]

    def abilities(self, zone: str) -> list[str]:
        return [each.name for each in self.who.sheet.abilities if each.zone == zone]

    @property
    def lifetime(self) -> Lifetime:
        return "until a montage" if self.twist.severity == "minor" else "issue"

    # The effects.

    def rolled(
        self,
        label: str,
        kind: StepKind,
        effect: Effect,
        at: Sequence[Ref],
        *,
        irreducible: bool = False,
        lasts: bool = False,
    ) -> Keyed:
        if not (self.twist.dice and at):
            return
        first = self.state.characters[at[0].character]
        if irreducible and first.health is None and not first.rolls_one_die:
            return
        value = effect_value(self.twist.dice, effect)
        words = f"{label.format(n=value, size=mod_size(value), foe=first.name)} ({effect_name(effect)})"
        terms = ModTerms(name="Twist", uses=None if lasts else 1, exclusive=lasts, lifetime=self.lifetime)
        terms.origin = "minor twist" if self.twist.severity == "minor" else "major twist"

        def take(play: SentinelPlay) -> None:
            marks = [Mark(target=body) for body in at]
            step = Step(kind=kind, actor=Ref(self.who.id), effect=effect, marks=marks, terms=terms)
            step.irreducible = irreducible
            action = Action(id=0, channel=play.channel, actor=self.who.id, title="", dice=self.twist.dice)
            action.steps = [step]
            resolve(play, action)

        yield f"{kind}:{label}:{first.id if '{foe}' in label else ''}", TwistEffect(words, take)

    def altered(
        self, label: str, who: Character, names: list[str], *, steps: int = 0, lost: bool = False
    ) -> Keyed:
        def take(play: SentinelPlay) -> None:
            for name in names:
                alter(
                    play,
                    who,
                    name,
                    steps=steps,
                    lost=lost,
                    lifetime=self.lifetime if who is self.who else "scene",
                )

        if names:
            yield f"alter:{label}", TwistEffect(label, take)

    def escalation(self, boxes: int) -> Keyed:
        scene = self.state.scenes.get(self.twist.channel)
        if scene and scene.tracker and not scene.tracker.run_out:
            take = partial(advance_tracker, scene=scene, boxes=boxes)
            yield "tracker", TwistEffect(f"The tracker advances {boxes}", take)

    def reinforcements(self, count: int) -> Keyed:
        if self.twist.dice and self.twist.channel in self.state.scenes:
            size = stepped(ranked(self.twist.dice)["mid"].size, 0)

            def take(play: SentinelPlay) -> None:
                add_minions(play, "Reinforcements", [size] * count)

            arrive = f"A d{size} minion arrives" if count == 1 else f"{count} d{size} minions arrive"
            yield "minions", TwistEffect(f"{arrive} (Mid)", take)

    def paid_by(self, body: Ref) -> TwistEffect:
        group, label = self.state.characters[body.character], self.state.label(body)
        die = group.dice[body.number]
        after = DEFEATED if group.kind == "minion" or die == DIE_SIZES[0] else stepped(die, -1)
        words = f"{label} {'is ' * (after == DEFEATED)}{fate(die, after)}"

        def take(play: SentinelPlay) -> None:
            group.dice[body.number] = after
            play.fact(f"{words}.", group.id)

        return TwistEffect(words, take)

    def lose_turn(self, play: SentinelPlay) -> None:
        self.who.skips_next_turn = True
        play.fact(f"{self.who.name} will spend the next turn on the consequences.", self.who.id)
