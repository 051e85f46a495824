import pytest

from longbox_rules.core.roster.characters import RetireCharacter, UseCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.masks import (
    clocks,
    conditions,
    growth,
    influence,
    labels,
    missions,
    rolls,
    sessions,
    sheet_entry,
    spends,
    team,
)
from longbox_rules.masks.moves import CONDITIONS, LABELS, MOVES
from tests.rules.tabletop import check_that_the_newest_default_can_be_played
from tests.support.random_play import GM, USERS, play_randomly

NAMES = ("Flicker", "Gantry", "Moth", "Tollman", "Coach")


def commands(random, state):
    pick, maybe = random.choice, random.random() < 0.5
    name, (up, down) = pick(NAMES), random.sample(LABELS, 2)
    actor = pick([None, None, pick(NAMES)])
    roll = rolls.RollMove(move=pick(list(MOVES)), actor=actor, target=pick([None, name]))
    npc = name in NAMES[3:]
    options = [
        *[roll] * 8,
        sheet_entry.WriteSheet(new=True, name=name, npc=npc, adult=npc and maybe, conditions="Angry" * npc),
        sheet_entry.WriteSheet(new=True, name=pick(NAMES[:3])),
        sheet_entry.WriteSheet(name=actor, locked=up),
        pick([RetireCharacter(name=name), UseCharacter(name=name), UseCharacter(name=name)]),
        pick([StartScene(name="Roof"), EndScene(), sessions.BeginSession(), sessions.EndSession()]),
        conditions.MarkCondition(actor=actor, condition=pick([None, *CONDITIONS])),
        conditions.ClearCondition(actor=actor, condition=pick(CONDITIONS)),
        labels.ShiftLabels(actor=actor, up=up, down=down),
        pick([growth.MarkPotential(amount=random.randint(-2, 5)), growth.SetBonus(forward=1, against=name)]),
        pick([growth.Advance(text="More", moment_of_truth=True), growth.MomentOfTruth(label=up)]),
        *[spends.Help(actor=actor, hero=name), spends.ActSelfishly(actor=actor, up=up, down=down)],
        pick([spends.Undermine, spends.PressInfluence, influence.Wound])(actor=actor, over=name),
        influence.GiveInfluence(actor=actor, to=name),
        influence.Define(hero=name, by=pick(NAMES), up=up, down=down),
        sheet_entry.WriteSheet(
            new=True, npc=True, name="Goons", gang="lackeys", boss=name, conditions="Afraid"
        ),
        pick([missions.ProposeMission(goal=up), missions.Require(requirement=down, secret=maybe)]),
        pick(
            [
                missions.MeetRequirement(requirement=up),
                missions.LaunchMission(),
                missions.EndMission(succeeded=maybe),
            ]
        ),
        team.EnterBattle(leader=actor, mistrust=maybe),
        pick([clocks.AddClock(name="Secret", hidden=True), clocks.TickClock(name="Secret")]),
    ]
    return pick([GM, *USERS]), pick(options), pick([10, 10, 11])


def invariants(state):
    assert state.team >= 0
    for hero in state.heroes:
        assert sum(hero.sheet.labels.values()) == 0
        assert hero.sheet.checked() == hero.sheet
    rollers = [roll.hero for roll in state.rolls.values()]
    assert len(rollers) == len(set(rollers))
    assert set(state.rolls) <= {each.subject for each in state.prompts.values() if each.topic == "result"}
    assert all(state.view_for(viewer).clocks == {} for viewer in (None, *USERS[1:]))
    assert bool(state.proposal) == any(each.topic == missions.VOTE for each in state.prompts.values())
    check_that_the_newest_default_can_be_played(state)


@pytest.mark.parametrize("seed", range(3))
def test_random_commands_break_nothing(seed):
    tally = play_randomly("masks", commands, invariants, seed=seed, steps=400)
    assert min(tally["masks.RollMove"], tally["core.Answer"], tally["refused"]) > 20
