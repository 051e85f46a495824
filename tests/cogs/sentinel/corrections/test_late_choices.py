"""A late reaction or changed die ends as the prompt one would, or the GM is asked.

Each seed is a short fight: a trigger, a choice about it, and some other play. It is played with the choice
before the other play, and again with it after. Every move has its own dice, so both orders roll alike.
Set SEEDS in the environment for a longer run.
"""

import os
import random
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import count, islice

import pytest

from longbox_data.store.campaigns import Place
from longbox_rules.core.play import Answer, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.basic import BasicRoll
from longbox_rules.sentinel.characters.health import CorrectHealth
from longbox_rules.sentinel.corrections import late_successes
from longbox_rules.sentinel.dice import changing_a_die
from longbox_rules.sentinel.dice.changing_a_die import ChangeDie
from longbox_rules.sentinel.reactions import react
from longbox_rules.sentinel.scenes.challenges import AddChallenge
from tests.cogs.sentinel.tables import sheet_file
from tests.rules.sentinel.kit import Game
from tests.support.dice import LoadedDice
from tests.support.random_play import CHANNEL, GM, sender

SEEDS = int(os.environ.get("SEEDS", "120"))

HEROES = ("Tide", "Moth", "Rivet")
FOES = ("Baroness", "Tank", "Bots#1", "Bots#2")
REACTIONS = (
    "When you are Attacked, Defend by rolling your single Water die.",
    "When you take damage, ignore that damage.",
    "When Attacked, Attack the attacker by rolling your single Water die.",
    "When Attacked, Hinder the attacker by rolling your single Water die.",
    "When Attacked, have the attacker reroll their dice pool.",
    "When you take damage, Recover Health by rolling your single Flight die.",
)
FOR_AN_ALLY = (
    "When an ally is Attacked, Defend them by rolling your single Water die.",
    "When an ally is Attacked, become the target of the Attack.",
)

BARONESS = """
kind = "villain"
name = "Baroness"
health = 50
statuses = { Always = "d8" }
powers = { Water = "d12" }
qualities = { Banter = "d10" }
"""


class _Everything(frozenset):
    """As if every warning had been confirmed."""

    def __contains__(self, _):
        return True


@dataclass
class Fight:
    state: object
    trigger: object
    choice: object  # a command, or part of a button's label
    chooser: str
    others: list = field(default_factory=list)


def roll(kind, actor, target, **options):
    traits = {"power": "Water", "quality": "Banter"} if actor in (*HEROES, "Baroness") else {}
    return BasicRoll(kind=kind, actor=actor, target=target, **traits, **options)


def any_move(rng, but):
    actor = rng.choice([each for each in HEROES + FOES if each != but])
    friends, opponents = (HEROES, FOES) if actor in HEROES else (FOES, HEROES)
    everyone = "all foes" if actor in HEROES else "all heroes"
    return rng.choice(
        [
            roll("attack", actor, rng.choice(opponents)),
            roll("attack", actor, everyone, effect=None if "#" in actor or actor == "Tank" else "min"),
            roll("hinder", actor, rng.choice(opponents), persistent=rng.random() < 0.3),
            roll("defend", actor, rng.choice(friends)),
            roll("overcome", actor, "Door") if actor in HEROES else roll("boost", actor, actor),
            CorrectHealth(target=rng.choice((*HEROES, "Baroness")), change=rng.choice((-4, 5, 20))),
        ]
    )


def fight_of(seed):
    rng, game = random.Random(seed), Game()
    game.play(AddChallenge(name="Door", steps=2))
    for name in (*HEROES, "Baroness"):
        game.play(CorrectHealth(target=name, to=rng.choice((3, 5, 8, 13, 24, 30))))
    sort = rng.choice(("reaction", "reaction", "ally", "die", "overcome"))
    if sort in ("reaction", "ally"):
        chooser = "Tide" if sort == "reaction" else "Moth"
        game.teach(rng.choice(REACTIONS if sort == "reaction" else FOR_AN_ALLY), "R", who=chooser)
        fight = Fight(game.state, roll("attack", rng.choice(FOES), "Tide"), f"{chooser}: Trick", chooser)
    elif sort == "die":
        game["Tide"].amend_sheet(collections=["Vol. 1"])
        kind = rng.choice(("attack", "attack", "hinder", "defend", "overcome"))
        target = {"defend": "Moth", "overcome": "Door"}.get(kind) or rng.choice(FOES)
        trigger = roll(kind, "Tide", target, persistent=kind == "hinder" and rng.random() < 0.5)
        fight = Fight(game.state, trigger, ChangeDie(hero="Tide"), "Tide")
    else:
        fight = Fight(game.state, roll("overcome", "Tide", "Door"), "Fail instead", "Tide")
        fight.others = [roll("overcome", "Moth", "Door", modifier=rng.choice((0, 6)))]
    fight.others += [any_move(rng, but=fight.chooser) for _ in range(rng.randint(1, 3))]
    return fight


def played(state, command, dice, *, insists=True):
    """The state after a move, or None if it is refused."""
    gm = replace(sender(GM, CHANNEL), confirmed=_Everything() if insists else frozenset())
    try:
        return apply(state, command, gm, dice).state
    except Refusal:
        return None


def ending(fight, seed, *, late):
    """The state at the end, and which of the other moves were refused.

    None if the choice is not on offer, or its maker is warned that it would do nothing.
    """
    state = played(fight.state, fight.trigger, LoadedDice(seed=seed))
    choice = fight.choice
    if isinstance(choice, str):
        buttons = (
            Answer(prompt=prompt.id, choice=index)
            for prompt in state.prompts.values()
            for index, option in enumerate(prompt.options)
            if choice in option.label
        )
        choice = next(buttons, None)
    elif (promptly := played(state, choice, LoadedDice())) is not None:
        # The die that helps most can differ later, so both orders name the one that it is now.
        before, after = (max(each.actions.values(), key=lambda it: it.id) for each in (state, promptly))
        index = next(index for index, die in enumerate(before.dice) if die != after.dice[index])
        choice = ChangeDie(action=before.id, die=changing_a_die.die_labels(before)[index])
    moves = list(enumerate(fight.others, 1))
    refused = []
    for number, move in [*moves, (0, choice)] if late else [(0, choice), *moves]:
        after = move and played(state, move, LoadedDice(seed=f"{seed}/{number}"), insists=number > 0)
        if after is None and number == 0:
            return None
        refused += [number] * (after is None)
        state = after or state
    return state, refused


def table_of(state):
    """What the players would see on the board."""
    return {
        "health": {each.name: (each.health, each.dice) for each in state.characters.values()},
        "mods": Counter((state.label(each.holder), each.value, each.uses) for each in state.mods.values()),
        "defends": Counter((state.label(each.holder), each.value) for each in state.defends.values()),
        "challenges": [each.describe() for each in state.challenges.values()],
    }


def asks_the_gm(state):
    return any(each.topic == "conflict" for each in state.prompts.values())


def verdict(seed):
    fight = fight_of(seed)
    prompt, late = ending(fight, seed, late=False), ending(fight, seed, late=True)
    if prompt is None or late is None:
        return "no choice" if prompt is None else "warned"
    if asks_the_gm(late[0]):
        return "the GM is asked"
    if table_of(prompt[0]) == table_of(late[0]):
        return "the same"
    # A move that only the prompt order allows was refused to its sender's face, and cost nothing.
    return "other play" if set(late[1]) - set(prompt[1]) else "differs"


def test_a_late_choice_ends_as_a_prompt_one_would_or_the_gm_is_asked():
    verdicts = {seed: verdict(seed) for seed in range(SEEDS)}
    assert [seed for seed, each in verdicts.items() if each == "differs"] == []
    tally = Counter(verdicts.values())
    assert tally["the same"] > 2 * (tally["the GM is asked"] + tally["warned"]), "Always asking is no answer"


async def seat(table, state):
    """A new channel whose campaign is set out like that state, through the commands."""
    here = {"channel": table.new_channel(f"fight-{len(table.calls)}")}
    for hero, player in zip(state.heroes, (table.ann, table.bo, table.admin), strict=True):
        abilities = [(each.name, each.type, each.text) for each in hero.sheet.abilities]
        sheet = sheet_file(hero.name, *abilities, collections=hero.sheet.collections)
        await player.run("hero import", file=sheet, **here)
    await table.gm.run("foe import", file=("baroness.toml", BARONESS), **here)
    await table.gm.run("foe add", name="Bots", kind="minion", die="d8", count=3, **here)
    await table.gm.run("foe add", name="Tank", kind="lieutenant", die="d10", **here)
    await table.gm.run("scene start", name="Docks", first="Tide", **here)
    await table.gm.run("challenge add", name="Door", steps=2, **here)
    for each in state.characters.values():
        if each.health:
            await table.gm.run("health", target=each.name, to=each.health, **here)
    return here["channel"]


async def ending_on_discord(table, fight, seed, *, late):
    channel = await seat(table, fight.state)

    async def send(move, dice):
        table.dice.roll = LoadedDice(seed=dice).roll
        if isinstance(move, str):
            return await table.gm.press(card, move)
        options = move.order().arguments
        name = f"roll {options.pop('kind')}" if isinstance(move, BasicRoll) else "health"
        reply = await table.gm.run(name, as_=options.pop("actor", None), channel=channel, **options)
        return await table.gm.press(reply, "anyway") if "Cancel" in reply.buttons else reply

    card = await send(fight.trigger, seed)
    moves = list(enumerate(fight.others, 1))
    for number, move in [*moves, (0, fight.choice)] if late else [(0, fight.choice), *moves]:
        await send(move, f"{seed}/{number}")
    return (await table.bot.services.ledger.campaigns.at(Place(None, channel.id))).state


@pytest.mark.parametrize("expected", ["the same", "the GM is asked"])
async def test_the_commands_and_buttons_end_as_the_rules_do(table, expected):
    by_button = (seed for seed in count() if isinstance(fight_of(seed).choice, str))
    for seed in islice((each for each in by_button if verdict(each) == expected), max(SEEDS // 100, 1)):
        fight = fight_of(seed)
        for late in (False, True):
            state, (by_the_rules, _) = (
                await ending_on_discord(table, fight, seed, late=late),
                ending(fight, seed, late=late),
            )
            assert table_of(state) == table_of(by_the_rules), f"Seed {seed}"
            assert asks_the_gm(state) == asks_the_gm(by_the_rules), f"Seed {seed}"


def _never_ask(patch):
    for module in (react, changing_a_die):
        patch.setattr(module, "made_late", lambda *_: nullcontext())


def _forget_spare_successes(patch):
    patch.setattr(late_successes, "_spares", lambda *_: iter(()))


@pytest.mark.parametrize("plant", [_never_ask, _forget_spare_successes])
def test_a_planted_fault_is_caught(monkeypatch, plant):
    plant(monkeypatch)
    assert any(verdict(seed) == "differs" for seed in range(500))
