"""Using an ability as one's action (p. 19), or an environment's twist as its own (p. 158)."""

from dataclasses import replace

from longbox_rules.core.english import listed, possessive
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import as_played, obstacle, reading_of, zones_ahead
from longbox_rules.sentinel.abilities.bans import confirm_duties, require_allowed
from longbox_rules.sentinel.abilities.checks import confirm_traits, confirm_worth_it
from longbox_rules.sentinel.abilities.on_sheet import OUT_ABILITY, twist_as_ability
from longbox_rules.sentinel.abilities.playing import play_remaining_effects
from longbox_rules.sentinel.abilities.uses import ability_pool, begin, new_use
from longbox_rules.sentinel.actions.basic import (
    TurnMove,
    move_on_from_last_action,
    offer_penalty_moves_and_reactions,
)
from longbox_rules.sentinel.actions.overcome import goal_of
from longbox_rules.sentinel.characters.lookup import known, names_of
from longbox_rules.sentinel.characters.targets import actors, targets, terms
from longbox_rules.sentinel.dice.pool import parse_pool
from longbox_rules.sentinel.dice.powers_and_qualities import Sort, Trait, traits
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import slots_of
from longbox_rules.sentinel.effects.node import restored, stored
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import require_room_for
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.effects.turns.granted import ActAgain
from longbox_rules.sentinel.effects.turns.late_pool import with_a_late_pool
from longbox_rules.sentinel.effects.turns.limits import Requires
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.damage_types import typed_damage_type
from longbox_rules.sentinel.model.record import Use
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.reactions.openings import reactions_of
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.reader import Reading
from longbox_rules.sentinel.scenes.challenges import known_challenges
from longbox_rules.sentinel.turns.order import close_turn, open_turn
from longbox_rules.sentinel.twists.environment import available_twist, use_up
from longbox_rules.sentinel.twists.owed import owe_twist


class UseAbility(TurnMove):
    ability: str
    choice: str | None = None  # answers, in advance, to what the text leaves open
    dice: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state, body = play.state, actors(play, self.actor)[0]
        actor = state.characters[body.character]
        ability = self._ability(actor)
        if ability.name in reactions_of(actor):
            React(**self.model_dump(include=set(React.model_fields))).run(play)
            return
        acting, damage_type = open_turn(play, actor, self.next), typed_damage_type(self.damage_type)
        moment, reading = state.moment(body, play.channel), reading_of(actor.sheet, ability)
        use = new_use(actor, body, moment, ability, self.bonuses)
        self._check(play, actor, use, reading)
        self._aim(play, use, reading)
        wanted = (reading.trait, self.power or "", self.quality or "")
        late = None if self.dice else with_a_late_pool(restored(use.remaining), wanted)
        use.remaining = list(map(stored, late)) if late else use.remaining
        use.next, pool = acting.next, [] if late else self._pool(play, actor, use, reading)
        if not (self.dice or late):
            confirm_traits(play, use, pool, has_stand_in=bool(self.power))
        confirm_worth_it(play, use, pool)
        if acting.in_turn:
            confirm_duties(play, body, [act.action for act in reading.acts], use.named)
        title = f"{state.public_label(body)}: {'an ability' if actor.hidden else ability.name}"
        aim = names_of(state, use.named) or (use.goal.text if use.goal else "")
        announce(play, actor, f"{title} → {aim}" if aim else title, self.say, is_turn=True)
        move_on_from_last_action(play, actor)
        action = begin(play, use, pool)
        action.damage_type = damage_type
        play_remaining_effects(play, action)
        offer_penalty_moves_and_reactions(play, action)
        if zones_ahead(actor, moment, ability):
            owe_twist(play, body, "minor", f"reaching for a {ability.zone.title()} ability", action)
        if not (use.acts_again or ActAgain() in reading.effects):
            close_turn(play, replace(acting, next=use.next), [body])
        elif use.next:
            play.aside("Name who is next with that action.")

    def _ability(self, actor: Character) -> Ability:
        own = [*as_played(actor.sheet), *map(twist_as_ability, actor.sheet.twists)]
        if actor.kind == "extra":
            raise Refusal("Whose ability? Name them in the as option, or bring a hero in with /hero import.")
        if not own:
            where = "/hero edit or /hero import" if actor.kind == "hero" else "/foe edit"
            raise Refusal(f"{actor.name} has no abilities on a sheet yet. Add them with {where}.")
        typed = OUT_ABILITY if self.ability.strip().lower() == "out" else self.ability
        return find(typed, own, f"ability of {possessive(actor.name)}", lambda each: each.name)

    @staticmethod
    def _check(play: SentinelPlay, actor: Character, use: Use, reading: Reading) -> None:
        ability = use.ability
        if ability.type == "I" and not reading.by_hand:
            raise Refusal(f"{ability.name} is always on, and I apply it by myself. Choose an action.")
        if why := obstacle(play.state, actor, play.channel, use.moment, ability):
            raise Refusal(f"{ability.name} can't be used: {why}.")
        scope = Scope.of(play, use)
        scope.assumes_the_story = True
        for requirement in reading.find(Requires):
            if not requirement.condition.holds(scope):
                raise Refusal(f"{ability.name} can be used {requirement.words()}. Choose something else.")
        # A mode's bans must not keep its hero from leaving it.
        for effect in () if reading.find(ChangeForm) else reading.effects:
            if isinstance(effect, Act):
                require_allowed(play, use.body, effect.action)
        if actor.sheet.twists and ability not in actor.sheet.abilities:
            use_up(play, available_twist(play, actor, ability.name))

    def _aim(self, play: SentinelPlay, use: Use, reading: Reading) -> None:
        slots, typed = slots_of(Scope.of(play, use), reading.effects), self.target or ""
        if any(act.action == "overcome" for act in reading.acts):
            # What is to be Overcome comes first; anyone named after it is for the other effects.
            names = [each.name for each in known(play)] + [each.name for each in known_challenges(play)]
            goal, *rest = (list(terms(typed[:2000], names)) or [""]) if slots else [typed]
            use.goal, typed = goal_of(play, use.body, goal), ", ".join(rest)
        use.named = targets(play, typed, use.body, only_known=self.only_known)
        use.wishes = list(terms((self.choice or "")[:2000], []))
        use.wishes += [
            each
            for each in (self.power, self.quality)
            if each and not reading.rolls_pool and not reading.trait
        ]
        if not reading.by_hand:
            require_room_for(play.state, use.body, slots, use.named, use.ability.name)

    def _pool(self, play: SentinelPlay, actor: Character, use: Use, reading: Reading) -> list[Trait]:
        if self.dice:
            typed = parse_pool(self.dice)
            if typed.modifier:
                raise Refusal(
                    "An ability takes no modifier. Put it on with /mod add, and name it in bonuses."
                )
            return [Trait("", size) for size in typed.sizes]
        blanks: dict[str, tuple[Sort, str | None]] = {
            "power": ("powers", self.power),
            "quality": ("qualities", self.quality),
        }
        wanted = [
            each
            for word, each in blanks.items()
            if reading.trait.startswith("[") and word in reading.trait.lower()
        ]
        names = [name for sort, _ in wanted for name in traits(actor, use.moment, sort)]
        if names and not any(given for _, given in wanted):
            raise Refusal(
                f"{use.ability.name} leaves its {reading.trait} open. Give one: {listed(names, 'or')}."
            )
        return ability_pool(play.state, use.body, play.channel, use.moment, reading, self.power, self.quality)


class SpringEnvironmentTwist(UseAbility):
    def run(self, play: SentinelPlay) -> None:
        play.require_gm("use the environment's twists")
        environment = play.state.environment(play.channel)
        if environment is None:
            raise Refusal("There is no environment here. Add one with /foe add.")
        self.actor = environment.name
        super().run(play)
