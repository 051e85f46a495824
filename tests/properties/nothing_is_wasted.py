"""No turn, reaction or collection is spent on what can have no effect, unless its owner confirmed it."""

from contextlib import suppress

from longbox_rules.core.play import apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.overcome_choices import OVERCOME
from longbox_rules.sentinel.characters.lookup import side_of
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from tests.support.dice import LoadedDice

OTHER_ROLLS = 25  # with which an action that did nothing is tried again


def _spent(before, after):
    """Who paid for something."""
    return [
        new.name
        for key, old in before.characters.items()
        if (new := after.characters.get(key)) and before.issue == after.issue
        if new.actions_taken > old.actions_taken
        or set(new.reacted) - set(old.reacted)
        or len(new.collections_used) > len(old.collections_used)
    ]


def _world(state):
    """All that an action can be for."""
    bodies = {key: (each.health, each.dice, each.form) for key, each in state.characters.items()}
    results = {key: _result_of(each) for key, each in state.actions.items()}
    return bodies, state.mods, state.defends, state.challenges, state.alterations, state.twists, results


def _result_of(action):
    """A roll at nobody has only its total, for the GM to judge."""
    return [
        Band.of(step.total) if step.kind == "overcome" else [mark.amount for mark in step.marks] or step.total
        for step in action.steps
        if step.total is not None
    ]


def _had_an_effect(before, after):
    *old, old_results = _world(before)
    *new, new_results = _world(after)
    is_changed = any(new_results.get(key, was) != was for key, was in old_results.items())
    return old != new or is_changed or _spared_a_twist(before, after)


def _spared_a_twist(before, after):
    """An old Overcome's record goes as soon as a changed die leaves it no twist to ask about."""
    return any(
        prompt.topic == OVERCOME and key not in after.prompts and prompt.subject not in after.actions
        for key, prompt in before.prompts.items()
    )


def _is_for_the_story(before, after, channel):
    """The GM judges a foe's Overcome, one where nothing is tracked, and a blow at someone with no Health."""
    steps = [step for key, each in after.actions.items() if key not in before.actions for step in each.steps]
    in_view = [each for each in before.view_for(None).challenges_in(channel) if each.is_open]
    struck = (after.characters[mark.target.character] for step in steps for mark in step.marks)
    overcoming = [after.characters[step.actor.character] for step in steps if step.kind == "overcome"]
    return any(side_of(each) == "foe" or not in_view for each in overcoming) or any(
        each.health is None and not each.dice and each.kind != "environment" for each in struck
    )


def _asks_someone(before, after):
    return any(
        each.topic in ("decision", "conflict")
        for key, each in after.prompts.items()
        if key not in before.prompts
    )


async def nothing_is_wasted(game, step):
    if game.game != "sentinel" or step.is_undo:
        return
    for before, command, sender in step.played:
        if sender.confirmed or len(step.played) > 1 or sender.channel not in before.scenes:
            continue
        after = step.after
        if not (payers := _spent(before, after)) or _had_an_effect(before, after):
            continue
        if _is_for_the_story(before, after, sender.channel) or _asks_someone(before, after):
            continue
        assert _could_have_an_effect(before, command, sender), f"{payers} paid for nothing: {command!r}"


def _offers_a_success(before, after):
    """At the price of a twist, for a challenge."""
    return any(
        prompt.topic == OVERCOME and step.goal and step.goal.challenge is not None
        for key, prompt in after.prompts.items()
        if key not in before.prompts and prompt.subject in after.actions
        for step in after.actions[prompt.subject].steps
    )


def _could_have_an_effect(before, command, sender):
    for seed in range(OTHER_ROLLS):
        with suppress(Refusal):
            after = apply(before, command, sender, LoadedDice(seed=seed)).state
            if _had_an_effect(before, after) or _offers_a_success(before, after):
                return True
    return False
