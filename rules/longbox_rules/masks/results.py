"""A roll's result. It stays open, for Team and Influence, until it is taken."""

from longbox_rules.core.events import Tone
from longbox_rules.masks import moves
from longbox_rules.masks.effects import take
from longbox_rules.masks.moves import Pick, described
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay, OpenRoll

HINDRANCE = -2  # from a hero's defence, or from Influence

_BANDS: dict[str, tuple[str, Tone]] = {
    "full": ("full hit", "good"),
    "partial": ("partial hit", "mixed"),
    "miss": ("miss", "bad"),
}
_BLOW_BANDS: dict[str, tuple[str, Tone]] = {
    "full": ("the worst", "bad"),
    "partial": ("shaken", "mixed"),
    "miss": ("unshaken", "good"),
}


def tell_total(play: MasksPlay, roll: OpenRoll) -> None:
    move = roll.rules
    parts = [f"{name} {value:+}" for name, value in roll.bonuses if value or name == move.label]
    if roll.modifier != sum(value for _, value in roll.bonuses):
        parts.append(f"(held to {roll.modifier:+})")
    parts += [f"{name} {value:+}" for name, value in roll.late]
    band, tone = (_BLOW_BANDS if move is moves.BLOW else _BANDS)[roll.band]
    play.fact(roll.result.text, lead=f"{roll.total}: {band}.", tone=tone)
    if parts:
        play.aside(" · ".join([f"dice {sum(roll.faces)}", *parts]))


def hold_open(play: MasksPlay, hero: Character, roll: OpenRoll) -> None:
    play.state.rolls[roll.id] = roll
    tell_total(play, roll)
    _ask_for_the_result(play, hero, roll)
    _block(play, hero, roll)
    for defence in play.state.rolls.values():
        if defence.target == hero.id:
            _block(play, play.state.someone(defence.hero), defence)


def _ask_for_the_result(play: MasksPlay, hero: Character, roll: OpenRoll) -> None:
    result = roll.result
    options = [
        TakeResult(roll=roll.id, actor=hero.id, target=roll.target, pick=pick).option(
            described(pick) if pick else f"Keep the {'miss' if roll.band == 'miss' else 'result'}"
        )
        for pick in result.picks or [()]
    ]
    play.close_prompts(lambda prompt: (prompt.topic, prompt.subject) == ("result", roll.id))
    play.ask(
        "result",
        f"Choose {hero.name}'s result for {roll.move}."
        if result.picks
        else f"Keep {hero.name}'s roll? Until then, it is open.",
        None if result.gm_picks else hero.owner,
        options,
        urgency="choice" if result.picks or result.follows else "offer",
        default=options[0],
        character=hero.id,
        subject=roll.id,
        channel=roll.channel,
    )


def _block(play: MasksPlay, defender: Character, defence: OpenRoll) -> None:
    """A hit in defence against a hero weighs on that hero's open roll for as long as it is a hit."""
    if defence.move != moves.BLOCK.name or defence.target is None:
        return
    roll = play.state.open_roll(play.state.someone(defence.target))
    if (
        roll is None
        or roll.move in (moves.BLOCK.name, moves.BLOW.name)
        or defence.blocks not in (None, roll.id)
    ):
        return
    defence.blocks = roll.id
    penalty = (f"{defender.name} defends", HINDRANCE)
    others = [each for each in roll.late if each != penalty]
    late = others if defence.band == "miss" else [*others, penalty]
    if len(late) != len(roll.late):
        change(play, roll, late=late)


def change(play: MasksPlay, roll: OpenRoll, **changes: list[tuple[str, int]]) -> None:
    hero, band = play.state.someone(roll.hero), roll.band
    for part, value in changes.items():
        setattr(roll, part, value)
    play.fact(f"{hero.name}'s roll is now:", hero.id)
    tell_total(play, roll)
    if roll.band != band:
        _ask_for_the_result(play, hero, roll)
        _block(play, hero, roll)


def close(play: MasksPlay, roll: OpenRoll, *, just_rolled: bool = False) -> None:
    """Make the total final. A choice among the results can still be made afterwards."""
    hero, result = play.state.someone(roll.hero), roll.result
    del play.state.rolls[roll.id]
    play.close_prompts(lambda each: each.subject == roll.id and not (each.topic == "result" and result.picks))
    if result.follows and not just_rolled:
        play.fact(f"{hero.name}'s {roll.total} stands.", hero.id)
    take(play, hero, result.follows, play.state.characters.get(roll.target or 0))


class TakeResult(MasksCommand):
    roll: int
    actor: int
    target: int | None = None
    pick: Pick = ()

    def run(self, play: MasksPlay) -> None:
        hero, roll = play.state.someone(self.actor), play.state.rolls.get(self.roll)
        if self.pick:
            play.title(f"{hero.name}: {described(self.pick)}", hero.id)
        elif roll and not roll.result.follows:
            play.fact(f"{hero.name}'s {roll.total} stands.", hero.id)
        if roll:
            close(play, roll)
        take(play, hero, self.pick, play.state.characters.get(self.target or 0))
