"""Reactions: an attack lands at once, and a reaction corrects it, however much later (p. 29, ruling 12)."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import obstacle, reading_of, zones_ahead
from longbox_rules.sentinel.abilities.checks import confirm_traits, confirm_worth_it, why_futile
from longbox_rules.sentinel.abilities.playing import play_remaining_effects
from longbox_rules.sentinel.abilities.uses import ability_pool, begin, new_use, open_sorts
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.characters.targets import actors, targets, terms
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, best, best_pool
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate, Redirect, Reroll
from longbox_rules.sentinel.effects.changes import Change
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.standing.late_changes import Answer, TakeAllTheDamage
from longbox_rules.sentinel.effects.turn import TakeTwist
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import Opening, Use
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK
from longbox_rules.sentinel.reactions.one_per_turn import can_react, spends_the_reaction
from longbox_rules.sentinel.reactions.openings import (
    close,
    openings_for,
    reactions_of,
    spend_reaction,
    triggers_of,
    wound_of,
)
from longbox_rules.sentinel.reactions.triggers import notice, reaction_ban
from longbox_rules.sentinel.twists.owed import owe_twist

WHICH = "which reaction"

_NEEDS_A_CAUSE = (Negate, Redirect, Reroll, Change, Answer)
_ALWAYS_NOTICED = ("attack", "damage")


class React(Move):
    """From a button, which names the opening; or from /react, which asks if several fit."""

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
        abilities = reactions_of(reactor)
        named = abilities[find(self.ability, abilities, "reaction")] if self.ability else None
        ways = [
            (abilities[name], opening)
            for opening in openings
            for name in opening.abilities
            if name in abilities and (named is None or name == named.name)
        ]
        if named and not (len(ways) > 1 and play.sender.is_present):
            self.perform(play, reactor, named, ways[-1][1] if ways else None)
        elif not ways:
            raise Refusal(
                f"{reactor.name} has nothing to react to. If the story calls for it, name the ability."
            )
        elif len(ways) == 1 and not _cost(reactor, *ways[0]):
            self.perform(play, reactor, *ways[0])
        else:
            self._show_choices(play, reactor, ways)

    def _show_choices(
        self, play: SentinelPlay, reactor: Character, ways: list[tuple[Ability, Opening]]
    ) -> None:
        """Each button carries the rest of the command, post and all."""
        triggers = triggers_of(play.state, openings_for(play.state, reactor))
        options = []
        for ability, opening in ways:
            notes = "; ".join(filter(None, (triggers[opening.id], _cost(reactor, ability, opening))))
            chosen = self.model_copy(update={"ability": ability.name, "opening": opening.id})
            options.append(chosen.option(f"{ability.name} ({notes})"))
        names = listed(dict.fromkeys(ability.name for ability, _ in ways), "or")
        play.audience = play.user
        play.narrate(self.say, reactor.name, reactor.sheet.portrait)
        play.title(f"{reactor.name} could use {names}", reactor.id)
        for option in options:
            play.fact(option.label)
        _close_choices(play, reactor)
        latest = ways[-1][1].id
        play.ask(
            WHICH,
            "Which reaction?",
            play.user,
            options,
            urgency="offer",
            character=reactor.id,
            subject=latest,
        )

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
        use = self.use_of(play, reactor, ability, opening)
        _check(play, reactor, use)
        pool = self.pool_for(play, reactor, use)
        if not by_itself:
            confirm_traits(play, use, pool, has_stand_in=bool(self.power))
            confirm_worth_it(play, use, pool)
            _close_choices(play, reactor)
        title = "Someone unseen reacts" if reactor.hidden else f"{reactor.name}: {ability.name}"
        title += " (standing order)" if by_itself and ability.type == "R" else ""
        announce(play, reactor, title, self.say, by_itself=by_itself)
        if opening is None:
            play.aside("No roll here set it off, so whether it applies is the table's call.")
        elif not by_itself:
            close(play, [opening])
        with made_late(play, opening.id if opening and not by_itself else play.state.last_id):
            if spends_the_reaction(reactor, ability):
                _charge(play, reactor, use)
            action = begin(play, use, pool)
            play_remaining_effects(play, action)
            for other in opening.alike if opening else ():
                play_remaining_effects(play, begin(play, self.use_of(play, reactor, ability, other), pool))
        if ability is HIT_THE_DECK or zones_ahead(reactor, use.moment, ability):
            owe_twist(play, use.body, "minor", ability.name, action)

    def use_of(
        self, play: SentinelPlay, reactor: Character, ability: Ability, opening: Opening | None
    ) -> Use:
        body = opening.reactor if opening else reactor.body
        moment = opening.moment if opening else play.state.moment(body, play.channel)
        use = new_use(reactor, body, moment, ability, self.bonuses)
        use.named = targets(play, self.target, body, only_known=True)
        use.wishes = list(terms(self.choice or "", []))
        if opening:
            use.hit, use.by, use.events = opening.hit, opening.by, opening.events
        if opening and (wound := wound_of(play.state, opening)):
            use.damage = max(wound.amount or 0, 0)
            use.earlier = [opening.by] if wound.target == body else []  # `another target` is not the attacker
        return use

    def pool_for(self, play: SentinelPlay, reactor: Character, use: Use) -> list[Trait]:
        """A reaction is one press, so traits that are not named are the best."""
        state, moment, reading = play.state, use.moment, reading_of(reactor.sheet, use.ability)
        if reading.rolls_pool and reactor.last_pool and not reactor.sheet.status:
            return best_pool(state, use.body, play.channel, moment)
        usual = {sort: best(reactor, moment, sort) for sort in open_sorts(reactor, moment, reading)}
        power, quality = self.power or usual.get("powers"), self.quality or usual.get("qualities")
        return ability_pool(state, use.body, play.channel, moment, reading, power, quality)


def is_futile(play: SentinelPlay, reactor: Character, ability: Ability, opening: Opening) -> bool:
    """A standing order has nobody to ask, so it holds back where a player would be warned."""
    bare = React()
    use = bare.use_of(play, reactor, ability, opening)
    return bool(why_futile(play, use, bare.pool_for(play, reactor, use)))


def _close_choices(play: SentinelPlay, reactor: Character) -> None:
    play.close_prompts(lambda prompt: prompt.topic == WHICH and prompt.character == reactor.id)


def _cost(reactor: Character, ability: Ability, opening: Opening) -> str:
    """What it takes besides the reaction itself, if anything."""
    reading = reading_of(reactor.sheet, ability)
    if ability is HIT_THE_DECK:
        return "costs a minor twist"
    for effect in reading.every_effect:
        if isinstance(effect, TakeTwist):
            return f"costs a {effect.severity} twist"
        if isinstance(effect, Act) and effect.harms and (effect.target == ME or effect.action == "lose"):
            return "costs a penalty" if effect.action == "hinder" else "costs Health"
        if effect in (Redirect(ME), TakeAllTheDamage()):
            return "takes the hit"
    if reading.repeat_cost and opening.moment.turn in reactor.reacted:
        return f"costs {reading.repeat_cost} Health"
    return f"once per {reading.limit}" if reading.limit else ""


def _check(play: SentinelPlay, reactor: Character, use: Use) -> None:
    ability, reading = use.ability, reading_of(reactor.sheet, use.ability)
    if why := obstacle(play.state, reactor, play.channel, use.moment, ability):
        raise Refusal(f"{ability.name} can't be used: {why}.")
    if not can_react(reactor, use.moment, ability):
        count = reactor.reacted.count(use.moment.turn)
        times = "once" if count == 1 else f"{count} times"
        raise Refusal(
            f"{reactor.name} has already reacted {times} since their turn began, which is the limit."
        )
    if spends_the_reaction(reactor, ability) and use.hit is None and (ban := reaction_ban(play, use.body)):
        raise Refusal(f"{reactor.name} can't use reactions now, because of {ban}.")
    # Another of its triggers, such as a change of zone, may have set it off.
    answers_a_hit = not use.events and any(
        trigger.event in _ALWAYS_NOTICED and not trigger.is_the_owners_call() for trigger in reading.triggers
    )
    if use.hit is None and (
        answers_a_hit or any(isinstance(each, _NEEDS_A_CAUSE) for each in reading.every_effect)
    ):
        raise Refusal(
            f"{ability.name} answers a roll, and none is open to it. To roll it anyway, use /roll die."
        )


def _charge(play: SentinelPlay, reactor: Character, use: Use) -> None:
    """A late reaction is charged to the interval of its trigger."""
    if use.moment.turn not in reactor.reacted:
        spend_reaction(play, reactor, use.moment)
    elif (cost := reading_of(reactor.sheet, use.ability).repeat_cost) and reactor.health is not None:
        _, health = change_health(play.state, reactor, -cost)
        play.fact(f"Reacting again costs {cost}: {health}.", reactor.id)
    else:
        spend_reaction(play, reactor, use.moment)
        notice(play, "extra reaction", reactor)
    notice(play, "reaction", reactor)
