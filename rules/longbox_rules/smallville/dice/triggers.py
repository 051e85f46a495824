"""Using a Distinction's trigger or a Special Effect: a benefit, paired with a cost."""

from collections.abc import Callable

from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import named
from longbox_rules.smallville.dice import benefits
from longbox_rules.smallville.dice.points import earn, pay
from longbox_rules.smallville.dice.ready import Ready as Ready
from longbox_rules.smallville.dice.ready import borrowable, find_trigger, unlocked
from longbox_rules.smallville.dice.stress_triggers import change_pool, fits, pool_change
from longbox_rules.smallville.dice.trigger_costs import cost_text, is_affordable, pay_for
from longbox_rules.smallville.sheets.ratings import names_in
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow, Landed
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState, acting, ask, withdraw


def _ready(character: Character, typed: str) -> Ready:
    return find_trigger(typed, unlocked(character), f"usable trigger of {character.name}")


def usable(
    state: SmallvilleState, character: Character, channel: int, wanted: Callable[[Ready], bool]
) -> list[Ready]:
    """Those of the wanted triggers that could be paid for now."""
    return [
        each
        for each in unlocked(character)
        if wanted(each) and is_affordable(state, character, channel, each.trigger)
    ]


def _option(character: Character, ready: Ready, blow: int | None = None, die: str | None = None) -> Option:
    """A Feature's button keeps its Asset's name back."""
    name = ready.name if character.is_lead else ready.trigger.benefit.capitalize()
    label = f"{name}{f' {die}' if die else ''} ({cost_text(ready.trigger, lead=character.is_lead)})"
    return UseTrigger(trigger=ready.name, character=character.id, blow=blow, on=die).option(label)


def rerolls(state: SmallvilleState, roller: Character, channel: int) -> list[Ready]:
    roll = roller.seen_at(channel).roll
    if roll is None or not benefits.rerollable(roller, channel):
        return []
    return usable(
        state,
        roller,
        channel,
        lambda each: each.trigger.benefit == "reroll" and not each.is_spent(roll.fired),
    )


def reroll_options(state: SmallvilleState, roller: Character, channel: int) -> list[Option]:
    return [_option(roller, each) for each in rerolls(state, roller, channel)]


def escape_options(state: SmallvilleState, roller: Character, channel: int) -> list[Option]:
    def wanted(ready: Ready) -> bool:
        return ready.trigger.benefit == "escape" and benefits.can_escape(state, roller, channel, ready)

    return [_option(roller, each) for each in usable(state, roller, channel, wanted)]


def blow_options(state: SmallvilleState, character: Character, blow: Blow) -> list[Option]:
    """What the winner or the victim can do to a Stress pool. A Feature has no use for an Earn."""

    def wanted(ready: Ready) -> bool:
        is_of_use = character.is_lead or ready.trigger.benefit != "earn"
        is_spent = ready.is_spent(blow.fired.get(character.id, []))
        return is_of_use and fits(ready, character, blow) and not is_spent

    return [_option(character, each, blow.id) for each in usable(state, character, blow.channel, wanted)]


def stress_reroll_options(
    state: SmallvilleState, winner: Character, channel: int, landed: Landed
) -> list[Option]:
    return [
        _option(winner, ready, die=label)
        for ready in usable(state, winner, channel, lambda each: each.trigger.benefit == "reroll stress")
        for label in dict.fromkeys(map(benefits.die_label, benefits.stress_dice(landed, ready)))
    ]


class UseTrigger(Move):
    trigger: str
    on: str | None = None  # the dice to reroll, the Stress to recover, what is gained, or a sweep's Drives
    target: str | None = None  # whom it is for, or whom it affects
    effect: str | None = None  # the Special Effect that a Heritage borrows
    say: str | None = None
    actor: str | None = None
    character: int | None = None  # a button's, in place of `actor`
    blow: int | None = None

    def run(self, play: SmallvillePlay) -> None:
        user = play.state.characters[self.character] if self.character else acting(play, self.actor)
        ready = _ready(user, self.trigger)
        targets = list(
            {each.id: each for each in (named(play.state, n) for n in names_in(self.target))}.values()
        )
        play.narrate(self.say, user.name)
        play.title(f"{user.name} uses {ready.asset.name}", user.id)
        if ready.trigger.text:
            play.fact(ready.trigger.text)
        if ready.trigger.benefit == "earn" and not user.is_lead:
            _offer_drawback(play, user, ready)
            return
        pay_for(play, user, ready, targets or play.state.opposing(user, play.channel))
        if ready.trigger.benefit == "borrow":
            self._play(
                play, user, self._borrowed(play, user, ready), targets, self.on if self.effect else None
            )
        else:
            self._play(play, user, ready, targets, self.on)

    def _borrowed(self, play: SmallvillePlay, user: Character, ready: Ready) -> Ready:
        if not (typed := self.effect or self.on):
            raise Refusal("Name an Ability and words of its Special Effect in the on option: Flight catch.")
        effect = find_trigger(typed, borrowable(user, ready), "Special Effect within reach")
        play.fact(effect.trigger.text, lead=f"{effect.name.partition(':')[0]}:")
        return effect

    def _play(
        self, play: SmallvillePlay, user: Character, ready: Ready, targets: list[Character], on: str | None
    ) -> None:
        trigger = ready.trigger
        if on and trigger.benefit not in ("reroll", "reroll stress", "recover", "gain", "sweep"):
            raise Refusal("The on option is only for a Reroll, a Recover, a Gain or a sweep. Leave it out.")
        subject = _subject(user, ready, targets)
        if pool_change(trigger):
            change_pool(play, user, subject, ready, self.blow)
        match trigger.benefit:
            case "reroll":
                benefits.reroll(play, subject, ready, on)
            case "reroll stress":
                benefits.reroll_stress(play, user, ready, on)
            case "recover":
                benefits.recover(play, subject, ready, on)
            case "gain":
                benefits.gain(play, subject, ready, on)
            case "escape":
                benefits.escape(play, user, ready)
            case "sweep":
                benefits.sweep(play, user, ready, targets, on)
        if trigger.benefit == "earn" or trigger.earns:
            earn(play, user)


def _subject(user: Character, ready: Ready, targets: list[Character]) -> Character:
    """Who gets the benefit."""
    if ready.trigger.others and len(targets) > 1:
        raise Refusal("That trigger helps one character at a time. Name one target.")
    if ready.trigger.others and targets:
        return targets[0]
    if user.is_lead and targets not in ([], [user]) and ready.trigger.benefit not in ("story", "sweep"):
        raise Refusal(f"That trigger works only for {user.name}. Leave out the target.")
    return user


def _offer_drawback(play: SmallvillePlay, feature: Character, ready: Ready) -> None:
    """Watchtower has no use for a Plot Point, so a Feature's Earn is for sale to the Leads."""
    withdraw(play, feature, "drawback")
    buy = BuyDrawback(feature=feature.id, trigger=ready.name).option("Buy it (1 Plot Point)")
    text = f"Will a Lead pay to make that happen to {feature.name}?"
    play.fact(text)
    ask(play, feature, "drawback", text, [buy], urgency="offer", open_to_all=True)


class BuyDrawback(Move):
    feature: int
    trigger: str

    def run(self, play: SmallvillePlay) -> None:
        buyer, feature = play.state.character_of(play.user), play.state.characters[self.feature]
        if buyer is None or not buyer.is_lead:
            raise Refusal("A drawback is for a Lead to buy. Leave this button to the players.")
        ready = _ready(feature, self.trigger)
        play.title(f"{buyer.name} buys {feature.name}'s drawback: {ready.asset.name}", buyer.id)
        if ready.trigger.text:
            play.fact(ready.trigger.text, feature.id)
        pay(play, buyer, 1)
        pay_for(play, feature, ready, [])
        if pool_change(ready.trigger):
            change_pool(play, feature, feature, ready, None)
