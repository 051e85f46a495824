"""The Team pool, and entering battle together."""

from longbox_rules.core.refusal import require_range
from longbox_rules.core.roster.heroes import Who
from longbox_rules.masks.conditions import ask_to_mark, require_in_scene
from longbox_rules.masks.effects import add_team
from longbox_rules.masks.state import MasksCommand, MasksPlay

MOST_TEAM = 99
BATTLE_TEAM = 2


class SetTeam(MasksCommand):
    amount: int

    def run(self, play: MasksPlay) -> None:
        play.require_gm("set the Team pool")
        add_team(play, require_range("Team", self.amount, 0, MOST_TEAM) - play.state.team)


class EnterBattle(MasksCommand):
    leader: Who = None
    purpose: bool = False
    mistrust: bool = False
    unprepared: bool = False

    def run(self, play: MasksPlay) -> None:
        leader = play.state.own_hero(play, self.leader, "leader")
        require_in_scene(play, leader)
        mates = play.state.teammates(leader, play.channel)
        heeded = bool(mates) and all(leader.id in each.influenced_by for each in mates)
        parts = {
            "together": BATTLE_TEAM,
            "Influence over all": heeded,
            "shared purpose": self.purpose,
            "mistrust": -self.mistrust,
            "unprepared": -self.unprepared,
        }
        play.title(f"{leader.name} leads the team into battle", leader.id)
        add_team(play, sum(parts.values()))
        play.aside(" · ".join(f"{name} {value:+d}" for name, value in parts.items() if value))
        play.close_prompts(lambda prompt: (prompt.topic, prompt.channel) == ("loss", play.channel))
        for loss in ("mistrust", "unprepared"):
            if parts[loss] and leader.unmarked:
                option = CancelLoss(actor=leader.id).option(f"Mark a condition: cancel {loss}")
                text = f"{leader.name} may mark a condition to cancel a loss"
                play.ask("loss", text, leader.owner, [option], urgency="offer", character=leader.id)


class CancelLoss(MasksCommand):
    actor: int

    def run(self, play: MasksPlay) -> None:
        leader = play.state.someone(self.actor)
        play.title(f"{leader.name} holds the team together", leader.id)
        add_team(play, 1)
        ask_to_mark(play, leader)
