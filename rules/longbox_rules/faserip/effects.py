"""Slam, stun and kill in the Fudge-dice game: the target contests the damage."""

from typing import Literal

from longbox_rules.core.refusal import require_range
from longbox_rules.faserip.areas import ask_where_to
from longbox_rules.faserip.contests import Outcome, contest
from longbox_rules.faserip.harm import knock_out, let_go
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, Move, tell_hidden_rank

Effect = Literal["Slam", "Stun", "Kill"]

RESISTED_WITH: dict[Effect, str] = {"Slam": "Strength", "Stun": "Health", "Kill": "Health"}


def check(
    play: FaseripPlay, target: Character, effect: Effect, damage: int, attacker: int | None = None
) -> None:
    ability = RESISTED_WITH[effect]
    rank = f" {target.rank_text(ability)}" if ability in target.sheet.abilities else ""
    odds = f"{ability}{rank} against damage {damage}"
    play.fact(f"{target.name}'s {odds}.", target.id, lead=f"{effect} check.")
    tell_hidden_rank(play, target, ability)
    outcome = Resisted(target=target.id, effect=effect, attacker=attacker)
    contest(play, target, f"{target.name}'s {effect} check", odds, outcome, None)


class CallCheck(Move):
    target: str
    effect: Effect
    damage: int

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("call for a check")
        damage = require_range("Damage", self.damage, 0, MOST_POINTS)
        check(play, play.state.someone(self.target), self.effect, damage)


class Resisted(Outcome):
    target: int
    effect: Effect
    attacker: int | None = None

    def run(self, play: FaseripPlay) -> None:
        target, failed = play.state.someone(self.target), self.level == "Failure"
        play.title(f"{target.name}'s {self.effect} check: {self.level}", target.id)
        if self.at_least_major:
            play.fact(f"{target.name} shrugs it off.", tone="good")
            return
        if self.effect == "Slam" and failed:
            target.loses_action = True
            play.fact("Knocked into an adjacent area of the attacker's choice, and loses the next action.")
            ask_where_to(play, target, play.state.characters.get(self.attacker or 0))
        elif self.effect == "Slam":
            target.prone = True
            play.fact("Knocked down: -1 RS on the next action.")
        elif self.effect == "Stun" and not failed:
            target.loses_action = True
            play.fact("Dazed, and loses the next action.")
        else:
            play.fact("Stamina falls to 0.", tone="bad")
            knock_out(play, target, dying=self.effect == "Kill" and failed)
        let_go(play, target)
