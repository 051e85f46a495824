"""The d100 games: shift the rank, roll, and read the chart."""

from longbox_rules.core.events import Rolled, ShownDie, Tone
from longbox_rules.core.names import find
from longbox_rules.core.refusal import require_range
from longbox_rules.core.roster.heroes import sheet_aside
from longbox_rules.faserip.harm import take_hit
from longbox_rules.faserip.ranks import COLOURS, Chart, Rank, shift_note
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, RankRoll, require_player, trait_or_rank
from longbox_rules.faserip.turns import fight_of, take_own_turn, take_turn

# For White, Green, Yellow and Red.
CLASSIC_ATTACKS = {
    "Blunt": ("miss", "hit", "slam", "stun"),
    "Charge": ("miss", "hit", "slam", "stun"),
    "Edged": ("miss", "hit", "stun", "kill"),
    "Shooting": ("miss", "hit", "bullseye", "kill"),
    "Energy": ("miss", "hit", "bullseye", "kill"),
    "Force": ("miss", "hit", "bullseye", "stun"),
    "Grapple": ("miss", "miss", "partial hold", "hold"),
}
_CHECKED = ("slam", "stun", "kill")
_TONES: tuple[Tone, ...] = ("bad", "mixed", "good", "good")


def _roll(play: FaseripPlay, rank: Rank, whose: Character | None) -> int:
    """Gives the degree, having shown the die and the row. `whose` sheet the rank is from, if any."""
    roll = play.roll(100)
    play.tell(Rolled(dice=[ShownDie(size=100, face=roll)]))
    row = zip(COLOURS[rank.chart][1:], rank.thresholds, strict=True)
    sheet_aside(play, " · ".join([str(rank), *(f"{colour} {lowest}+" for colour, lowest in row)]), whose)
    return rank.degree(roll)


class RollChart(RankRoll):
    chart: Chart | None = None
    attack: str | None = None
    damage: int | None = None

    def run(self, play: FaseripPlay) -> None:
        roller, (target, aimed) = self.roller(play), play.state.aim(self.target)
        attack = find(self.attack, CLASSIC_ATTACKS, "attack") if self.attack else None
        if self.damage is not None:
            require_range("Damage", self.damage, 0, MOST_POINTS)
        if target and self.damage:
            require_player(play)
        trait, base = trait_or_rank(roller, self.rank)
        base = base.on(self.chart or play.state.chart)
        rank, shifts = base.shifted(self.shift), shift_note(base, [("", self.shift)])
        is_attack = attack or (target and self.damage)
        if roller and not self.free:
            if is_attack and target and target.is_down and fight_of(play, roller):
                play.confirm(f"{target.name} is already down, and this takes an action.", "Attack anyway")
            (take_turn if is_attack else take_own_turn)(play, roller)
        whose = roller if trait else None
        name = roller.name if roller else play.sender.name
        play.narrate(self.say, roller.name if roller else "")
        title = " ".join(filter(None, (f"{name}:", trait, "" if whose and whose.hidden else shifts)))
        play.title(title + aimed, *(each.id for each in (roller, target) if each))
        degree = _roll(play, rank, whose)
        play.state.hits.pop(play.user, None)
        play.state.just_ended = False
        result = CLASSIC_ATTACKS[attack][degree] if attack and rank.chart == "classic" else None
        text = f"{attack}: {result}." if result else "A success." if degree else "A failure."
        play.fact(text, lead=f"{COLOURS[rank.chart][degree]}.", tone=_TONES[degree])
        if attack and degree and not result:
            play.aside("On this chart the GM says what else an attack does. The classic chart lists results.")
        if degree and result != "miss":
            self._land(play, target, result)
            if target and attack not in (None, "Grapple") and self.damage is None:
                self._await_damage(play, target)

    def _await_damage(self, play: FaseripPlay, target: Character) -> None:
        if play.has_gm_rights or play.state.character_of(play.user):
            play.state.hits[play.user] = target.id
        play.aside(f"No damage was given. /faserip damage target:{target.name} takes it off.")

    def _land(self, play: FaseripPlay, target: Character | None, result: str | None) -> None:
        if target and self.damage:
            take_hit(play, target, self.damage, shielded=False)
        elif self.damage:
            play.fact(f"{self.damage} damage.")
        if result not in _CHECKED:
            return
        if target and "Endurance" in target.sheet.abilities:
            play.fact(f"{target.name} checks Endurance against the {result}.", target.id)
            colour = COLOURS["classic"][_roll(play, target.rank("Endurance").on("classic"), target)]
            play.fact(f"The GM says what that leaves of the {result}.", lead=f"{colour}.")
        else:
            play.fact(f"The target checks Endurance against the {result}.")
