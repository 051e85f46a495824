"""The end of a build that is for no prepared scene: the foe enters play."""

from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.foes.roster import add_foe, describe_foe, entrance
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.scenes.challenges import add_challenge


class AddBuiltFoes(Move):
    sheets: list[Sheet]
    challenges: list[ChallengePlan] = []
    hidden: bool = False

    def run(self, play: SentinelPlay) -> None:
        (play.require_appointed_gm if self.hidden else play.require_gm)("add a foe")
        for sheet in self.sheets:
            foe = add_foe(play, FoePlan(sheet=sheet, hidden=self.hidden))
            play.title(entrance(foe), foe.id)
            play.fact(f"{capitalised(describe_foe(play.state, foe))}.", foe.id)
        for plan in self.challenges:
            challenge = add_challenge(play, plan.model_copy(update={"hidden": self.hidden}))
            hint = " It is revealed with its villain." * self.hidden
            play.fact(f"{challenge.describe()}.{hint}", challenge.id, lead="A new challenge:")
