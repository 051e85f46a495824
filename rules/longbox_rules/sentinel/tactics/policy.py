"""What a character does when nobody chooses for them. docs/playtests.md states these rules for GMs."""

from collections.abc import Iterator
from itertools import cycle, islice

from longbox_rules.core.dice import NoDice
from longbox_rules.core.play import NOBODY, Play, Sender
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.available import as_played, reading_of, usable_abilities
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.abilities.uses import open_sorts
from longbox_rules.sentinel.actions.basic import BasicRoll, TurnMove
from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.dice.powers_and_qualities import best
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import slots_of
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import Ability, BasicAction
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.challenges import waits_for
from longbox_rules.sentinel.tactics.worth import Worth
from longbox_rules.sentinel.twists.environment import environment_twists

NEARLY_AS_GOOD = 0.6  # a villain takes turns among the abilities that are worth this share of its best
_FIRST_TO_FALL = ("minion", "lieutenant", "villain")


def fighters(state: SentinelState, channel: int, *, foes: bool) -> list[Character]:
    """Those of one side who are standing and in sight."""
    return [
        each
        for each in state.heroes_in(channel) + state.others_in(channel)
        if (side_of(each) == "foe") == foes and each.kind not in ("environment", "extra")
        if not (each.is_out or each.hidden)
    ]


def ready_challenges(state: SentinelState, channel: int) -> list[Challenge]:
    """Those that the heroes can work on, the most pressing first."""
    shown = (each for each in state.challenges_in(channel) if each.is_open and not each.plan.hidden)
    ready = [each for each in shown if not waits_for(state, each)]
    return sorted(ready, key=lambda each: each.plan.timer is None and each.plan.doomsday is None)


class Policy:
    """`offset` moves a foe's aim along the line of heroes, so that several foes don't all pick one."""

    def __init__(self, state: SentinelState, actor: Character, channel: int, offset: int = 0) -> None:
        self.state, self.actor, self.channel = state, actor, channel
        self._moment = state.moment(actor.body, channel)
        self._play = Play(state, Sender(NOBODY, "", channel), NoDice())
        is_foe = side_of(actor) == "foe"
        self._friends = fighters(state, channel, foes=is_foe)
        opponents = fighters(state, channel, foes=not is_foe)
        if is_foe:
            opponents.sort(key=lambda each: -(each.health or 0))
            offset %= len(opponents) or 1
            opponents = opponents[offset:] + opponents[:offset]
        else:
            opponents.sort(key=lambda each: (each.threat, _FIRST_TO_FALL.index(each.kind), each.health or 0))
        self._opponents = [body for each in opponents for body in each.bodies]

    def moves(self) -> Iterator[TurnMove]:
        """Best first. The rules may refuse one, so take the first that they allow."""
        if self.actor.kind == "environment":
            yield from map(self.ability, self._twists())
            return
        if goal := self._goal():
            yield from (self.ability(each, goal) for each in self._abilities(overcoming=True))
            yield self.basic("overcome", goal)
        abilities = self._abilities(overcoming=False)
        yield from map(self.ability, abilities)
        if self._opponents:
            bonuses = {kind: size for kind, size in self.actor.sheet.bonuses.items() if size > 0}
            kinds: list[BasicAction] = ["attack", "hinder", "boost"]
            yield from map(self.basic, sorted(kinds, key=lambda kind: -bonuses.get(kind, 0)))

    def basic(self, kind: BasicAction, goal: str | None = None) -> BasicRoll:
        count = len(self._able_bodies())
        if kind in ("attack", "hinder"):
            goal = self._names(list(islice(cycle(self._opponents), count)))
        elif kind != "overcome":
            leaders = sorted(self._friends, key=lambda each: each.rolls_one_die)
            goal = self._names(
                [each.body for each in leaders[:1]] * count if self.actor.rolls_one_die else []
            )
        power, quality = self._traits(Reading(effects=(Act(kind),), rolls_pool=True))
        return BasicRoll(
            kind=kind,
            actor=self.actor.name,
            target=goal,
            power=power,
            quality=quality,
            bonuses=self._bonuses(),
            only_known=True,
        )

    def ability(self, ability: Ability, goal: str | None = None) -> UseAbility:
        reading = reading_of(self.actor.sheet, ability)
        aimed: list[Ref] = []
        for slot in slots_of(self._scope(ability), reading.effects):
            if slot.takes_names and slot.harms:
                free = [body for body in self._opponents if body not in aimed and slot.allows(body)]
                aimed += free[: slot.most]
        power, quality = self._traits(reading)
        return UseAbility(
            ability=ability.name,
            actor=self.actor.name,
            target=", ".join(filter(None, [goal, self._names(aimed)])) or None,
            power=power,
            quality=quality,
            bonuses=self._bonuses(),
            only_known=True,
        )

    def aimed_afresh(self, move: TurnMove) -> TurnMove:
        """The same action, at whom this policy would aim it."""
        fresh: TurnMove = move
        if isinstance(move, BasicRoll) and move.kind != "overcome":
            fresh = self.basic(move.kind)
        elif isinstance(move, UseAbility):
            own = [*as_played(self.actor.sheet), *map(twist_as_ability, self.actor.sheet.twists)]
            fresh = next((self.ability(each) for each in own if each.name == move.ability), move)
        return move.model_copy(update={"target": fresh.target})

    def _abilities(self, *, overcoming: bool) -> list[Ability]:
        """Those that play by themselves and beat a basic Attack; or else those that Overcome."""
        actor, worths = self.actor, {}
        usable = usable_abilities(self.state, actor, self.channel, self._moment, "A")
        for place, (ability, reading) in enumerate(usable):
            if reading.effects and any(act.action == "overcome" for act in reading.acts) == overcoming:
                worths[place] = Worth(self._scope(ability)).of(reading.effects)
        ranked = sorted(worths, key=lambda place: -worths[place])
        if actor.kind == "villain" and ranked and not overcoming:
            good = [place for place in ranked if worths[place] >= NEARLY_AS_GOOD * worths[ranked[0]]]
            ranked = _in_rotation(good, self.actor.actions_taken)
        elif not (overcoming or actor.is_out):
            plain = Worth(self._scope(Ability(name=""))).of((Act("attack"),)) * len(actor.bodies)
            ranked = [place for place in ranked if worths[place] >= plain]
        return [usable[place][0] for place in ranked]

    def _twists(self) -> list[Ability]:
        """Those of the worst zone that the scene has reached, each in its turn."""
        twists = environment_twists(self.state, self.channel, None)
        worst = [each for each in twists if each.zone == twists[0].zone]
        ordered = _in_rotation(list(range(len(worst))), self.actor.actions_taken)
        return [
            twist_as_ability(each) for each in [*(worst[place] for place in ordered), *twists[len(worst) :]]
        ]

    def _goal(self) -> str | None:
        """One hero works on each challenge, but half the team stays in a fight."""
        if self.actor.kind != "hero" or self.actor.is_out:
            return None
        ready = ready_challenges(self.state, self.channel)
        heroes = [each.id for each in self._friends if each.kind == "hero"]
        place = heroes.index(self.actor.id)
        if not ready or (self._opponents and place >= min(len(ready), (len(heroes) + 1) // 2)):
            return None
        challenge = ready[place % len(ready)]
        way = min(
            challenge.solutions, key=lambda way: challenge.solutions[way] - challenge.successes.get(way, 0)
        )
        return f"{challenge.name}: {way}" if way else challenge.name

    def _scope(self, ability: Ability) -> Scope:
        return Scope(self._play, self.actor.body, ability)

    def _able_bodies(self) -> list[Ref]:
        scene = self.state.scenes.get(self.channel)
        is_under_way = scene and scene.turn == self.actor.id and not scene.turn_done
        done = [*self.actor.newcomers, *(scene.members_acted if scene and is_under_way else ())]
        return [body for body in self.actor.bodies if body.number not in done] or self.actor.bodies

    def _traits(self, reading: Reading) -> tuple[str | None, str | None]:
        if self.actor.kind == "environment" or self.actor.rolls_one_die:
            return None, None
        sorts = open_sorts(self.actor, self._moment, reading)
        power, quality = best(self.actor, self._moment, "powers"), best(self.actor, self._moment, "qualities")
        return power if "powers" in sorts else None, quality if "qualities" in sorts else None

    def _bonuses(self) -> str | None:
        held = self.state.mods_on(self.actor.body, self.channel)
        return "all" if any(mod.value > 0 and mod.uses for mod in held) else None

    def _names(self, bodies: list[Ref]) -> str | None:
        """With counts, which is how a group's members are dealt out."""
        counts = {body: bodies.count(body) for body in bodies}
        if len(self.actor.bodies) == 1 or any(len(self.state.characters[key].dice) > 1 for key, _ in counts):
            return ", ".join(map(self.state.label, counts)) or None
        names = (self.state.label(body) + f" x{count}" * (count > 1) for body, count in counts.items())
        return ", ".join(names) or None


def _in_rotation(places: list[int], turn: int) -> list[int]:
    start = turn % (len(places) or 1)
    return places[start:] + places[:start]
