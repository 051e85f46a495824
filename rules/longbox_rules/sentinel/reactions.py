"""Reactions: an attack lands at once, and the chance to react stays until one next acts (ruling 12)."""

from typing import Literal

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities import obstacle, on_sheet, reading_of, zones_ahead
from longbox_rules.sentinel.cast import actors, targets, terms
from longbox_rules.sentinel.character import Character, Ref
from longbox_rules.sentinel.health import change_health
from longbox_rules.sentinel.performance import go_on
from longbox_rules.sentinel.record import WHOLE_ROLL, Action, Mark, Moment, Opening, Use
from longbox_rules.sentinel.rolling import announce
from longbox_rules.sentinel.sheet import Ability
from longbox_rules.sentinel.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.traits import Trait, best, best_pool
from longbox_rules.sentinel.triggers import HIT_THE_DECK, can_react, is_automatic
from longbox_rules.sentinel.twists import owe_twist
from longbox_rules.sentinel.uses import ability_pool, begin, new_use, required_trait

REACTION = "react"
REACTIONS_REMEMBERED = 3
MOST_OFFERS_EACH = 12

# Everyone's reaction (p. 29), in words that the reader plays.
_DUCKING = Ability(name=HIT_THE_DECK, type="R", text="When you are Attacked, Defend yourself using [power].")
_NEEDS_A_CAUSE = ("negate", "redirect", "reroll", "reroll_min")


def reactions_of(character: Character) -> dict[str, Ability]:
    own = (each for each in on_sheet(character.sheet) if each.type != "A")
    triggered = [each for each in own if each.type == "R" or reading_of(character.sheet, each).triggers]
    return {each.name: each for each in triggered + [_DUCKING] * (character.kind == "hero")}


def catch_up(play: SentinelPlay) -> None:
    """Play what has been set going, fire standing orders, and offer whatever chances to react are left."""
    state, home = play.state, play.channel
    while True:
        if action := next((each for each in state.actions.values() if each.use and not each.use.begun), None):
            play.channel = action.channel
            go_on(play, action)
        elif opening := next((each for each in state.openings.values() if not each.offered), None):
            play.channel, opening.offered = opening.channel, True
            _fire_or_offer(play, opening)
        else:
            break
    play.channel = home


def _fire_or_offer(play: SentinelPlay, opening: Opening) -> None:
    state, reactor = play.state, play.state.characters[opening.reactor.character]
    abilities = reactions_of(reactor)
    for name in list(opening.abilities):
        automatic = is_automatic(abilities[name], reading_of(reactor.sheet, abilities[name]))
        if opening.id in state.openings and (automatic or _is_ordered(state, reactor, name, opening)):
            opening.abilities.remove(name)
            React(ability=name).perform(play, reactor, opening, by_itself=True)
    if opening.id in state.openings and opening.abilities:
        _offer(play, reactor, opening)


def _wound(state: SentinelState, opening: Opening) -> Mark | None:
    action = state.actions.get(opening.hit.action) if opening.hit else None
    if not (opening.hit and action) or opening.hit.step == WHOLE_ROLL:
        return None
    return action.steps[opening.hit.step].marks[opening.hit.mark]


def _is_ordered(state: SentinelState, reactor: Character, name: str, opening: Opening) -> bool:
    when, wound = reactor.standing_orders.get(name), _wound(state, opening)
    victim = state.characters.get(wound.target.character) if wound and wound.amount else None
    return when == "always" or (when == "if Out" and victim is not None and victim.is_out)


def _offer(play: SentinelPlay, reactor: Character, opening: Opening) -> None:
    state, wound = play.state, _wound(play.state, opening)
    victim = wound.target if wound and opening.by.character != reactor.id else opening.reactor
    for_whom = f" ({state.public_label(victim)})" if victim.character != reactor.id else ""
    options = [
        React(opening=opening.id, ability=name).option(f"{reactor.name}: {name}{for_whom}")
        for name in opening.abilities
    ]
    play.ask(
        REACTION,
        f"{reactor.name} can react with {' or '.join(opening.abilities)}{for_whom}.",
        reactor.owner,
        options,
        urgency="offer",
        character=reactor.id,
        subject=opening.id,
        audience="gms" if reactor.hidden else "all",
    )
    own = [
        each.id for each in state.openings.values() if each.reactor.character == reactor.id and each.offered
    ]
    _close(play, set(own[:-MOST_OFFERS_EACH]))


def close_openings(play: SentinelPlay, character: Character, turn: int | None = None) -> None:
    """All of a character's chances to react; or those that the one reaction of an interval has used up."""
    abilities, closed = reactions_of(character), set()
    for opening in play.state.openings.values():
        if opening.reactor.character == character.id and turn in (None, opening.moment.turn):
            known = [abilities[name] for name in opening.abilities if name in abilities]
            free = [
                each
                for each in known
                if can_react(character, opening.moment, each, reading_of(character.sheet, each))
            ]
            if turn is None and not opening.offered:
                continue  # it comes of this very action
            opening.abilities = [each.name for each in free] if turn is not None else []
            closed |= set() if opening.abilities else {opening.id}
    _close(play, closed)


def _close(play: SentinelPlay, openings: set[int]) -> None:
    for key in openings:
        del play.state.openings[key]
    play.close_prompts(lambda prompt: prompt.subject in openings)


class React(Move):
    """From a button, which names the opening; or from /react, which takes the latest that fits."""

    ability: str | None = None
    opening: int | None = None
    actor: str | None = None
    target: str | None = None
    power: str | None = None
    quality: str | None = None
    bonuses: str | None = None
    choice: str | None = None
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state = play.state
        if self.opening is None:
            reactor = state.characters[actors(play, self.actor)[0].character]
            opening = self._latest_opening(play, reactor)
        elif opening := state.openings.get(self.opening):
            reactor = state.characters[opening.reactor.character]
            play.require_control(reactor.owner, reactor.name)
        else:
            raise Refusal("The chance for that reaction has passed.")
        self.perform(play, reactor, opening)

    def _latest_opening(self, play: SentinelPlay, reactor: Character) -> Opening | None:
        own = [each for each in play.state.openings.values() if each.reactor.character == reactor.id]
        names = list(dict.fromkeys(name for each in own for name in each.abilities))
        if not self.ability and len(names) != 1:
            raise Refusal(
                f"Which reaction? {reactor.name} could use {' or '.join(names)}."
                if names
                else (
                    f"{reactor.name} has nothing to react to. If the story calls for a reaction, name "
                    "the ability."
                )
            )
        self.ability = find(self.ability or names[0], reactions_of(reactor), "reaction")
        return next((each for each in reversed(own) if self.ability in each.abilities), None)

    def perform(
        self, play: SentinelPlay, reactor: Character, opening: Opening | None, *, by_itself: bool = False
    ) -> None:
        state = play.state
        play.channel = opening.channel if opening else play.channel
        body = opening.reactor if opening else (reactor.bodies or [Ref(reactor.id)])[0]
        moment = opening.moment if opening else state.moment(body, play.channel)
        abilities = reactions_of(reactor)
        ability = abilities[find(self.ability or "", abilities, "reaction")]
        self._check(play, reactor, moment, ability, opening)
        use = self._use(play, reactor, body, moment, ability, opening)
        pool = self._pool(play, reactor, use)
        title = "Someone unseen reacts" if reactor.hidden else f"{reactor.name}: {ability.name}"
        announce(
            play,
            reactor,
            title + " (standing order)" * (by_itself and ability.type == "R"),
            self.say,
            by_itself=by_itself,
        )
        _charge(play, reactor, moment, ability)
        if opening and not by_itself:
            _close(play, {opening.id} & state.openings.keys())
        action = begin(play, use, pool)
        go_on(play, action)
        self._pay(play, reactor, action, use)

    @staticmethod
    def _check(
        play: SentinelPlay, reactor: Character, moment: Moment, ability: Ability, opening: Opening | None
    ) -> None:
        reading = reading_of(reactor.sheet, ability)
        if why := obstacle(play.state, reactor, play.channel, moment, ability):
            raise Refusal(f"{ability.name} can't be used: {why}.")
        if not can_react(reactor, moment, ability, reading):
            raise Refusal(
                f"{reactor.name} has already reacted once since their turn began, which is the limit."
            )
        if opening is None and (
            ability is _DUCKING or any(each.action in _NEEDS_A_CAUSE for each in reading.effects)
        ):
            raise Refusal(
                f"{ability.name} answers someone's roll, and none is open to it. /waiting shows what is."
            )

    def _use(
        self,
        play: SentinelPlay,
        reactor: Character,
        body: Ref,
        moment: Moment,
        ability: Ability,
        opening: Opening | None,
    ) -> Use:
        use = new_use(reactor, body, moment, ability, self.bonuses)
        use.named = targets(play, self.target, body, only_known=True)
        use.wishes = list(terms(self.choice or "", []))
        if opening:
            wound = _wound(play.state, opening)
            use.hit, use.by, use.damage = opening.hit, opening.by, max(wound.amount or 0, 0) if wound else 0
            use.earlier = (
                [opening.by] if wound and wound.target == body else []
            )  # `another target` is not the attacker
        return use

    def _pool(self, play: SentinelPlay, reactor: Character, use: Use) -> list[Trait]:
        """A reaction is one press, so traits that are not named are the best."""
        state, moment, reading = play.state, use.moment, reading_of(reactor.sheet, use.ability)
        if reading.rolls_pool and reactor.kind == "hero" and not reactor.sheet.status:
            return best_pool(state, use.body, play.channel, moment) or ability_pool(
                state, use.body, play.channel, moment, reading, None, None
            )
        required = (required_trait(reactor, moment, reading) or ("",))[0]
        power = self.power or (best(reactor, moment, "powers") if required != "powers" else None)
        quality = self.quality or (best(reactor, moment, "qualities") if required != "qualities" else None)
        return ability_pool(state, use.body, play.channel, moment, reading, power, quality)

    @staticmethod
    def _pay(play: SentinelPlay, reactor: Character, action: Action, use: Use) -> None:
        if use.ability.name == HIT_THE_DECK:
            owe_twist(play, use.body, "minor", HIT_THE_DECK, action)
        elif zones_ahead(reactor, use.moment, use.ability):
            owe_twist(play, use.body, "minor", f"reaching for {use.ability.name}", action)


def _charge(play: SentinelPlay, reactor: Character, moment: Moment, ability: Ability) -> None:
    """A late reaction is charged to the interval of its trigger."""
    if ability.type != "R":
        return
    if moment.turn in reactor.reacted:
        if (cost := reading_of(reactor.sheet, ability).repeat_cost) and reactor.health is not None:
            play.fact(
                f"Reacting again costs {cost}: {change_health(play.state, reactor, -cost)[1]}.", reactor.id
            )
        return
    reactor.reacted = [*reactor.reacted, moment.turn][-REACTIONS_REMEMBERED:]
    close_openings(play, reactor, moment.turn)


class SetStandingOrder(Move):
    ability: str
    when: Literal["always", "if Out", "ask"]
    actor: str | None = None

    def run(self, play: SentinelPlay) -> None:
        reactor = play.state.characters[actors(play, self.actor)[0].character]
        abilities = reactions_of(reactor)
        name = find(self.ability, abilities, "reaction")
        reading = reading_of(reactor.sheet, abilities[name])
        if not reading.effects or all(trigger.event == "called" for trigger in reading.triggers):
            raise Refusal(
                f"I can't tell when {name} applies, so it can't fire by itself. /hero reading can reword it."
            )
        orders = {**reactor.standing_orders, name: self.when}
        reactor.standing_orders = {each: when for each, when in orders.items() if when != "ask"}
        play.audience = play.user
        play.title(f"{reactor.name}: {name}", reactor.id)
        says = {
            "always": "It fires whenever it can.",
            "if Out": "It fires only against a hit that takes its target Out.",
        }
        play.fact(says.get(self.when, "You will be offered a button."))
