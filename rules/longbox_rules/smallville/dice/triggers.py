"""Distinctions' triggers and Special Effects: a benefit, paired with a cost."""

from collections import Counter
from dataclasses import dataclass

from longbox_rules.core.english import listed
from longbox_rules.core.names import find
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.points import can_pay, earn, pay
from longbox_rules.smallville.dice.pool import stress_of
from longbox_rules.smallville.dice.rolling import tell_total, throw
from longbox_rules.smallville.dice.stress import decreased, increased, stress_text
from longbox_rules.smallville.dice.trouble import (
    FEWEST_DICE,
    MOST_DICE,
    add_trouble,
    offer_complications,
    take_trouble,
)
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.sheets.sheet import Asset, Benefit, Stress, Trigger
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow, Die
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState, acting, ask, withdraw


@dataclass(frozen=True)
class Ready:
    """A trigger that its Asset's rating has unlocked."""

    name: str
    asset: Asset
    trigger: Trigger

    def covers(self, stress: Stress) -> bool:
        return not self.trigger.stresses or stress in self.trigger.stresses

    def suits(self, blow: Blow) -> bool:
        return any(map(self.covers, [blow.stress] if blow.stress else blow.allowed))


def unlocked(character: Character) -> list[Ready]:
    found = []
    for asset in character.sheet.assets:
        seen: Counter[str] = Counter()
        for trigger in asset.triggers:
            seen[trigger.benefit] += 1
            number = f" {seen[trigger.benefit]}" if seen[trigger.benefit] > 1 else ""
            if trigger.unlocks <= asset.die and asset.name not in character.shut_down:
                found.append(Ready(f"{asset.name}: {trigger.benefit}{number}", asset, trigger))
    return found


def _ready(character: Character, typed: str) -> Ready:
    return find(typed, unlocked(character), f"usable trigger of {character.name}", lambda each: each.name)


def cost_text(trigger: Trigger, *, lead: bool = True) -> str:
    return {
        "spend": "1 Plot Point",
        "add": f"a d{trigger.die} {'to' if lead else 'from'} Trouble",
        "give": f"a d{trigger.die} to the opposition",
        "choose": "a bad choice",
        "shutdown": "shuts it down",
    }[trigger.cost]


def trigger_options(
    state: SmallvilleState, character: Character, channel: int, benefit: Benefit, blow: Blow | None = None
) -> list[Option]:
    """A button for each such trigger that could be paid for now. A Feature's keeps its Asset's name back."""
    return [
        UseTrigger(trigger=each.name, character=character.id, blow=blow.id if blow else None).option(
            f"{each.name if character.is_lead else benefit.capitalize()} "
            f"({cost_text(each.trigger, lead=character.is_lead)})"
        )
        for each in unlocked(character)
        if each.trigger.benefit == benefit
        and (blow is None or (each.suits(blow) and each.name not in blow.fired.get(character.id, [])))
        and _affordable(state, character, channel, each.trigger)
    ]


def _affordable(state: SmallvilleState, character: Character, channel: int, trigger: Trigger) -> bool:
    if trigger.cost == "add":
        if character.is_lead:
            return len(state.trouble) < MOST_DICE
        return len(state.trouble) > FEWEST_DICE and max(state.trouble) >= trigger.die
    if trigger.cost == "give":
        return bool(state.opponent_of(character, channel) or state.test_of(character, channel))
    return trigger.cost != "spend" or can_pay(character, channel)


def rerollable(character: Character, channel: int) -> list[Die]:
    """Most promising first. A roll that has already won its round stands."""
    roll = character.seen_at(channel).roll
    if roll is None or roll.status == "closed" or (roll.purpose, roll.status) == ("reaction", "open"):
        return []
    dice = (die for die in roll.dice if die.face > 1 and not die.rerolled)
    return sorted(dice, key=lambda die: 2 * die.face - die.size)


def die_label(die: Die) -> str:
    return f"{die.name} d{die.size} showing {die.face}".strip()


class UseTrigger(Move):
    trigger: str
    on: str | None = None  # the die to reroll, or the Stress to recover
    say: str | None = None
    actor: str | None = None
    character: int | None = None  # a button's, in place of `actor`
    blow: int | None = None

    def run(self, play: SmallvillePlay) -> None:
        user = play.state.characters[self.character] if self.character else acting(play, self.actor)
        ready = _ready(user, self.trigger)
        benefit = ready.trigger.benefit
        if self.on and benefit not in ("reroll", "recover"):
            raise Refusal("The on option is only for a Reroll or a Recover. Leave it out.")
        blow = self._blow(play, user, ready) if benefit in ("increase", "decrease") else None
        die = self._die(user, play.channel) if benefit == "reroll" else None
        play.narrate(self.say, user.name)
        play.title(f"{user.name} uses {ready.asset.name}", user.id)
        if ready.trigger.text:
            play.fact(ready.trigger.text)
        if benefit == "earn" and not user.is_lead:
            _offer_drawback(play, user, ready)
            return
        _pay_for(play, user, ready, blow)
        if blow:
            _change_blow(play, user, ready, blow)
        elif die:
            _reroll(play, user, die)
        elif benefit == "recover":
            self._recover(play, user, ready)
        elif benefit == "earn":
            earn(play, user)

    def _blow(self, play: SmallvillePlay, user: Character, ready: Ready) -> Blow:
        up = ready.trigger.benefit == "increase"
        for blow in play.state.blows_in(play.channel):
            side = blow.winner if up else blow.victim
            fits = ready.suits(blow) and (up or (blow.pool and blow.stress))
            if side == user.id and self.blow in (None, blow.id) and fits:
                if ready.name in blow.fired.get(user.id, []):
                    raise Refusal(f"{ready.asset.name} has already changed this Stress pool.")
                return blow
        kinds = f"{listed(ready.trigger.stresses, 'or')} " if ready.trigger.stresses else ""
        raise Refusal(
            f"No {kinds}Stress is about to be rolled {'by' if up else 'against'} {user.name}. "
            "I offer this trigger when it is."
        )

    def _die(self, user: Character, channel: int) -> Die:
        dice = rerollable(user, channel)
        if not dice:
            raise Refusal(
                f"{user.name} has no die to reroll: never a 1, never twice, nor once a roll stands."
            )
        return find(self.on, dice, "die to reroll", die_label) if self.on else dice[0]

    def _recover(self, play: SmallvillePlay, user: Character, ready: Ready) -> None:
        kinds = [kind for kind, _ in user.stresses if ready.covers(kind)]
        if not kinds:
            raise Refusal(f"{user.name} has no Stress that {ready.asset.name} can recover.")
        kind = stress_of(user, self.on)[0] if self.on else kinds[0]
        if kind not in kinds or (len(kinds) > 1 and not self.on):
            raise Refusal(f"Say which Stress in the on option: {listed(kinds, 'or')}.")
        if user.stress[kind] < ready.asset.die:
            del user.stress[kind]
        else:
            user.step_stress_back(kind)
        play.fact(f"Stress now: {stress_text(user) or 'none'}.", tone="good")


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
        if ready.trigger.cost != "spend":  # which the buyer has just done
            _pay_for(play, feature, ready, None)


def _change_blow(play: SmallvillePlay, user: Character, ready: Ready, blow: Blow) -> None:
    up = ready.trigger.benefit == "increase"
    blow.pool = increased(blow.pool) if up else decreased(blow.pool)
    if up:
        blow.allowed = [kind for kind in blow.allowed if ready.covers(kind)]
    # Special Effects stack for as long as they are paid for; a Distinction's trigger counts once.
    if ready.asset.kind == "distinction":
        blow.fired.setdefault(user.id, []).append(ready.name)
    play.fact(f"The Stress pool is now {pool_text(blow.pool)}.")
    play.close_prompts(lambda each: each.topic == "stress" and each.subject == blow.id)


def _reroll(play: SmallvillePlay, user: Character, die: Die) -> None:
    [new] = throw(play, [(die.name, die.size)])
    die.face, die.rerolled = new.face, True
    opponent = play.state.opponent_of(user, play.channel)
    offer_complications(play, [new], user, [opponent] if opponent else [])
    if roll := user.at(play.channel).roll:
        tell_total(play, roll)
    withdraw(play, user, "short", "add")


def _pay_for(play: SmallvillePlay, user: Character, ready: Ready, blow: Blow | None) -> None:
    state, trigger = play.state, ready.trigger
    opponent = state.opponent_of(user, play.channel)
    if trigger.cost == "spend":
        if blow and blow.winner:
            opponent = state.characters[blow.victim if blow.winner == user.id else blow.winner]
        pay(play, user, 1, None if user.is_lead else opponent)
    elif trigger.cost == "add" and user.is_lead:
        add_trouble(play, trigger.die)
    elif trigger.cost == "add":
        take_trouble(play, next((size for size in state.trouble if size >= trigger.die), trigger.die))
    elif trigger.cost == "give":
        _give(play, user, opponent, trigger.die)
    elif trigger.cost == "shutdown":
        user.shut_down.append(ready.asset.name)
        play.fact(f"{ready.asset.name} is shut down.")


def _give(play: SmallvillePlay, user: Character, opponent: Character | None, size: int) -> None:
    if opponent:
        opponent.at(play.channel).gifts.append(size)
        play.fact(f"{opponent.name}'s next roll gains a d{size}.", opponent.id)
    elif test := play.state.test_of(user, play.channel):
        test.given.setdefault(user.id, []).extend(throw(play, [("Given", size)], complications=False))
        play.fact(f"The mark for {user.name} is {test.mark_for(user.id)}.")
    else:
        raise Refusal("That trigger gives the opposition a die, so it needs a Test or Contest under way.")
