"""What follows by itself after a command: judging rolls, obeying orders, and asking whoever is next.

Anything that has a prompt open is left alone, so a command that changes something closes its prompt.
"""

from longbox_rules.core.english import listed
from longbox_rules.core.prompts import Option
from longbox_rules.smallville.conflicts.contests import GiveIn, give_in_cost, judge_reaction, roll_of
from longbox_rules.smallville.conflicts.interference import judge_interference, judge_melee
from longbox_rules.smallville.conflicts.menus import ChooseRoll
from longbox_rules.smallville.conflicts.orders import follow_orders
from longbox_rules.smallville.conflicts.tests import judge_test, trouble_options
from longbox_rules.smallville.dice.limits import victim_options, winner_options
from longbox_rules.smallville.dice.rolls import RollAsUsual, hand_of
from longbox_rules.smallville.dice.spends import LetStand, could_do_better, marks, spend_options
from longbox_rules.smallville.dice.stress import AimBlow, TakeBlow, land
from longbox_rules.smallville.dice.stress_triggers import keep_promises
from longbox_rules.smallville.dice.triggers import blow_options, escape_options, stress_reroll_options
from longbox_rules.smallville.sheets.ratings import pool_text
from longbox_rules.smallville.stored.character import Character, InScene
from longbox_rules.smallville.stored.conflict import Blow, Roll
from longbox_rules.smallville.stored.state import SmallvillePlay, ask, prompt_for


def advance(play: SmallvillePlay) -> None:
    state, channel = play.state, play.channel
    play.audience = "all"
    # This ends, because each round of a Contest must raise the mark.
    while _judge_a_roll(play) or _obey_orders(play):
        pass
    for blow in state.blows_in(channel):
        if not _is_asked(play, "stress", blow.id):
            _advance_blow(play, blow)
    for roller in state.must_roll(channel):
        _ask_for_roll(play, roller)
    _offer_spends(play)
    _offer_second_thoughts(play)
    for character in state.characters.values():
        if channel in character.scenes and not state.is_engaged(character, channel):
            character.scenes[channel].promised = []
        if character.scenes.get(channel) == InScene():
            del character.scenes[channel]


def _is_asked(play: SmallvillePlay, topic: str, subject: int) -> bool:
    return any((each.topic, each.subject) == (topic, subject) for each in play.state.prompts.values())


def _rolls(play: SmallvillePlay, status: str) -> list[tuple[Character, Roll]]:
    here = ((each, each.scenes[play.channel].roll) for each in play.state.cast if play.channel in each.scenes)
    return [(roller, roll) for roller, roll in here if roll and roll.status == status]


def _judge_a_roll(play: SmallvillePlay) -> bool:
    state, channel = play.state, play.channel
    for roller, roll in _rolls(play, "pending"):
        if prompt_for(play, roller, "short"):
            continue
        if not roll.final and could_do_better(state, roller, roll, channel):
            stand = LetStand(character=roller.id).option(f"Stay at {roll.total}")
            mark = marks(state, roller, roll, channel)[0]
            text = f"{roller.name}'s {roll.total} doesn't beat {mark}. Add to it?"
            options = [*spend_options(state, roller, roll, channel), stand]
            ask(play, roller, "short", text, options, urgency="turn", default=stand)
        elif test := state.test_of(roller, channel):
            judge_test(play, roller, roll, test)
        elif roll.purpose == "reaction":
            judge_reaction(play, roller, roll)
        elif roll.purpose == "interference":
            judge_interference(play, roller, roll)
        else:
            judge_melee(play)
        return True
    return False


def _obey_orders(play: SmallvillePlay) -> bool:
    unasked = [each for each in play.state.must_roll(play.channel) if not prompt_for(play, each, "roll")]
    return any(follow_orders(play, each) for each in unasked)


def _ask_for_roll(play: SmallvillePlay, roller: Character) -> None:
    state, channel = play.state, play.channel
    others: list[Option] = []
    if test := state.test_of(roller, channel):
        text = f"{roller.name} must beat {test.mark_for(roller.id)}{f' ({test.about})' if test.about else ''}"
    elif state.contests[channel].trading_rolls:
        leader = state.characters[state.contests[channel].leader]
        mark = roll_of(leader, channel)
        demand = f" to “{mark.demand}”" if mark.demand else ""
        text = f"{roller.name} must beat {leader.name}'s {mark.total} or Give In{demand}"
        cost = "1 PP" if give_in_cost(roller, channel) else "free"
        others = [
            GiveIn(character=roller.id).option(f"Give In ({cost})"),
            *escape_options(state, roller, channel),
        ]
    else:
        text = f"{roller.name} must roll once, in the three-way fight"
    text += "."
    if asked := prompt_for(play, roller, "roll"):
        asked.text = text  # the mark may have risen, which is no reason to ping again
        return
    pool = hand_of(state, roller, channel).usual_pool()
    named = listed([*pool.free, *([pool_text(pool.typed)] if pool.typed else [])])
    usual = RollAsUsual(character=roller.id).option(
        f"Roll {named}" if roller.is_lead else "Roll the usual pool"
    )
    choose = ChooseRoll(actor=roller.name).option("Choose traits…")
    ask(play, roller, "roll", text, [usual, *others, choose], urgency="turn", default=usual)


def _advance_blow(play: SmallvillePlay, blow: Blow) -> None:
    """Each side is asked only if it has something to decide."""
    state, victim = play.state, play.state.characters[blow.victim]
    pool = pool_text(blow.pool)
    if blow.stage == "winner" and blow.winner:
        winner = state.characters[blow.winner]
        increases = blow_options(state, winner, blow)
        if increases or blow.stress is None:
            kinds = [blow.stress] if blow.stress else blow.allowed
            aims = [AimBlow(blow=blow.id, stress=kind).option(kind) for kind in kinds]
            text = f"{winner.name} rolls {pool} for {victim.name}'s Stress. Which kind?"
            ask(
                play,
                winner,
                "stress",
                text,
                [*aims, *increases],
                urgency="turn",
                default=aims[0],
                subject=blow.id,
            )
            return
    assert blow.stress, "Trouble's Stress is named when the Test is called"
    keep_promises(play, blow)
    decreases = blow_options(state, victim, blow)
    if blow.stage != "ready" and blow.pool and decreases:
        blow.stage = "victim"
        take = TakeBlow(blow=blow.id).option("Take it")
        text = f"{victim.name} faces {pool_text(blow.pool)} of {blow.stress} Stress. Use a trigger?"
        ask(play, victim, "stress", text, [*decreases, take], urgency="turn", default=take, subject=blow.id)
    else:
        land(play, blow, blow.stress)


def _offer_spends(play: SmallvillePlay) -> None:
    """A roll that stands can still be raised until someone answers it, but nobody waits for that."""
    state, channel = play.state, play.channel
    for roller, roll in _rolls(play, "open"):
        if not prompt_for(play, roller, "add") and (options := spend_options(state, roller, roll, channel)):
            ask(play, roller, "add", f"Add to {roller.name}'s {roll.total}?", options, urgency="offer")
    for test in state.tests_in(channel):
        if (
            test.open
            and not _is_asked(play, "trouble", test.id)
            and (options := trouble_options(state, test))
        ):
            play.ask("trouble", "Add dice to the Test?", None, options, urgency="offer", subject=test.id)


def _offer_second_thoughts(play: SmallvillePlay) -> None:
    """Stress lands at once. A Reroll of it, or a Shutdown in its place, is offered afterwards."""
    state, channel = play.state, play.channel
    fresh = state.just_stressed(channel)
    victims = [victim.id for victim, _ in fresh]
    play.close_prompts(
        lambda each: (each.topic, each.channel) == ("landed", channel) and each.subject not in victims
    )
    for victim, landed in fresh:
        if landed.winner is None or _is_asked(play, "landed", victim.id):
            continue
        winner, text = state.characters[landed.winner], f"Change {victim.name}'s {landed.stress} Stress?"
        options = stress_reroll_options(state, winner, channel, landed)
        if options := [*options, *winner_options(winner, victim, landed, channel)]:
            ask(play, winner, "landed", text, options, urgency="offer", subject=victim.id)
        if options := victim_options(victim, landed, channel):
            audience = "all" if victim.is_lead else "gms"
            ask(play, victim, "landed", text, options, urgency="offer", subject=victim.id, audience=audience)
