from collections import Counter
from itertools import cycle

from longbox_rules.core.play import NOBODY, Answer, apply
from longbox_rules.core.roster.characters import GiveCharacter, RetireCharacter, UseCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.smallville.characters.text import sheet_sections
from longbox_rules.smallville.characters.traits import AddTrigger, SetShutdown, SetTrait
from longbox_rules.smallville.conflicts.contests import GiveIn, OpenContest
from longbox_rules.smallville.conflicts.interference import Interfere
from longbox_rules.smallville.conflicts.orders import SetOrders
from longbox_rules.smallville.conflicts.tests import CallTest, Relieve
from longbox_rules.smallville.dice.endings import CallOff
from longbox_rules.smallville.dice.points import BuyTrait, ChangePoints
from longbox_rules.smallville.dice.rolls import Aid, RollPool
from longbox_rules.smallville.dice.spends import AddDice
from longbox_rules.smallville.dice.stress import SetStress
from longbox_rules.smallville.dice.triggers import UseTrigger
from longbox_rules.smallville.dice.trouble import SetTrouble, TroubleDetail
from longbox_rules.smallville.sheets.ratings import LADDER
from longbox_rules.smallville.sheets.sheet import STRESSES, VALUES
from longbox_rules.smallville.story.cast import CreateCharacter
from longbox_rules.smallville.story.episodes import (
    EndEpisode,
    StartEpisode,
    StartTags,
    busy_channels,
)
from longbox_rules.smallville.story.tags import Grow, KeepDrive, RewriteDrive
from tests.rules.smallville.conftest import Town
from tests.support.dice import LoadedDice
from tests.support.random_play import CHANNEL, CY, GM, USERS, play_randomly, sender

CHANNELS = (CHANNEL, CHANNEL + 1)
SEEDS, STEPS = range(3), 500


def commands(random, state):
    pick = random.choice
    # The three-way roll needs both sides to agree, which chance alone seldom manages.
    for prompt in state.prompts.values():
        if prompt.topic == "fight on" and random.random() < 0.5:
            return GM, Answer(prompt=prompt.id, choice=0), prompt.channel

    def maybe(choices, chance=0.15):
        return pick(choices) if choices and random.random() < chance else None

    who = pick(list(state.characters.values()))
    user, me = maybe(USERS, 0.05) or who.owner or GM, {"actor": who.name}
    other, stress = pick(list(state.characters.values())).name, pick(STRESSES)
    names = [each.name for each in who.traits]
    asset = maybe([each.name for each in who.sheet.assets], 1) or "None"
    drive = maybe(list(who.lowered), 1) or pick(VALUES)
    pool = {
        "value": pick(VALUES),
        "dice": pick(["d8", "2d10", "d4 d6 d12"]),
        "more": maybe([*names, stress]),
        "challenge": maybe(names),
        "stress": maybe(STRESSES, 0.05),
        "detail": maybe(["Rope"]),
        "resource": maybe([each.name for each in who.resources], 0.3),
        **me,
    }
    spend, harm = {"spend": pick([0, 0, 1])}, {"harm": maybe(STRESSES, 0.3)}
    common = [
        (user, GiveIn(drive=maybe(names, 0.3), **me)),
        (user, RollPool(**pool, **spend)),
        (user, OpenContest(target=other, demand="Yield", first=pick([True, False]), **pool, **spend, **harm)),
        (user, Interfere(dice="4d12", **spend, **me)),
        (user, ChangePoints(change=pick([5, 1, -1]), **me)),
        (
            user,
            UseTrigger(
                trigger=f"{asset}: {pick(['reroll', 'increase', 'decrease', 'recover', 'earn'])}", **me
            ),
        ),
    ]
    benefit, cost = (
        pick(["reroll", "increase", "decrease", "recover", "earn"]),
        pick(["spend", "add", "give", "shutdown"]),
    )
    rare = [
        (user, Aid(target=other, **pool)),
        (user, Relieve(target=other, ease=maybe(list(who.stress), 1) or stress, **pool)),
        (user, AddDice(**me)),
        (user, SetOrders(give_in_at=maybe([0, 15], 0.5), **spend, **harm, **me)),
        (user, AddTrigger(asset=asset, text="So", benefit=benefit, cost=cost, **me)),
        (user, BuyTrait(kind=pick(["relationship", "extra", "location"]), name=pick(["Doc", "Van"]), **me)),
        (user, SetTrait(name=pick(names), die=pick(["d4", "d12"]), remove=random.random() < 0.1, **me)),
        (user, SetShutdown(traits=pick(names), restore=pick([True, False]), **me)),
        (user, SetStress(stress=stress, die="d12", out=maybe([True, False], 0.5), **me)),
        (
            user,
            pick(
                [
                    RewriteDrive(drive=drive, statement="Anew", **me),
                    KeepDrive(drive=drive, to=maybe(VALUES, 0.8), **me),
                ]
            ),
        ),
        (user, Grow(trait=maybe(names, 0.7) or "Kite", new=maybe(["gear"], 0.3), **me)),
        (user, pick([RetireCharacter(name=who.name), *[UseCharacter(name=who.name)] * 5])),
        (user, GiveCharacter(name=who.name, user=pick(USERS), user_name="Someone")),
        (GM, CallTest(who=pick([other, "all"]), threat=maybe(STRESSES, 0.5), extra=maybe(["Guards 2d8"]))),
        (
            GM,
            pick(
                [SetTrouble(dice="2d6 d8 d10"), TroubleDetail(name="Fog", die="d8", against=other), CallOff()]
            ),
        ),
        (GM, pick([StartScene(name="Docks"), EndScene()])),
        (GM, pick([StartEpisode(), StartTags(), EndEpisode(anyway=random.random() < 0.3)])),
    ]
    if contest := state.contests.get(CHANNEL):
        bystanders = [each.name for each in state.cast if each.id not in contest.everyone]
        common.append((GM, GiveIn(actor=state.characters[contest.trailer].name)))
        common.append((GM, Interfere(dice="4d12", actor=maybe(bystanders, 1))))
    if state.phase == "tags":
        common += [each for each in rare if isinstance(each[1], RewriteDrive | KeepDrive | Grow)] * 2
        common.append((GM, EndEpisode(anyway=True)))
    elif not busy_channels(state):
        common.append((GM, pick([StartEpisode(), StartTags()])))
    return (*pick(pick([common, rare])), maybe(CHANNELS, 0.2) or CHANNEL)


def invariants(state):
    assert len(state.trouble) >= 2
    turns = [each for each in state.prompts.values() if each.urgency == "turn"]
    for each in state.characters.values():
        assert each.plot_points >= 0
        assert {*each.stress.values(), *each.growth, *map(each.rating, each.traits)} <= set(LADDER)
        sheet_sections(state.view_for(None), each, CHANNEL)
        for channel, here in each.scenes.items():
            engaged = state.is_engaged(each, channel)
            assert engaged or not here.escrow, "escrow outlived its Test or Contest"
            assert not (engaged and (here.out or each.retired))
    for channel in CHANNELS:
        waiting = len(state.tests_in(channel)) + len(state.blows_in(channel)) + (channel in state.contests)
        assert sum(each.channel == channel for each in turns) >= waiting, "something open waits on nobody"
    # A default that is refused at its deadline would hold up the table for good.
    for prompt in [each for each in state.prompts.values() if each.default][-2:]:
        apply(state, Answer(prompt=prompt.id), sender(NOBODY, prompt.channel), LoadedDice())
    assert all(each.default for each in turns)


def played(seed, steps=STEPS):
    town = Town()
    town.do(CY, CreateCharacter(name="Pia", relationships="Mara d6", abilities="Flight d10"))
    costs = cycle(["spend", "add", "give"])
    for each in town.state.cast:
        each.plot_points = 20 * each.is_lead
        for benefit in ("reroll", "increase", "decrease", "earn"):
            asset = each.sheet.assets[0].name
            town.do(
                GM, AddTrigger(actor=each.name, asset=asset, text="So", benefit=benefit, cost=next(costs))
            )
    return play_randomly("smallville", commands, invariants, seed=seed, steps=steps, state=town.state)


def test_random_commands_break_nothing():
    tally = sum(map(played, SEEDS), Counter())
    deep = ("Interfere", "OpenContest", "GiveIn", "CallTest", "UseTrigger", "Grow", "EndEpisode")
    assert [verb for verb in deep if not tally[f"smallville.{verb}"]] == []
