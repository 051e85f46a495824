"""Whether each ability of a hero plays by itself: it is put where it applies, and must change something.

An action is taken. Any other ability meets one situation after another, until one of them comes out
otherwise than it does without it. The only input is a press on a button that the rules offered.
"""

from contextlib import suppress

from longbox_rules.core.events import plain_text
from longbox_rules.core.play import Answer, Command, apply_to_copy
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.on_sheet import OUT_ABILITY, on_sheet
from longbox_rules.sentinel.abilities.playing import DECISION
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.actions.mods import RemoveMod, give_mod
from longbox_rules.sentinel.catalogue.traits import ELEMENTS
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.dice.powers_and_qualities import traits
from longbox_rules.sentinel.foes.commands import AddFoe, SetFoe
from longbox_rules.sentinel.foes.roster import add_foe, add_minions
from longbox_rules.sentinel.heroes.forms_and_modes import ChangeToForm
from longbox_rules.sentinel.heroes.roster import add_hero
from longbox_rules.sentinel.model.character import ModTerms
from longbox_rules.sentinel.model.sheet import Ability, FoePlan, Sheet
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK
from longbox_rules.sentinel.reactions.react import React
from longbox_rules.sentinel.scenes.start_and_end import AdvanceScene, StartScene
from longbox_rules.sentinel.turns.commands import EndTurn
from tests.rules.sentinel.kit import DICE, hero_sheet
from tests.support.dice import LoadedDice
from tests.support.random_play import ANN, BO, CHANNEL, GM, sender

HERO = "Hero"
FIXED_FACTS = {"health", "dice", "form", "lasting", "location", "collections_used", "hero_points", "master"}
NO_CHOICE = ("No", "None", "Nobody", "No thanks", "Leave them", "No more")


class SetTheStage(Command):
    """Foes of every kind, a hurt ally, a minion of the hero's own, and mods to remove or use."""

    sheet: Sheet

    def run(self, play):
        moth = hero_sheet("Moth")
        moth.abilities = [Ability(name="Flutter", text=f"Attack using {next(iter(moth.powers))}.")]  # to copy
        hero, ally = add_hero(play, self.sheet, ANN), add_hero(play, moth, BO)
        for sheet in (
            Sheet(kind="villain", name="Baroness", health=90, statuses={"Always": 8}, **DICE),
            Sheet(kind="minion", name="Bots", dice=[6, 6, 6]),
            Sheet(kind="lieutenant", name="Tank", dice=[10]),
        ):
            add_foe(play, FoePlan(sheet=sheet))
        play.perform(AddFoe(name="Crane", kind="minion", die="d4"))
        play.perform(SetFoe(name="Crane", threat=True))
        play.perform(StartScene(name="Docks", first="Baroness", tracker="1/1/9"))
        play.perform(AdvanceScene())
        play.perform(AdvanceScene())
        add_minions(play, "Pets", [6], kind="minion", master=hero)
        hero.health, ally.health = hero.health - 2, 11
        hero.collections_used = list(self.sheet.collections)
        villain = next(each for each in play.state.characters.values() if each.kind == "villain")
        give_mod(play, hero.body, 2, ModTerms(name="Aim"), hero.id)
        give_mod(play, hero.body, -1, ModTerms(name="Glare"), villain.id)
        give_mod(play, ally.body, -2, ModTerms(name="Net"), hero.id)
        give_mod(play, villain.body, 2, ModTerms(name="Plan"), villain.id)


class Trial:
    """A copy of the stage, on which `ability` is taken up whenever it is offered."""

    def __init__(self, stage, ability, abilities, form):
        self.state, self.ability, self.told = stage.duplicate(), ability, ""
        self.dice = LoadedDice(seed=5)
        self.hero.amend_sheet(abilities=abilities)
        if form:
            self.play(ChangeToForm(hero=HERO, form=form))

    @property
    def hero(self):
        return self.state.heroes[0]

    def play(self, command, *faces):
        self.dice.load(*faces)
        outcome = apply_to_copy(self.state, command, sender(GM, CHANNEL), self.dice)
        self.told += "\n".join(map(plain_text, outcome.events)) + "\n"
        for prompt in outcome.prompts:
            if prompt.topic == DECISION and prompt.id in self.state.prompts:
                labels = [option.label for option in prompt.options]
                choice = next((place for place, each in enumerate(labels) if each not in NO_CHOICE), 0)
                self.play(Answer(prompt=prompt.id, choice=choice))
        return self

    def react(self, name=None):
        name = name or self.ability.name
        for opening in [each for each in self.state.openings.values() if name in each.abilities][-1:]:
            self.play(React(ability=name, opening=opening.id))
        return self

    def foe(self, kind, target, *faces, actor="Baroness", **more):
        pool = {"dice": "d12 d12 d12"} if len(faces) == 3 else {}
        return self.play(BasicRoll(kind=kind, actor=actor, target=target, **pool, **more), *faces)

    def own(self, kind, target, *faces, **more):
        """With whichever of the hero's traits the ability names."""
        moment = self.state.moment(self.hero.body, CHANNEL)
        power, quality = (
            max(traits(self.hero, moment, sort), key=lambda name: name in self.ability.text)
            for sort in ("powers", "qualities")
        )
        return self.play(
            BasicRoll(kind=kind, actor=HERO, target=target, power=power, quality=quality, **more), *faces
        )

    def facts(self):
        """All that could bear on later play. Ids are left out, since an offer alone uses some up."""
        state = self.state
        steps = (step for each in state.actions.values() for step in each.steps)
        return (
            [each.model_dump(include=FIXED_FACTS) for each in state.characters.values()],
            [(each.holder, each.describe()) for each in state.mods.values()],
            [(each.holder, each.value) for each in state.defends.values()],
            [each.describe() for each in state.alterations.values()],
            [each.severity for each in state.twists.values()],
            [step.total for step in steps if step.kind == "overcome"],
        )


def kind_of_damage(trial):
    return next((name for name in (*ELEMENTS, "physical", "energy") if name in trial.ability.text), None)


def two_reactions(trial):
    for _ in range(2):
        trial.foe("attack", HERO, 3, 3, 3).react(HIT_THE_DECK.name)
    return trial


def with_a_smaller_power(trial):
    """Swapping dice does nothing for a hero whose powers are all of one size."""
    trial.hero.amend_sheet(powers=trial.hero.sheet.powers | {"Whistling": 4})
    return trial.play(EndTurn(to=HERO)).react()


def a_principle_as_an_action(trial):
    name = next(each.name for each in trial.hero.sheet.principles if each.name != "Principle of Speed")
    return trial.play(UseAbility(actor=HERO, ability=name)).react()


def called_for(trial):
    """Some have no trigger, and are used whenever their player likes."""
    sheet = trial.hero.sheet
    events = [each.event for each in reading_of(sheet, trial.ability).triggers]
    is_free = events == ["called"] and trial.ability in sheet.abilities
    return trial.play(React(actor=HERO, ability=trial.ability.name)) if is_free else trial


SITUATIONS = [
    lambda t: t.foe("attack", HERO, 7, 7, 7, damage_type=kind_of_damage(t)).react(),
    lambda t: t.foe("attack", HERO, 12, 12, 12, modifier=3).react(),
    lambda t: t.foe("attack", HERO, 12, 12, 12, modifier=12, effect="max+mid+min").react(),
    lambda t: t.foe("attack", "Moth", 8, 8, 8).react(),
    lambda t: t.play(CorrectHealth(target=HERO, to=11)).foe("attack", f"{HERO}, Moth", 8, 8, 8).react(),
    lambda t: t.foe("hinder", "Moth", 8, 8, 8).react(),
    lambda t: t.foe("boost", HERO, 8, 8, 8, actor="Moth").react(),
    lambda t: t.foe("attack", "Baroness", 3, 3, 3, actor="Moth").react(),
    lambda t: t.own("attack", "Baroness", 1, 1, 1).react(),
    lambda t: t.own("attack", "Baroness", 1, 4, 4, effect="max+mid+min").react(),
    lambda t: t.own("attack", "Baroness", 2, 3, 4).react(),
    lambda t: t.foe("hinder", HERO, 8, 8, 8).own("attack", "Baroness", 4, 4, 4).react(),
    lambda t: t.own("attack", "Bots#1", 4, 4, 4, 1).react(),
    lambda t: t.own("boost", HERO, 4, 4, 4).react(),
    lambda t: t.own("overcome", "the door", 4, 4, 4, modifier=6).react(),
    lambda t: t.play(EndTurn(to=HERO)).react(),
    lambda t: t.play(AddFoe(name="Latecomer", kind="villain", health=20)).react(),
    lambda t: t.foe("boost", "Moth", 8, 8, 8, actor="Moth", counter="Net").react(),
    a_principle_as_an_action,
    two_reactions,
    with_a_smaller_power,
    called_for,
]
_LAST_TO_WORK = {}  # by ability, to be tried first


def not_played(sheet):
    """The abilities that need a hand or do nothing, each with what was said."""
    sheet = sheet.model_copy(update={"name": HERO, "collections": ["Early Days"]})
    stage = new_campaign().model_copy(update={"gms": [GM]})
    apply_to_copy(stage, SetTheStage(sheet=sheet), sender(GM, CHANNEL), LoadedDice())
    stage.openings = {}
    found = {each.name: _why_not(stage, each) for each in on_sheet(sheet)}
    return {name: why for name, why in found.items() if why}


def _why_not(stage, ability):
    sheet = stage.heroes[0].sheet
    reading = reading_of(sheet, ability)
    if not reading.plays_itself:
        return reading.describe()
    if not reading.effects:
        return ""  # it is only story
    # A divided hero has some traits only as a civilian.
    forms = [ability.form] if ability.form else ["", *(each.name for each in sheet.forms if each.civilian)]
    for form in forms:
        if not (why := (_why_not_taken if ability.type == "A" else _why_no_difference)(stage, ability, form)):
            break
    return why


def _why_no_difference(stage, ability, form):
    situations = sorted(SITUATIONS, key=lambda each: each is not _LAST_TO_WORK.get(ability.name))
    # Beside another that does the same, it can make none.
    for company in (stage.heroes[0].sheet.abilities, [ability]):
        rest = [each for each in company if each != ability]
        for situation in situations:
            with suppress(Refusal):
                having, lacking = (situation(Trial(stage, ability, each, form)) for each in (company, rest))
                if having.facts() != lacking.facts() and "Left to the table" not in having.told:
                    _LAST_TO_WORK[ability.name] = situation
                    return ""
    return f"It made no difference: {ability.text}"


def _why_not_taken(stage, ability, form):
    trial = Trial(stage, ability, stage.heroes[0].sheet.abilities, form)
    if ability.name == OUT_ABILITY:
        trial.hero.health = 0
    trial.play(RemoveMod(target=HERO, name="Glare"))  # any roll would use it up, which is a change
    before = trial.facts()
    try:
        trial.play(UseAbility(actor=HERO, ability=ability.name), 2, 3, 4)  # a 1 can count as 0
    except Refusal as refusal:
        return str(refusal)
    return trial.told if trial.facts() == before or "Left to the table" in trial.told else ""
