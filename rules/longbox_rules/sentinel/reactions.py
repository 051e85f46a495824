"""Reactions: an attack lands at once, and a reaction corrects it, however much later (p. 29, ruling 12)."""

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, listed
from longbox_rules.sentinel.abilities.available import obstacle, reading_of, zones_ahead
from longbox_rules.sentinel.abilities.performance import go_on
from longbox_rules.sentinel.abilities.uses import ability_pool, begin, new_use, open_sorts
from longbox_rules.sentinel.cast import actors, targets, terms
from longbox_rules.sentinel.character import Character
from longbox_rules.sentinel.health import change_health
from longbox_rules.sentinel.openings import (
    HIT_THE_DECK,
    can_react,
    close,
    close_spent,
    openings_for,
    reactions_of,
    wound_of,
)
from longbox_rules.sentinel.record import Opening, Use
from longbox_rules.sentinel.rolling import announce
from longbox_rules.sentinel.sheet import Ability
from longbox_rules.sentinel.state import Move, SentinelPlay
from longbox_rules.sentinel.traits import Trait, best, best_pool
from longbox_rules.sentinel.twists import owe_twist

REACTIONS_REMEMBERED = 3

_NEEDS_A_CAUSE = ("negate", "redirect", "reroll", "reroll_min")
_ALWAYS_NOTICED = ("attack", "damage")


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
            openings = openings_for(state, reactor)
        elif self.opening in state.openings:
            openings = [state.openings[self.opening]]
            reactor = state.characters[openings[0].reactor.character]
            play.require_control(reactor.owner, reactor.name)
        else:
            raise Refusal("The chance for that reaction has passed.")
        ability = self._ability(reactor, openings)
        self.perform(
            play,
            reactor,
            ability,
            next((each for each in reversed(openings) if ability.name in each.abilities), None),
        )

    def _ability(self, reactor: Character, openings: list[Opening]) -> Ability:
        open_now = list(dict.fromkeys(name for each in openings for name in each.abilities))
        if not (self.ability or open_now):
            raise Refusal(
                f"{reactor.name} has nothing to react to. If the story calls for it, name the ability."
            )
        if not self.ability and len(open_now) > 1:
            raise Refusal(f"Which reaction? {reactor.name} could use {listed(open_now, 'or')}.")
        abilities = reactions_of(reactor)
        return abilities[find(self.ability or open_now[0], abilities, "reaction")]

    def perform(
        self,
        play: SentinelPlay,
        reactor: Character,
        ability: Ability,
        opening: Opening | None,
        *,
        by_itself: bool = False,
    ) -> None:
        play.channel = opening.channel if opening else play.channel
        use = self._use(play, reactor, ability, opening)
        _check(play, reactor, use)
        pool = self._pool(play, reactor, use)
        title = "Someone unseen reacts" if reactor.hidden else f"{reactor.name}: {ability.name}"
        title += " (standing order)" if by_itself and ability.type == "R" else ""
        announce(play, reactor, title, self.say, by_itself=by_itself)
        if opening is None:
            play.aside("No roll here set it off, so whether it applies is the table's call.")
        elif not by_itself:
            close(play, [opening])
        if ability.type == "R":
            _charge(play, reactor, use)
        action = begin(play, use, pool)
        go_on(play, action)
        if ability is HIT_THE_DECK or zones_ahead(reactor, use.moment, ability):
            owe_twist(play, use.body, "minor", ability.name, action)

    def _use(self, play: SentinelPlay, reactor: Character, ability: Ability, opening: Opening | None) -> Use:
        body = opening.reactor if opening else reactor.body
        moment = opening.moment if opening else play.state.moment(body, play.channel)
        use = new_use(reactor, body, moment, ability, self.bonuses)
        use.named = targets(play, self.target, body, only_known=True)
        use.wishes = list(terms(self.choice or "", []))
        if opening:
            use.hit, use.by = opening.hit, opening.by
        if opening and (wound := wound_of(play.state, opening)):
            use.damage = max(wound.amount or 0, 0)
            use.earlier = [opening.by] if wound.target == body else []  # `another target` is not the attacker
        return use

    def _pool(self, play: SentinelPlay, reactor: Character, use: Use) -> list[Trait]:
        """A reaction is one press, so traits that are not named are the best."""
        state, moment, reading = play.state, use.moment, reading_of(reactor.sheet, use.ability)
        if reading.rolls_pool and reactor.last_pool and not reactor.sheet.status:
            return best_pool(state, use.body, play.channel, moment)
        usual = {sort: best(reactor, moment, sort) for sort in open_sorts(reactor, moment, reading)}
        power, quality = self.power or usual.get("powers"), self.quality or usual.get("qualities")
        return ability_pool(state, use.body, play.channel, moment, reading, power, quality)


def _check(play: SentinelPlay, reactor: Character, use: Use) -> None:
    ability, reading = use.ability, reading_of(reactor.sheet, use.ability)
    if why := obstacle(play.state, reactor, play.channel, use.moment, ability):
        raise Refusal(f"{ability.name} can't be used: {why}.")
    if not can_react(reactor, use.moment, ability):
        raise Refusal(f"{reactor.name} has already reacted once since their turn began, which is the limit.")
    answers_a_hit = any(
        trigger.event in _ALWAYS_NOTICED and not trigger.fiction for trigger in reading.triggers
    )
    if use.hit is None and (answers_a_hit or any(each.action in _NEEDS_A_CAUSE for each in reading.effects)):
        raise Refusal(
            f"{ability.name} answers a roll, and none is open to it. To roll it anyway, use /roll die."
        )


def _charge(play: SentinelPlay, reactor: Character, use: Use) -> None:
    """A late reaction is charged to the interval of its trigger."""
    if use.moment.turn not in reactor.reacted:
        reactor.reacted = [*reactor.reacted, use.moment.turn][-REACTIONS_REMEMBERED:]
        close_spent(play, reactor)
    elif (cost := reading_of(reactor.sheet, use.ability).repeat_cost) and reactor.health is not None:
        _, health = change_health(play.state, reactor, -cost)
        play.fact(f"Reacting again costs {cost}: {health}.", reactor.id)
