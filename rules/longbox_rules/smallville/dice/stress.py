"""Stress: winning it, rolling it, and being Stressed Out."""

from collections.abc import Sequence

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor
from longbox_rules.smallville.dice.endings import drop_out
from longbox_rules.smallville.dice.points import earn
from longbox_rules.smallville.dice.rolling import throw
from longbox_rules.smallville.sheets.ratings import LARGEST, SMALLEST, rating, stepped
from longbox_rules.smallville.sheets.sheet import STRESSES, Stress
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow, Landed
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, ask, withdraw


def strike(
    play: SmallvillePlay,
    winner: Character | None,
    victim: Character,
    pool: list[int],
    stress: Stress | None,
    *,
    rout: bool = False,
    hit_limit: bool = False,
    allowed: Sequence[Stress] = STRESSES,
) -> None:
    key = play.state.new_id()
    promised = [each for each in victim.seen_at(play.channel).promised if not each.as_winner]
    promised += [each for each in winner.seen_at(play.channel).promised if each.as_winner] if winner else []
    play.state.blows[key] = Blow(
        id=key,
        channel=play.channel,
        winner=winner.id if winner else None,
        victim=victim.id,
        pool=sorted(pool),
        stress=stress,
        allowed=list(allowed),
        rout=rout,
        hit_limit=hit_limit,
        promised=promised,
    )


def increased(pool: list[int]) -> list[int]:
    if not pool or min(pool) == LARGEST:
        return [SMALLEST, *pool]
    smallest, *rest = sorted(pool)
    return sorted([stepped(smallest, 1), *rest])


def decreased(pool: list[int]) -> list[int]:
    *rest, largest = sorted(pool)
    return rest if largest == SMALLEST else sorted([*rest, stepped(largest, -1)])


def land(play: SmallvillePlay, blow: Blow, stress: Stress) -> None:
    """Roll the Stress pool. The size of the die that shows most is the rating."""
    del play.state.blows[blow.id]
    victim = play.state.characters[blow.victim]
    had = victim.stress.get(stress, 0)
    if dice := throw(play, [("Stress", size) for size in blow.pool], complications=False):
        landed = Landed(winner=blow.winner, stress=stress, had=had, dice=dice, hit_limit=blow.hit_limit)
        victim.at(play.channel).landed = landed
        play.close_prompts(lambda each: (each.topic, each.subject) == ("landed", victim.id))
        rate_stress(play, victim, landed)
    else:
        play.fact(f"The Stress pool is empty, so {victim.name} takes none.", victim.id)
    if victim.at(play.channel).out:
        return
    if blow.rout or (dice and had == LARGEST):
        spare = Spare(victim=victim.id, took_stress=bool(dice)).option("Let them stay")
        options = [StressOut(victim=victim.id).option("Stress them Out"), spare]
        owner = play.state.characters[blow.winner].owner if blow.winner else None
        text = f"Is {victim.name} Stressed Out?"
        play.ask("stress out", text, owner, options, default=spare, character=blow.winner, subject=victim.id)
    elif dice:
        _offer_blackout(play, victim)


def rate_stress(play: SmallvillePlay, victim: Character, landed: Landed) -> None:
    victim.stress[landed.stress] = landed.rating
    was = f"(was d{landed.had})" if landed.had else ""
    play.fact(was, victim.id, lead=f"{victim.name} is {landed.stress} d{landed.rating}", tone="bad")


def _offer_blackout(play: SmallvillePlay, victim: Character) -> None:
    withdraw(play, victim, "blackout")
    if victim.is_lead:
        options = [BlackOut(victim=victim.id).option(f"{victim.name}: black out (+1 Plot Point)")]
        ask(
            play, victim, "blackout", "Black out, for a Plot Point and less Stress?", options, urgency="offer"
        )


def stress_out(play: SmallvillePlay, victim: Character) -> None:
    play.title(f"{victim.name} is Stressed Out", victim.id)
    play.fact("No rolls or Plot Points until the scene ends.", tone="bad")
    victim.at(play.channel).out = True
    withdraw(play, victim, "blackout")
    play.close_prompts(
        lambda each: (
            each.topic in ("stress out", "landed")
            and (each.subject, each.channel) == (victim.id, play.channel)
        )
    )
    drop_out(play, victim)


class StressOut(Move):
    victim: int

    def run(self, play: SmallvillePlay) -> None:
        stress_out(play, play.state.characters[self.victim])


class Spare(Move):
    victim: int
    took_stress: bool = False

    def run(self, play: SmallvillePlay) -> None:
        victim = play.state.characters[self.victim]
        play.title(f"{victim.name} stays in the scene", victim.id)
        if self.took_stress:
            _offer_blackout(play, victim)


class BlackOut(Move):
    """A Lead who takes Stress may choose to be Stressed Out."""

    victim: int

    def run(self, play: SmallvillePlay) -> None:
        victim = play.state.characters[self.victim]
        stress_out(play, victim)
        for kind, _ in victim.stresses:
            victim.step_stress_back(kind)
        play.fact(f"Every Stress steps back: {stress_text(victim) or 'none is left'}.")
        earn(play, victim)


class AimBlow(Move):
    blow: int
    stress: Stress

    def run(self, play: SmallvillePlay) -> None:
        blow = play.state.blows[self.blow]
        blow.stress, blow.stage = self.stress, "victim"
        play.title(f"{play.state.characters[blow.victim].name} will be {self.stress}", blow.victim)


class TakeBlow(Move):
    blow: int

    def run(self, play: SmallvillePlay) -> None:
        blow = play.state.blows[self.blow]
        blow.stage = "ready"
        play.title(f"{play.state.characters[blow.victim].name} takes the Stress", blow.victim)


class SetStress(Move):
    """A correction by hand."""

    stress: Stress | None = None
    die: str | None = None
    out: bool | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        character = actor(play.state, play, self.actor)
        if bool(self.stress) != bool(self.die) or (self.stress is None and self.out is None):
            raise Refusal("Give a stress with its die (or none, to erase it), or say whether they are out.")
        if self.stress and self.die:
            if self.die.strip().lower() in ("none", "0"):
                character.stress.pop(self.stress, None)
            else:
                character.stress[self.stress] = rating(self.die)
            play.title(f"{character.name}'s Stress: {stress_text(character) or 'none'}", character.id)
        if self.out:
            stress_out(play, character)
        elif self.out is not None:
            character.at(play.channel).out = False
            play.title(f"{character.name} is back in the scene", character.id)


def stress_text(character: Character) -> str:
    return ", ".join(f"{kind} d{size}" for kind, size in character.stresses)
