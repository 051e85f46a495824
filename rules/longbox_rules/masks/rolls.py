"""Rolling a move."""

from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks import moves
from longbox_rules.masks.conditions import require_in_scene
from longbox_rules.masks.moves import MOVES, BasicMove, described
from longbox_rules.masks.results import close, hold_open, tell_total
from longbox_rules.masks.sheet import MOST_BONUS
from longbox_rules.masks.spends import could_rise, offer_spends
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay, OpenRoll

CONDITION_PENALTY = -2


class RollMove(MasksCommand):
    move: str | None = None
    actor: Who = None
    target: Who = None
    modifier: int = 0
    say: str | None = None

    def works_anywhere(self) -> bool:
        return self.actor is None

    def run(self, play: MasksPlay) -> None:
        require_range("The modifier", self.modifier, -MOST_BONUS, MOST_BONUS)
        target, aimed = play.state.aim(self.target)
        hero = (
            play.state.character_of(play.user)
            if self.actor is None
            else play.state.own_hero(play, self.actor)
        )
        own = {each.name: each for each in hero.sheet.playbook_moves} if hero else {}
        chosen = find(self.move, [*own, *MOVES], "move") if self.move else moves.PLAIN.name
        written = own.get(chosen)
        move = written.rules() if written else MOVES[chosen]
        if move is moves.ENGAGE and target and target.sheet.gang == "brutes" and not target.lost:
            play.confirm(
                f"{target.name} can't be engaged directly, until something evens the odds.",
                "The odds are even",
            )
        if move is moves.PROVOKE and target and target.is_hero:
            move = moves.GOAD
        if hero:
            require_in_scene(play, hero)
            play.state.just_ended = False
            _check_target(move, hero, target)
            if earlier := play.state.open_roll(hero):
                close(play, earlier)
        roll = OpenRoll(
            id=play.state.new_id(),
            channel=play.channel,
            hero=hero.id if hero else 0,
            move=move.name,
            target=target.id if target else None,
            faces=(play.roll(6), play.roll(6)),
            bonuses=[*(_bonuses(hero, move, target) if hero else ()), ("modifier", self.modifier)],
            own=written,
        )
        if hero and written and written.adds == "conditions":
            roll.bonuses.insert(0, ("conditions", len(hero.sheet.marked)))
        name = hero.name if hero else play.sender.name
        play.narrate(self.say, hero.name if hero else "")
        play.title(f"{name}: {move.name}{aimed}", *(each.id for each in (hero, target) if each))
        play.tell(Rolled(dice=[ShownDie(size=6, face=face) for face in roll.faces]))
        if hero is None:
            _tell_without_a_sheet(play, roll)
            return
        hold_open(play, hero, roll)
        if could_rise(play, hero, roll):
            offer_spends(play, hero, roll)
        elif move is moves.BLOW or (roll.band == "miss" and not roll.late):
            # Nobody should have to press a button to keep a miss that nothing could save.
            close(play, roll, just_rolled=True)


def _check_target(move: BasicMove, hero: Character, target: Character | None) -> None:
    if target is hero:
        raise Refusal(f"{hero.name} can't be the target of their own move. Leave the target out.")
    if move in (moves.BLOCK, moves.GOAD) and not (target and target.is_hero):
        raise Refusal(f"{move.name} needs that hero as its target.")
    if move is moves.REJECT and target and target.id not in hero.influenced_by:
        raise Refusal(f"{target.name} has no Influence over {hero.name} to reject.")


def _bonuses(hero: Character, move: BasicMove, target: Character | None) -> list[tuple[str, int]]:
    """All that the sheet adds. This uses up what was carried forward."""
    if move is moves.BLOW:
        return [("conditions", len(hero.sheet.marked))]
    bonuses: list[tuple[str, int]] = [(move.label, hero.label(move.label))] if move.label else []
    if move.hampered_by and move.hampered_by in hero.sheet.marked:
        bonuses.append((move.hampered_by, CONDITION_PENALTY))
    if target and hero.id in target.influenced_by:
        bonuses.append(("Influence", 1))
    used = [each for each in hero.forward if each.against in (None, target and target.id)]
    hero.forward = [each for each in hero.forward if each not in used]
    return [*bonuses, ("forward", sum(each.value for each in used)), ("ongoing", hero.ongoing)]


def _tell_without_a_sheet(play: MasksPlay, roll: OpenRoll) -> None:
    tell_total(play, roll)
    if roll.result.picks:
        play.fact("; ".join(map(described, roll.result.picks)) + ".", lead="Choose:")
    if told := tuple(effect for effect in roll.result.follows if effect not in ("gm", "invite")):
        play.fact(f"{described(told)}.")
