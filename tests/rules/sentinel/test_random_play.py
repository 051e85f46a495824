"""Thousands of random commands, legal and not, must leave a table that can be played."""

from collections import Counter

import pytest

from longbox_data import starter
from longbox_rules.core.play import Command, apply
from longbox_rules.games import new_campaign
from longbox_rules.sentinel.abilities import ability_rolls
from longbox_rules.sentinel.actions import basic, mods, overcome_choices
from longbox_rules.sentinel.characters import health
from longbox_rules.sentinel.dice import bare_rolls, powers_and_qualities
from longbox_rules.sentinel.foes.commands import AddFoe, RemoveFoe
from longbox_rules.sentinel.heroes import hero_points
from longbox_rules.sentinel.heroes import roster as heroes
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, DIE_SIZES, Ability, Form
from longbox_rules.sentinel.reactions import offers, react
from longbox_rules.sentinel.scenes import challenges, issues, start_and_end
from longbox_rules.sentinel.turns import order, queued
from longbox_rules.sentinel.turns.commands import EndTurn, SkipTurn
from longbox_rules.sentinel.twists import owed
from tests.support.dice import LoadedDice
from tests.support.random_play import ANN, BO, CHANNEL, CY, GM, USERS, play_randomly, sender

THREAD = CHANNEL + 1
SECRET = "Qzx Lurker"
ODD_TEXTS = """\
A Take any two different basic actions using [power], each using your Min die.
A Boost or Hinder using [power]. If you roll doubles, you may also Attack with your Max die.
A Create a minion using [power]. Then change forms.
A Turn a bonus into a penalty, or vice versa.
A Attack all nearby targets using [power]. Remove all bonuses on those targets.
A Boost an ally using [power]. That ally acts next.
R When an ally is Attacked, become the target of that Attack and Defend by rolling your single status die.
R Take 1 irreducible damage to reroll an ally's dice pool.
R When you defeat a minion, roll its die as a Boost for yourself.
R When Attacked, redirect the Attack to another target.
R When your personal zone changes, Attack all opponents by rolling your single [power] die.
R When an opponent ends their turn, Hinder them by rolling your single d6.
I At the start of your turn, Recover 1 Health.
I Whenever you take damage, the attacker takes 1 damage.
I At the start of your turn, change any penalty into a bonus."""
ODD_ABILITIES = [
    Ability(name=f"Odd {number:02}", type=line[0], text=line[2:])
    for number, line in enumerate(ODD_TEXTS.splitlines())
]


class SeatStarterHeroes(Command):
    def run(self, play):
        for sheet, owner in zip(starter.heroes(), (ANN, BO, CY), strict=False):
            sheet.abilities += ODD_ABILITIES[owner % 3 :: 3]
            sheet.forms = [Form(name="Mist", powers={"Fog": 8})]
            heroes.add_hero(play, sheet, owner)
        play.state.prepared = {play.state.new_id(): plan for plan in starter.scenes()}


def seated(switches):
    state = new_campaign().model_copy(update={"gms": [GM], "switches": switches})
    return apply(state, SeatStarterHeroes(), sender(GM), LoadedDice()).state


def commands(chance, state):
    pick, channel = chance.choice, chance.choice([CHANNEL] * 5 + [THREAD])

    def maybe(*values):
        return pick(values) if chance.random() < 0.35 else None

    cast = state.cast(channel)
    names = [each.name for each in cast] or ["Nobody"]
    name, scene = pick(names), state.scenes.get(channel)
    actor = state.characters.get(scene.turn) if scene and chance.random() < 0.7 else None
    actor = actor or pick(cast or [None])
    user = (actor.owner or GM) if actor and chance.random() < 0.9 else pick(USERS)
    target = pick(
        [name] * 6 + [f"{name} x2", f"{name}#2", f"all {name}", "all foes", "all heroes", "everyone", None]
    )
    challenge = pick([each.name for each in state.challenges_in(channel)] or ["Fire"])
    kind = pick([*BASIC_ACTIONS, "attack", "attack"])
    sheet = actor.sheet if actor else None
    roll = basic.BasicRoll(
        kind=kind,
        actor=actor and actor.name,
        target=pick([challenge, challenge, "Dazed", "tracker", None]) if kind == "overcome" else target,
        power=maybe(*((sheet and sheet.powers) or ["Luck"])),
        dice=maybe("d12 d12 d10", "d4 d4 d6", "d8"),
        effect=maybe("max", "max+mid+min", "min"),
        bonuses=maybe("all", "all", "none", "Dazed"),
        risky=chance.random() < 0.1,
        principle=maybe("yes", None, None) if kind == "overcome" else None,
        persistent=chance.random() < 0.2,
        uses=maybe(1, 1, 2, 3),
        counter=maybe("Dazed", None, None),
        next=maybe(*names, "tracker"),
    )
    ability = pick([each.name for each in (*sheet.abilities, *sheet.twists)] + ["out"]) if sheet else "Trick"
    use = ability_rolls.UseAbility(
        ability=ability, actor=roll.actor, target=maybe(target, name), power=roll.power, next=roll.next
    )
    by_anyone = [
        *[roll] * 12,
        *[use] * 12,
        react.React(actor=roll.actor, ability=maybe(ability)),
        offers.SetStandingOrder(actor=roll.actor, ability=ability, when=pick(["always", "if Out", "ask"])),
        bare_rolls.DieRoll(
            dice="d8", action=pick(bare_rolls.ACTIONS), target=target, actor=roll.actor, next=maybe(name)
        ),
        bare_rolls.AddEffect(action=pick(bare_rolls.ACTIONS), target=target, actor=roll.actor),
        queued.QueueTurn(turn=pick([roll, use]).order()),
        EndTurn(to=maybe(name)),
        overcome_choices.ChangeDie(hero=roll.actor, face=maybe(1, 2)),
        mods.AddMod(
            target=target or name, value=pick([-3, -1, 2, 0]), name="Dazed", exclusive=chance.random() < 0.3
        ),
        pick(
            [
                mods.RemoveMod(target=name),
                mods.CounterMod(target=name, value=1),
                hero_points.ConvertPoints(split="1"),
            ]
        ),
        pick(
            [
                heroes.JoinScene(),
                heroes.JoinScene(),
                heroes.LeaveScene(),
                heroes.UseHero(name=pick(starter_names)),
            ]
        ),
        pick([heroes.CreateHero(name=pick("XYZ") + "ero", health=maybe(5, 30)), owed.SettleOldestTwist()]),
    ]
    group = pick(["Bots", "Wasps", "Tank"])
    by_the_gm = [
        start_and_end.StartScene(
            name=pick([*(plan.name for plan in state.prepared.values()), "Brawl"]), first=maybe(name)
        ),
        start_and_end.StartScene(
            name="Rest", kind=pick(["montage", "social", "action"]), tracker=maybe("epic", "none")
        ),
        AddFoe(name=group, kind=pick(["minion", "lieutenant"]), die="d8", count=3, threat=group == "Wasps"),
        AddFoe(name="Baroness", kind="villain", health=20, archetype=pick(["legion", "titan", "predator"])),
        AddFoe(name=SECRET, kind="lieutenant", die="d10", hidden=True),
        challenges.AddChallenge(
            name=pick(["Fire", "Bomb"]), steps=2, timer=maybe(1, 3), doomsday=maybe("1", "red")
        ),
        health.CorrectHealth(target=name, change=pick([-9, 40, 40])),
        pick(
            [
                SkipTurn(),
                start_and_end.AdvanceScene(boxes=pick([1, -3])),
                hero_points.AwardPoints(amount=2),
            ]
        ),
        pick(
            [
                RemoveFoe(name=name),
                challenges.RemoveChallenge(name=challenge),
                owed.AddTwist(target=name),
            ]
        ),
        powers_and_qualities.AlterTrait(
            target=name, trait="all powers", change=pick(["down", "lost", "d12"]), until="end of next turn"
        ),
        pick(
            [
                start_and_end.EndScene(),
                issues.EndIssue(),
                heroes.RetireHero(name=name),
                *[EndTurn()] * 4,
            ]
        ),
    ]
    if chance.random() < 0.3:
        return pick([GM] * 9 + [ANN]), pick(by_the_gm), channel
    return user, pick(by_anyone), channel


starter_names = [sheet.name for sheet in starter.heroes()]


def invariants(state):
    for character in state.characters.values():
        assert character.health is None or 0 <= character.health <= character.sheet.health
        assert set(character.dice.values()) <= {0, *DIE_SIZES}
        assert 0 <= character.hero_points <= 5
    for mod in state.mods.values():
        assert mod.value
        assert mod.holder.character in state.characters
    for channel, scene in state.scenes.items():
        if any(key in state.characters for key in order.turn_takers(state, scene)):
            waits = [wait for wait in state.waits() if wait.channel == channel]
            topics = {state.prompts[wait.prompt].topic if wait.prompt else "turn" for wait in waits}
            assert topics & {"turn", order.HAND_OFF, start_and_end.RUN_OUT}, "the scene has no way forward"
    assert SECRET not in state.view_for(None).model_dump_json(
        include={"characters"}, exclude={"characters": extras(state)}
    )


def extras(state):
    """A player who guesses a hidden name gets a new character of that name."""
    return {key for key, each in state.characters.items() if each.kind == "extra"}


@pytest.mark.parametrize(
    "switches",
    [[], ["free order"], ["last round", "hold the tracker", "mods on saves", "three-use mods"]],
)
def test_random_play_keeps_the_table_sound(switches, request):
    seed = request.node.callspec.indices["switches"]
    tally = Counter()
    for game in range(3):
        tally += play_randomly(
            "sentinel", commands, invariants, seed=10 * seed + game, steps=300, state=seated(switches)
        )
    assert tally["refused"] > 100
    assert tally["sentinel.BasicRoll"] > 40
    assert tally["sentinel.UseAbility"] > 10
    assert tally["core.Answer"] > 50
