"""Montage scenes: each hero recovers, aids another, or prepares (pp. 32-33)."""

from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.basic import MONTAGE, carry_out
from longbox_rules.sentinel.actions.mods import declare, spend_on
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.dice.pool import MID
from longbox_rules.sentinel.dice.powers_and_qualities import best_pool
from longbox_rules.sentinel.dice.rolling import announce, roll_action
from longbox_rules.sentinel.model.character import Character, ModTerms, Ref, Rest
from longbox_rules.sentinel.model.record import new_step
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.model.zones import zone_tops
from longbox_rules.sentinel.reactions.openings import close_offers
from longbox_rules.sentinel.twists.owed import owe_twist


def recovered(health: int, maximum: int, zones: int) -> int:
    """Health at the top of the zone that is so many up."""
    yellow, red = zone_tops(maximum)
    tops = sorted({0, red, yellow, maximum})
    current = next(index for index, top in enumerate(tops) if health <= top)
    return tops[min(current + zones, len(tops) - 1)] if zones else health


def begin_montage(play: SentinelPlay, heroes: list[Character]) -> None:
    state, resting = play.state, {hero.id for hero in heroes}
    over = ("until a montage", "next scene")
    state.mods = {
        key: mod
        for key, mod in state.mods.items()
        if not (mod.holder.character in resting and mod.lifetime in over)
    }
    state.alterations = {
        key: each
        for key, each in state.alterations.items()
        if not (each.character in resting and each.lifetime in over)
    }
    play.close_prompts(lambda prompt: prompt.topic == MONTAGE and prompt.character in resting)
    for hero in heroes:
        close_offers(play, hero)
        hero.rest = None if hero.health is None else Rest(health=hero.health)
    for hero in heroes:
        options = _tasks(play, hero, heroes)
        text = f"How does {hero.name} spend the montage?"
        preparing = (each for each in options if each.order.verb == Prepare.verb())
        usual = options[0] if _is_hurt(hero) else next(preparing)
        play.ask(MONTAGE, text, hero.owner, options, default=usual, character=hero.id)


def _is_hurt(hero: Character) -> bool:
    return hero.health != hero.sheet.health


def _tasks(play: SentinelPlay, hero: Character, heroes: list[Character]) -> list[Option]:
    options = []
    if _is_hurt(hero):
        once, twice, full = (
            recovered(hero.health or 0, hero.sheet.health or 0, zones) for zones in (1, 2, 3)
        )
        options.append(Recover(hero=hero.id, zones=1).option(f"Recover to {once}"))
        if twice > once:
            options.append(Recover(hero=hero.id, zones=2).option(f"Recover to {twice}, with a minor twist"))
        if hero.is_out and full > twice:
            options.append(Recover(hero=hero.id, zones=3).option(f"Recover to {full}, with a major twist"))
    hurt = [other for other in heroes if other is not hero and _is_hurt(other)]
    options += [Recover(hero=other.id, helper=hero.id).option(f"Aid {other.name}") for other in hurt]
    body = Ref(hero.id)
    if best_pool(play.state, body, play.channel, play.state.moment(body, play.channel)):
        options.append(Prepare(hero=hero.id).option("Prepare (Boost)"))
    return [*options, Prepare(hero=hero.id, rolls=False).option("Something else")]


class Recover(Move):
    hero: int
    zones: int = 1
    helper: int | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = play.state.characters[self.hero]
        rest, maximum = hero.rest, hero.sheet.health
        if rest is None or maximum is None or hero.retired:
            raise Refusal(f"{hero.name} is no longer resting. Choose something else.")
        helper = play.state.characters[self.helper] if self.helper else None
        announce(
            play, helper or hero, f"{helper.name} aids {hero.name}" if helper else f"{hero.name} recovers"
        )
        # Counted from where the montage began, so that a choice made late gives neither more nor less.
        was, now = (
            recovered(min(rest.health, maximum), maximum, rest.zones + more) for more in (0, self.zones)
        )
        rest.zones += self.zones
        play.fact(f"{hero.name}: {change_health(play.state, hero, now - was)[1]}.", hero.id)
        if self.zones > 1:
            owe_twist(play, Ref(hero.id), "minor" if self.zones == 2 else "major", "a quick recovery")


class Prepare(Move):
    """With the hero's best dice. /roll boost does the same with any others."""

    hero: int
    rolls: bool = True

    def run(self, play: SentinelPlay) -> None:
        state, hero, body = play.state, play.state.characters[self.hero], Ref(self.hero)
        pool = best_pool(state, body, play.channel, state.moment(body, play.channel))
        if not (self.rolls and pool):
            announce(play, hero, f"{hero.name} spends the montage on other things")
            return
        title = f"{hero.name} prepares"
        announce(play, hero, title)
        action = roll_action(play, hero, title, pool, is_pool=True)
        step = new_step(hero, body, "boost", [body])
        step.effect = MID
        step.terms = ModTerms(
            name="Prepared", lifetime="scene" if hero.channel == play.channel else "next scene"
        )
        action.steps = [step]
        spend_on(play, declare(state.mods_on(body, play.channel), None, ["boost"]), [step])
        carry_out(play, action, {})
