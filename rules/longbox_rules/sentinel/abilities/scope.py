"""What an ability's words refer to while it is being played: `that target`, `your Min die`, `if you do`."""

from dataclasses import replace
from functools import cached_property

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.core.names import fold, lookup
from longbox_rules.sentinel.abilities.aiming import (
    Slot,
    allows,
    candidates,
    is_in_doubt,
    share_of,
    slots_of,
    ways_to_aim,
)
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.circumstances import Standpoint, all_hold
from longbox_rules.sentinel.abilities.decisions import decide
from longbox_rules.sentinel.character import Ref
from longbox_rules.sentinel.outcomes import Band
from longbox_rules.sentinel.pool import UNTRAINED, effect_value
from longbox_rules.sentinel.reader.account import amount_words, effect_words, option_words
from longbox_rules.sentinel.reader.effects import Amount, AnyEffect, Condition
from longbox_rules.sentinel.record import WHOLE_ROLL, Action, Mark, Premise, Step
from longbox_rules.sentinel.state import SentinelPlay
from longbox_rules.sentinel.traits import Trait, status, traits
from longbox_rules.sentinel.turns import legal_next

DECLINE = "No thanks"

_PREMISES: dict[str, Premise] = {
    "doubles": "doubles",
    "pair": "the dice",
    "succeeded": "the dice",
    "dealt": "the damage",
    "dealt damage": "who was hurt",
    "target damaged": "who was hurt",
    "target survived": "the damage",
    "target changed zone": "the damage",
}


class Scope:
    def __init__(self, play: SentinelPlay, action: Action) -> None:
        assert action.use
        self.play, self.state, self.action, self.use = play, play.state, action, action.use
        self.actor = play.state.characters[action.actor]
        self.reading = reading_of(self.actor.sheet, self.use.ability)
        self.view = Standpoint(play.state, play.channel, self.use.body)

    @property
    def effect(self) -> AnyEffect:
        return self.reading.effects[self.use.played]

    def topic(self, what: str) -> str:
        return f"{what} {self.use.played}"

    def go_by(self, premise: Premise | None) -> None:
        if premise:
            self.use.premises[premise] = self.action.premise(premise)

    # What set off a reaction.

    @cached_property
    def cause(self) -> Action | None:
        return self.state.actions.get(self.use.hit.action) if self.use.hit else None

    @property
    def blow(self) -> Step | None:
        hit = self.use.hit
        return self.cause.steps[hit.step] if hit and self.cause and hit.step != WHOLE_ROLL else None

    @property
    def wound(self) -> Mark | None:
        hit = self.use.hit
        return self.blow.marks[hit.mark] if hit and self.blow and self.blow.marks else None

    # Conditions.

    def holds(self, conditions: tuple[Condition, ...], target: Ref | None = None) -> bool:
        return all_hold(conditions, lambda condition: self._test(condition, target))

    def _test(self, condition: Condition, target: Ref | None) -> bool:
        use, action = self.use, self.action
        self.go_by(_PREMISES.get(condition.test))
        match condition.test:
            case "option":
                return self._option(condition.choice) == condition.option
            case "doubles":
                return action.doubles
            case "succeeded":
                overcomes = (step for step in action.steps if step.kind == "overcome")
                return any(Band.of(action.total_of(step)) >= Band.MINOR_TWIST for step in overcomes)
            case "negated":
                return self.wound is not None and self.wound.amount == 0
            case "hero is next":
                return bool(self.next_hero())
            case "target changed zone":
                return any(mark.changed_zone and mark.target == target for mark in self.marks("attack"))
            case "dealt damage":
                return any(mark.amount for mark in self.marks("attack"))
            case "target damaged":
                return any(mark.amount and mark.target == target for mark in self.marks("attack"))
            case "target was yours":
                return target in use.fought_before
        return self.view.test(condition, target)

    def _option(self, choice: int) -> int:
        options = range(self.reading.choices[choice].options)
        ways = {option_words(self.reading, choice, option)[:100]: option for option in options}
        numbered = {
            name: label
            for label, option in ways.items()
            for name in (f"{option + 1}", f"option {option + 1}")
        }
        self.use.wishes = [
            numbered.get(fold(wish), wish) if len(options) > 1 else wish for wish in self.use.wishes
        ]
        if len(options) == 1:
            return decide(self.use, f"option {choice}", "Do you want to?", {DECLINE: -1, **ways})
        return decide(self.use, f"option {choice}", "Which?", ways)

    def marks(self, *kinds: str) -> list[Mark]:
        return [mark for step in self.action.steps if step.kind in kinds for mark in step.marks]

    # Targets.

    def next_hero(self) -> list[Ref]:
        scene = self.state.scenes.get(self.play.channel)
        keys = [self.use.next] if self.use.next else list(legal_next(self.state, scene)) if scene else []
        ways = {
            hero.name: [Ref(hero.id)]
            for hero in self.state.team
            if hero.id in keys and hero is not self.actor
        }
        ways |= {} if ways and self.use.next else {"No hero": []}
        chosen = decide(self.use, "next", "Which hero goes next?", ways)
        self.use.next = chosen[0].character if chosen else self.use.next
        return chosen

    def aim(self, slot: Slot) -> list[Ref]:
        """Settled once for each effect, since a later question may bring it round again."""
        use = self.use
        if use.played not in use.aims:
            use.aims[use.played] = aimed = self._aim(slot) + [use.body] * (
                slot.target.with_self and slot.target.who == "same"
            )
            if slot.takes_names and (slot.harms or aimed != [use.body] or not use.those):
                use.those = aimed
                use.earlier += aimed
        return [body for body in use.aims[use.played] if body.character in self.state.characters]

    def _aim(self, slot: Slot) -> list[Ref]:
        use, target = self.use, slot.target
        match target.who:
            case "self":
                return [use.body]
            case "same":
                self.go_by("who was hurt" if target.damaged else None)
                hurt = {mark.target for mark in self.marks("attack", "damage") if mark.amount}
                if target.damaged:
                    return [body for body in use.those if body in hurt and allows(self.view, target, body)]
                return list(use.those)
            case "actor" if use.by:
                return [use.by]
            case "object" if self.blow and self.wound:
                return [self.wound.target] if target.most else [mark.target for mark in self.blow.marks]
            case "next":
                return self.next_hero()
            case "named" if named := lookup(target.name, self.view.present(), lambda each: each.name):
                return named.bodies
        return self._named(slot) or self._unnamed(slot)

    def _named(self, slot: Slot) -> list[Ref]:
        use, target = self.use, slot.target
        if target.who == "all" and not target.nearby:
            return []
        named = [
            body
            for body in use.named
            if not (target.other and body in use.earlier) and (target.who != "among" or body in use.those)
        ]
        share = share_of(self.view, slot, named, slots_of(self.reading.effects[use.played + 1 :]))
        for body in share:
            use.named.remove(body)
        return list(
            dict.fromkeys(share + [use.body] * (bool(share) and target.who == "all" and target.with_self))
        )

    def _unnamed(self, slot: Slot) -> list[Ref]:
        use, target = self.use, slot.target
        if target.who == "open" and slot.harms is False:
            defends = (
                self.effect.action == "defend" and self.wound and self.blow and self.blow.kind != "hinder"
            )
            return [self.wound.target] if defends and self.wound else [use.body]
        if target.who == "open" and slot.harms:
            harmed = [mark.target for mark in self.marks("attack", "hinder") if mark.target != use.body]
            if harmed or (use.by and use.by != use.body):
                return list(dict.fromkeys(harmed)) or [use.by or use.body]
        among = use.those if target.who == "among" else candidates(self.view, slot)
        among = [body for body in among if not (target.other and body in use.earlier)]
        if target.who == "all" and not is_in_doubt(self.view, slot, among):
            return among
        ways = ways_to_aim(self.view, slot, among)
        words = effect_words(replace(self.effect, when=())).partition(" [")[0]
        return decide(use, self.topic("aim"), f"{words[0].upper()}{words[1:]}: whom?", ways)

    # Amounts.

    def value(self, amount: Amount) -> int:
        use, wound = self.use, self.wound
        self.go_by(_PREMISES.get(amount.source))
        match amount.source:
            case "pool":
                return effect_value(self.action.dice, amount.dice if self.action.is_pool else ("mid",))
            case "single":
                return self.single_die(amount).face
            case "trigger":
                return effect_value(self.cause.dice, amount.dice) if self.cause else 0
            case "damage":
                return use.damage
            case "pair":
                return effect_value(
                    self.action.dice, ("mid",)
                )  # of three dice, the middle one is in any pair
            case "blow":
                return max(self.blow.total or 0, 0) if self.blow else 0
            case "dealt":
                return sum(mark.amount or 0 for mark in self.marks("attack"))
            case "prevented":
                return use.damage - (wound.amount or 0) if wound else 0
            case "save":
                return max(
                    (mark.save + mark.save_bonus for mark in self.marks("attack") if mark.save), default=0
                )
            case "removed":
                return use.removed
            case "targets":
                return len({mark.target for mark in self.marks("attack", "hinder")} or set(use.those))
        return self.view.count(amount)

    def name_of(self, amount: Amount) -> str:
        return (
            ""
            if amount.source == "number"
            else amount_words(amount).removeprefix("the ").removeprefix("your ")
        )

    def single_die(self, amount: Amount) -> ShownDie:
        """Rolled when it is first needed, and only once."""
        if self.use.single is None:
            name, size = self._die_meant(amount.die)
            self.use.single = ShownDie(
                size=size, face=self.play.roll(size), name="" if self.actor.hidden else name
            )
            self.play.tell(Rolled(dice=[self.use.single.model_copy()]))
            self.action.dice = self.action.dice or [self.use.single.model_copy()]
        return self.use.single

    def _die_meant(self, die: str) -> Trait:
        actor, moment = self.actor, self.use.moment
        powers, qualities = traits(actor, moment, "powers"), traits(actor, moment, "qualities")
        if name := next((name for name in powers | qualities if fold(name) == fold(die)), None):
            return Trait(name, (powers | qualities)[name])
        if die[:1] == "d" and die[1:].isdecimal():
            return Trait("", int(die[1:]))
        if die == "minion" and self.wound:
            return Trait("The minion's", self.wound.die_before)
        if die in ("status", "green", "yellow", "red"):
            then = moment if die == "status" else moment.model_copy(update={"zone": die})
            if found := status(self.state, actor, self.play.channel, then):
                return found
        if actor.rolls_one_die:
            return Trait("", actor.dice.get(self.use.body.number) or UNTRAINED)
        if die != "own" and not die.startswith("["):
            return Trait(f"{die} (not available)", UNTRAINED)
        sorts = [dice for word, dice in (("power", powers), ("quality", qualities)) if word in die.lower()]
        own = {name: size for dice in sorts or [powers, qualities] for name, size in dice.items()}
        ways = {name: Trait(name, size) for name, size in sorted(own.items(), key=lambda each: -each[1])}
        return decide(self.use, "die", "Which die?", ways or {"None": Trait("No trait", UNTRAINED)})
