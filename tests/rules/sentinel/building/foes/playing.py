"""Whether each ability of a foe plays by itself, by the same test as a hero's: see `building.playing`."""

from contextlib import suppress

from longbox_rules.core.play import Command, apply_to_copy
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.available import as_played, reading_of
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import RemoveMod, give_mod
from longbox_rules.sentinel.foes.commands import RemoveFoe
from longbox_rules.sentinel.foes.roster import add_foe
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.character import ModTerms
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, ChallengePlan, EnvironmentTwist, FoePlan, Sheet
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.scenes.challenges import MarkChallenge, add_challenge
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn
from longbox_rules.sentinel.twists.owed import AddTwist
from tests.rules.sentinel.building.playing import Trial, kind_of_damage
from tests.rules.sentinel.kit import DICE, hero_sheet
from tests.support.dice import LoadedDice
from tests.support.random_play import ANN, BO, CHANNEL, GM, sender

FOE = "Subject"


class SetTheFoesStage(Command):
    """Two heroes, fellows of every kind, an environment with threats, a challenge, and mods all round."""

    sheet: Sheet

    def run(self, play):
        tide, moth = add_hero(play, hero_sheet("Tide"), ANN), add_hero(play, hero_sheet("Moth"), BO)
        wave = EnvironmentTwist(name="Wave", zone="yellow", text="Attack every hero with the Min die.")
        pier = Sheet(kind="environment", name="Pier", powers={"Surf": 8, "Fog": 8, "Rot": 8}, twists=[wave])
        foe = add_foe(play, FoePlan(sheet=self.sheet))
        place = foe if foe.kind == "environment" else add_foe(play, FoePlan(sheet=pier))
        jab = {"name": "Jab", "text": "Attack using Water."}
        for plan in (
            FoePlan(sheet=Sheet(kind="villain", name="Baroness", health=30, abilities=[jab], **DICE)),
            FoePlan(sheet=Sheet(kind="minion", name="Bots", dice=[8, 8, 8])),
            FoePlan(sheet=Sheet(kind="minion", name="Crabs", dice=[8, 8]), threat=True),
            FoePlan(sheet=Sheet(kind="lieutenant", name="Eel", dice=[10]), threat=True),
        ):
            other = add_foe(play, plan)
            other.health = other.health and 9
            other.dice |= dict.fromkeys(list(other.dice)[-1:], 6)
        play.perform(StartScene(name="Docks", first="Tide", tracker="1/3/9"))
        play.perform(AdvanceScene())
        add_challenge(play, ChallengePlan(name="Gate", steps=4))
        play.perform(MarkChallenge(name="Gate", successes=1))
        foe.health, moth.health = foe.health and foe.health - 2, 11
        give_mod(play, foe.body, 2, ModTerms(name="Plan"), place.id)
        give_mod(play, foe.body, -1, ModTerms(name="Glare"), tide.id)
        give_mod(play, moth.body, -2, ModTerms(name="Net"), foe.id)
        give_mod(play, tide.body, 2, ModTerms(name="Aim"), tide.id)


class FoeTrial(Trial):
    def __init__(self, stage, ability, *, has_it=True):
        self.state, self.ability, self.told, self.dice = stage.duplicate(), ability, "", LoadedDice(seed=5)
        self.subject.amend_sheet(abilities=[ability] * has_it, upgrades=[])

    @property
    def subject(self):
        return next(each for each in self.state.characters.values() if each.name == FOE)

    def roll(self, actor, kind, target, *faces, **more):
        """A villain or hero rolls three dice, and anyone else one."""
        is_a_group = actor.startswith(("Bots", "Crabs")) or (actor == FOE and self.subject.rolls_one_die)
        pool = {} if is_a_group else {"dice": "d12 d12 d12"}
        return self.play(BasicRoll(kind=kind, actor=actor, target=target, **pool, **more), *faces)

    def facts(self):
        """A move is only announced, since where to is a matter of story."""
        return (
            *super().facts(),
            [each.describe() for each in self.state.challenges.values()],
            [each.name for each in self.state.others_in(CHANNEL) if not each.hidden],
            repr(self.state.scenes[CHANNEL].tracker),
            "can move" in self.told,
        )


def _alone(trial):
    for each in trial.state.others_in(CHANNEL):
        each.hidden = each.name != FOE
    return trial


def _moved_away(trial):
    is_free = [each.event for each in reading_of(trial.subject.sheet, trial.ability).triggers] == ["called"]
    has_it = trial.subject.sheet.abilities
    return (
        trial.play(React(actor=FOE, ability=trial.ability.name, target="Tide"))
        if is_free and has_it
        else trial
    )


SITUATIONS = [
    lambda t: t.roll("Tide", "attack", FOE, 7, 7, 7, damage_type=kind_of_damage(t)),
    lambda t: t.roll("Tide", "attack", FOE, 2, 2, 2, 1),
    lambda t: t.roll("Tide", "attack", FOE, 3, 3, 3, 2),
    lambda t: t.roll("Moth", "attack", FOE, 9, 9, 9),
    lambda t: t.roll("Tide", "attack", FOE, 9, 9, 9, bonuses="Aim"),
    lambda t: t.play(RemoveMod(target=FOE, name="Glare")).roll("Tide", "attack", FOE, 9, 9, 9, modifier=300),
    lambda t: t.roll("Tide", "hinder", FOE, 9, 9, 9),
    lambda t: t.roll("Tide", "attack", "Baroness", 9, 9, 9),
    lambda t: t.roll("Tide", "attack", "Baroness", 3, 3, 3, 8),
    lambda t: t.roll("Tide", "attack", "Bots#1", 5, 5, 5, 1, 8, damage_type="physical"),
    lambda t: t.roll("Tide", "attack", "Bots#1", 1, 2, 2, 8, damage_type="physical"),
    lambda t: t.play(AddTwist(target="Tide")),
    lambda t: t.play(
        BasicRoll(kind="attack", actor="Tide", target="Baroness", power="Water", quality="Banter"), 4, 4, 1
    ),
    lambda t: t.roll("Baroness", "attack", "Tide", 1, 5, 5),
    lambda t: t.roll("Bots", "attack", "Tide", 1, 5, 5),
    lambda t: t.play(EndTurn(to="Pier")).roll("Crabs#1", "attack", FOE, 5),
    lambda t: t.play(EndTurn(to=FOE)).roll(FOE, "attack", "Moth", 1, 1, 5),
    lambda t: t.roll(FOE, "attack", "Tide", 5, 5, 5).roll(FOE, "attack", "Tide", 5, 5, 5),
    lambda t: t.roll(FOE, "attack", "Tide", 5, 5, 5, bonuses="Plan"),
    *(
        lambda t, kind=kind, face=face: t.roll(FOE, kind, "Tide", face, 8, face)
        for kind in BASIC_ACTIONS
        for face in (1, 3, 4)
    ),
    lambda t: t.roll("Tide", "attack", FOE, 3, 3, 3, next=FOE),
    lambda t: t.play(RemoveMod(target=FOE, name="Plan")).play(EndTurn(to=FOE)),
    lambda t: t.roll("Tide", "attack", FOE, 1, 1, 1, modifier=(t.subject.health or 0) // 2),
    lambda t: _alone(t).roll("Tide", "attack", FOE, 7, 7, 7),
    _moved_away,
]
_LAST_TO_WORK = {}  # by ability, to be tried first


def stage_for(sheet):
    stage = new_campaign().model_copy(update={"gms": [GM]})
    setting = SetTheFoesStage(sheet=sheet.model_copy(update={"name": FOE, "health_for": 0, "count": ""}))
    apply_to_copy(stage, setting, sender(GM, CHANNEL), LoadedDice())
    return stage


def not_played(sheet):
    """The abilities that need a hand or do nothing, each with what was said."""
    stage = stage_for(sheet)
    return {each.name: why for each in as_played(sheet) if (why := _why_not(stage, sheet, each))}


def _why_not(stage, sheet, ability):
    reading = reading_of(sheet, ability)
    if not reading.plays_itself:
        return reading.describe()
    if not reading.effects:
        return ""  # it is only story
    return (
        _why_not_taken(stage, sheet, ability) if ability.type == "A" else _why_no_difference(stage, ability)
    )


def _why_no_difference(stage, ability):
    for situation in sorted(SITUATIONS, key=lambda each: each is not _LAST_TO_WORK.get(ability.name)):
        with suppress(Refusal):
            having, lacking = (
                situation(FoeTrial(stage, ability, has_it=each)).react() for each in (True, False)
            )
            if having.facts() != lacking.facts() and "Left to the table" not in having.told:
                _LAST_TO_WORK[ability.name] = situation
                return ""
    return f"It made no difference: {ability.text}"


def _why_not_taken(stage, sheet, ability):
    trial = FoeTrial(stage, ability)
    trial.subject.amend_sheet(upgrades=sheet.upgrades if ability not in sheet.upgrades else [])
    trial.play(RemoveMod(target=FOE, name="Glare"))  # any roll would use it up, which is a change
    if ability.name == "Alert!":
        trial.play(RemoveFoe(name="Bots#1, Bots#2"))  # so that there is room for more
    trial.subject.dice |= dict.fromkeys(trial.subject.dice, 6)
    before = trial.facts()
    try:
        trial.play(UseAbility(actor=FOE, ability=ability.name))
    except Refusal as refusal:
        return str(refusal)
    return trial.told if trial.facts() == before or "Left to the table" in trial.told else ""
