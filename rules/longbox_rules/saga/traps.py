"""The Doom Clock: a deathtrap that races a hero's escape, one flipped card at a time."""

from longbox_rules.core.names import clean_name
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.saga.actions import LEVEL, Attempt, read_difficulty
from longbox_rules.saga.deck import DISCARDS
from longbox_rules.saga.hands import draw
from longbox_rules.saga.results import Outcome
from longbox_rules.saga.state import Move, SagaPlay, Trap
from longbox_rules.saga.wounds import drop

LAST_DITCH_LEVELS = 3


class StartTrap(Move):
    name: str
    hero: str
    escapes: int = 3
    ticks: int | None = None
    difficulty: str = "average"
    say: str | None = None

    def run(self, play: SagaPlay) -> None:
        state = play.state
        play.require_gm("set a deathtrap")
        if not state.is_marvel:
            raise Refusal("A Doom Clock runs on auras, which I know only for the Marvel deck.")
        if play.channel in state.traps:
            raise Refusal("A Doom Clock is already running here. Use a thread, or /saga trap end.")
        hero, escapes = state.own_hero(play, self.hero), require_range("Escape actions", self.escapes, 2, 5)
        ticks = escapes if self.ticks is None else self.ticks
        state.traps[play.channel] = trap = Trap(
            id=state.new_id(),
            name=clean_name(self.name),
            hero=hero.id,
            difficulty=read_difficulty(self.difficulty),
            escapes_needed=escapes,
            ticks_allowed=require_range("The trap's count", ticks, escapes, 2 * escapes),
        )
        play.narrate(self.say)
        play.title(f"{hero.name} is in a deathtrap", hero.id)
        play.fact(str(trap))


def _trap(play: SagaPlay) -> Trap:
    if play.channel not in play.state.traps:
        raise Refusal("No Doom Clock is running here. /saga trap start sets one.")
    return play.state.traps[play.channel]


def end_trap(play: SagaPlay, trap: Trap) -> None:
    play.state.traps = {channel: each for channel, each in play.state.traps.items() if each.id != trap.id}
    play.close_prompts(lambda prompt: prompt.subject == trap.id)
    if attempt := play.state.actions.get(trap.action or 0):
        drop(play, attempt)


def keep_ticking(play: SagaPlay) -> None:
    """A trap always waits on someone: the Narrator's next card, unless the hero has something to do."""
    for channel, trap in list(play.state.traps.items()):
        waiting = any(prompt.subject == trap.id for prompt in play.state.prompts.values())
        if waiting or trap.action in play.state.actions:
            continue
        if trap.ticks == trap.ticks_allowed:
            play.fact(f"{trap.name} springs.", trap.hero, lead="Too late.", tone="bad")
            end_trap(play, trap)
            continue
        flip = FlipForTrap().option("Flip a card")
        text = f"Flip the next card for {trap.name}."
        play.ask("trap", text, None, [flip], default=flip, subject=trap.id, channel=channel)


class FlipForTrap(Move):
    def run(self, play: SagaPlay) -> None:
        trap = _trap(play)
        hero, card = play.state.someone(trap.hero), draw(play, DISCARDS)
        trap.ticks += card.aura == "negative"
        last = trap.ticks == trap.ticks_allowed
        trap.chance = bool(hero.hand_size) and (last or card.aura == "positive")
        play.title(str(trap), hero.id)
        meaning = {"positive": "A chance to escape!", "negative": "The trap ticks on."}.get(card.aura or "")
        play.fact(f"The {card} is {card.aura}. {meaning or 'Nothing happens.'}")
        if trap.chance:
            skip = LetChanceGo().option("Let it go")
            tries = [Escape(actor=hero.id, ability=name).option(name) for name in hero.sheet.abilities]
            attempt = "One last try" if last else "An attempt"
            text = f"{attempt} for {hero.name}, at difficulty {_difficulty(trap)}."
            details = {"urgency": "turn", "default": skip, "character": hero.id, "subject": trap.id}
            play.ask("escape", text, hero.owner, [*tries, skip], **details)


def _difficulty(trap: Trap) -> int:
    return trap.difficulty + LAST_DITCH_LEVELS * LEVEL * (trap.ticks == trap.ticks_allowed)


class LetChanceGo(Move):
    def run(self, play: SagaPlay) -> None:
        trap = _trap(play)
        trap.chance = False
        play.fact(f"{play.state.someone(trap.hero).name} lets the chance go by.", trap.hero)


class Escape(Attempt):
    ability: str

    def run(self, play: SagaPlay) -> None:
        trap = _trap(play)
        hero = play.state.someone(trap.hero)
        play.require_control(hero.owner, hero.name)
        if not trap.chance:
            raise Refusal("An attempt needs a positive card. The Narrator flips the next.")
        play.close_prompts(lambda prompt: prompt.subject == trap.id)
        trap.chance, (trait, _) = False, hero.trait(self.ability)
        title, then = f"{hero.name} works against {trap.name}", Loosened(trap=trap.id)
        self.announce(play, hero, title)
        trap.action = self.declare(play, hero, title, trait, _difficulty(trap), then=then).id


class Loosened(Outcome):
    trap: int

    def run(self, play: SagaPlay) -> None:
        trap = next((each for each in play.state.traps.values() if each.id == self.trap), None)
        if trap and self.success:
            trap.escapes += 1
            if trap.escapes == trap.escapes_needed or trap.ticks == trap.ticks_allowed:
                play.fact(f"{play.state.someone(trap.hero).name} is out of {trap.name}.", lead="Free!")
                end_trap(play, trap)
            else:
                play.fact(str(trap))


class EndTrap(Move):
    def run(self, play: SagaPlay) -> None:
        play.require_gm("end a deathtrap")
        trap = _trap(play)
        play.fact(f"The Doom Clock for {trap.name} is stopped.")
        end_trap(play, trap)
