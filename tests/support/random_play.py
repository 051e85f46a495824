"""Plays random commands, legal and not, through the pure rules, and checks what must hold of every game.

    def commands(random, state):        # gives (user id, command), or (user id, command, channel)
        return random.choice(USERS), random.choice([Roll(...), ...])

    def invariants(state): assert ...

    tally = play_randomly("masks", commands, invariants, seed=seed, steps=500)

Open prompts are answered, and left to their defaults, by the harness itself.
"""

import random
from collections import Counter

from longbox_data.store.campaigns import state_of
from longbox_data.store.changes import changes_between, reverted
from longbox_rules.core.play import NOBODY, Answer, Command, Sender, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from tests.support.dice import LoadedDice

GM, ANN, BO, CY = USERS = (1, 2, 3, 4)
CHANNEL = 10
NAMES = {NOBODY: "", GM: "Gem", ANN: "Ann", BO: "Bo", CY: "Cy"}


def sender(user, channel=CHANNEL):
    return Sender(user, NAMES.get(user, f"Player {user}"), channel)


def play_randomly(game, commands, invariants, *, seed, steps, state=None):
    """Returns how often each verb was played, and under "refused" how many commands were not."""
    chance, dice, tally = random.Random(seed), LoadedDice(seed=seed), Counter()
    state = state or new_campaign(game).model_copy(update={"gms": [GM]})
    for step in range(steps):
        user, command, *channel = _answer(chance, state) or commands(chance, state)
        before = state.model_dump(mode="json")
        try:
            outcome = apply(state, command, sender(user, *channel), dice)
        except Refusal:
            outcome = None
        except Exception as error:
            error.add_note(f"seed {seed}, step {step}: {command!r}")
            raise
        assert state.model_dump(mode="json") == before, f"{command!r} changed the state it was given"
        tally[command.verb() if outcome else "refused"] += 1
        if outcome:
            assert outcome.events, f"{command!r} said nothing"
            state = outcome.state
            _check_shared(before, state)
            invariants(state)
    return tally


def _answer(chance, state):
    waits = state.waits()
    if not waits or chance.random() > 0.3:
        return None
    wait = chance.choice(waits)
    if wait.prompt is None:
        orders = [order for order in (wait.skip, wait.default and wait.default.order) if order]
        return (GM, Command.of(chance.choice(orders)), wait.channel) if orders else None
    if wait.default and chance.random() < 0.2:
        return NOBODY, Answer(prompt=wait.prompt), wait.channel
    choice = chance.randrange(len(state.prompts[wait.prompt].options))
    user = chance.choice([wait.owner or GM] * 4 + list(USERS))
    return user, Answer(prompt=wait.prompt, choice=choice), wait.channel


def _check_shared(before, state):
    after = state.model_dump(mode="json")
    assert state_of(after) == state, "the state does not survive being stored"
    restored = reverted(after, changes_between(before, after, state.NEVER_UNDONE))
    for key in before.keys() - state.NEVER_UNDONE:
        assert restored[key] == before[key], f"undo does not restore {key}"
    assert all(prompt.options for prompt in state.prompts.values())
    for channel in state.scenes_running():
        assert state.view_for(None).board(channel).title
