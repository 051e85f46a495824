import pytest

from longbox_rules.core.play import NOBODY, Command, apply
from longbox_rules.core.roster.characters import RetireCharacter, UseCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.faserip import (
    areas,
    attacks,
    contests,
    d100,
    effects,
    fights,
    harm,
    holds,
    interruptions,
    points,
    setup,
    sheet_entry,
)
from longbox_rules.faserip.ranks import RANKS
from tests.rules.tabletop import check_that_the_newest_default_can_be_played
from tests.support.dice import LoadedDice
from tests.support.random_play import GM, USERS, play_randomly, sender

NAMES = ("Ballast", "Rivet", "Skiff", "Oldtimer")


def commands(random, state):
    pick, name, actor = random.choice, random.choice(NAMES), random.choice([None, *NAMES])
    rank, amount = pick([*RANKS, "Agility", "Strength"]), random.randint(-5, 40)
    numbers = (
        {"karma": 5} if name == "Oldtimer" else {"stamina": 40, "determination": 3, "shield": pick([0, 9])}
    )
    abilities = ", ".join(random.choices(list(RANKS)[:8], k=7))
    options = [
        *[attacks.Attack(actor=actor, target=name, kind=pick(list(attacks.KINDS)), damage="20")] * 4,
        *[sheet_entry.WriteSheet(new=True, name=name, npc=name == "Rivet", abilities=abilities, **numbers)]
        * 2,
        d100.RollChart(actor=actor, rank=rank, shift=amount // 3, attack="Blunt", target=name, damage=amount),
        contests.Contest(actor=actor, rank=rank, against=pick(list(RANKS)), determination=pick([0, 1])),
        effects.CallCheck(target=name, effect=pick(list(effects.RESISTED_WITH)), damage=amount),
        pick([holds.Escape, holds.Crush, holds.Release, harm.Pass])(actor=actor),
        pick([harm.Damage, harm.Heal])(actor=actor, amount=amount),
        pick([harm.NextRound(), harm.Stabilise(actor=actor, target=name)]),
        harm.Restore(name=name),
        points.ChangePoints(actor=actor, pool=pick(["karma", "determination"]), amount=amount),
        pick([StartScene(name="Docks"), EndScene(), setup.SetUp(edition=pick(list(setup.EDITIONS)))]),
        *[
            fights.StartFight(first=name),
            fights.HandOff(to=name),
            fights.JoinFight(actor=name, side=pick([None, "foes"])),
        ],
        pick([fights.LeaveFight(actor=name), fights.SetTurn(turn=name), fights.EndFight()]),
        pick(
            [
                areas.MapAreas(areas=pick(["A > B > C", "B > D", "none"])),
                areas.Go(actor=actor, to=pick("ABCD")),
            ]
        ),
        *[pick([interruptions.Catch, interruptions.Interpose])(actor=name)] * 2,
        pick([RetireCharacter, UseCharacter, UseCharacter])(name=name),
    ]
    return pick([GM, GM, GM, *USERS]), pick(options)


def invariants(state):
    for each in state.cast:
        assert 0 <= each.damage <= each.sheet.most
        assert each.sheet.checked() == each.sheet
        assert each.unconscious or not (each.dying or each.dead)
        assert each.held is None or not state.someone(each.held.by).retired
    for channel, fight in state.fights.items():
        assert len(set(fight.order)) == len(fight.order)
        is_awaited = any(wait.channel == channel and wait.urgency == "turn" for wait in state.waits())
        assert is_awaited or all(state.someone(each).is_down for each in fight.order)
    for wait in fights.turn_waits(state):
        apply(state, Command.of(wait.default.order), sender(NOBODY, wait.channel), LoadedDice())
    check_that_the_newest_default_can_be_played(state)


@pytest.mark.parametrize("seed", range(3))
def test_random_commands_break_nothing(seed):
    tally = play_randomly("faserip", commands, invariants, seed=seed, steps=900)
    assert min(tally["faserip.Attack"], tally["faserip.RollChart"], tally["core.Answer"]) > 3
