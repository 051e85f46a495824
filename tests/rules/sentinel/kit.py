"""A small table for testing the rules directly: three heroes, a villain, three minions and a lieutenant."""

import pytest

from longbox_rules.core.events import plain_text
from longbox_rules.core.play import Answer, Command, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.foes.roster import add_foe
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.sheet import Ability, FoePlan, Sheet
from longbox_rules.sentinel.scenes.start_and_end import StartScene
from tests.support.dice import LoadedDice
from tests.support.random_play import ANN, BO, CHANNEL, CY, GM, sender

DICE = {"powers": {"Water": 12, "Flight": 8}, "qualities": {"Banter": 10, "Science": 6}}


def hero_sheet(name, **more):
    return Sheet(
        **{"name": name, "health": 30, "status": {"green": 8, "yellow": 10, "red": 12}, **DICE, **more}
    )


class SetTheTable(Command):
    def run(self, play):
        for name, owner in (("Tide", ANN), ("Moth", BO), ("Rivet", CY)):
            add_hero(play, hero_sheet(name), owner)
        for sheet in (
            Sheet(kind="villain", name="Baroness", health=50, statuses={"Always": 8}, **DICE),
            Sheet(kind="minion", name="Bots", dice=[8, 8, 8]),
            Sheet(kind="lieutenant", name="Tank", dice=[10]),
        ):
            add_foe(play, FoePlan(sheet=sheet))


class Game:
    """`game["Tide"]` is a character; `game.told` is the last action's text."""

    def __init__(self, first="Tide", switches=()):
        self.state = new_campaign().model_copy(update={"gms": [GM], "switches": list(switches)})
        self.dice = LoadedDice()
        self.play(SetTheTable())
        self.play(StartScene(name="Docks", first=first))

    def __getitem__(self, name):
        return next(each for each in self.state.characters.values() if each.name == name)

    @property
    def scene(self):
        return self.state.scenes[CHANNEL]

    @property
    def up(self):
        return self.state.characters[self.scene.turn].name if self.scene.turn != self.scene.id else "tracker"

    def play(self, command, *faces, by=GM, channel=CHANNEL):
        self.dice.load(*faces)
        before = self.state.model_dump()
        outcome = apply(self.state, command, sender(by, channel), self.dice)
        assert self.state.model_dump() == before, f"{command!r} changed the state it was given"
        assert not self.dice.loaded, f"These faces were never rolled: {list(self.dice.loaded)}"
        self.state, self.told = outcome.state, "\n".join(map(plain_text, outcome.events))
        return self.told

    def refused(self, command, by=GM):
        drawn = len(self.dice.drawn)
        with pytest.raises(Refusal) as refusal:
            self.play(command, by=by)
        assert len(self.dice.drawn) == drawn, "Dice were rolled before the refusal"
        return str(refusal.value)

    def roll(self, kind, *faces, actor="Tide", **options):
        traits = {} if self[actor.split("#")[0]].rolls_one_die else {"power": "Water", "quality": "Banter"}
        return self.play(BasicRoll(kind=kind, actor=actor, **traits | options), *faces)

    def teach(self, text, letter="A", who="Tide", name="Trick", **more):
        self[who].sheet.abilities.append(Ability(name=name, type=letter, text=text, **more))

    def use(self, text, *faces, actor="Tide", **options):
        """Learn an ability and use it at once."""
        self.teach(text, who=actor)
        return self.play(UseAbility(ability="Trick", actor=actor, **{"quality": "Banter"} | options), *faces)

    def labels(self, topic=None):
        prompts = (each for each in self.state.prompts.values() if topic in (None, each.topic))
        return [option.label for prompt in prompts for option in prompt.options]

    def press(self, label, *faces):
        found = [
            (prompt, index)
            for prompt in self.state.prompts.values()
            for index, option in enumerate(prompt.options)
            if label in option.label
        ]
        assert found, f"No {label!r} among {self.labels()}"
        prompt, index = found[-1]
        return self.play(Answer(prompt=prompt.id, choice=index), *faces, by=prompt.owner or GM)

    def mods(self, name):
        return [mod.value for mod in self.state.mods.values() if mod.holder.character == self[name].id]

    def defends(self, name):
        return [each.value for each in self.state.defends.values() if each.holder.character == self[name].id]

    def health(self, *names):
        values = [self[name].health for name in names]
        return values if len(values) > 1 else values[0]

    def standing(self, name):
        return list(self[name].dice.values())

    def twists(self, name="Tide"):
        return [each.severity for each in self.state.twists.values() if each.character == self[name].id]
