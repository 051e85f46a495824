"""What triggers do, other than change a Stress pool: Reroll, Recover, Gain, escape and sweep."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.catalogue import new_asset
from longbox_rules.smallville.dice.endings import end_contest, leave_test
from longbox_rules.smallville.dice.pool import Hand, stress_of
from longbox_rules.smallville.dice.ready import Ready
from longbox_rules.smallville.dice.rolling import clear_roll, tell_total, throw
from longbox_rules.smallville.dice.stress import rate_stress, stress_text
from longbox_rules.smallville.dice.trouble import offer_complications
from longbox_rules.smallville.sheets.ratings import names_in
from longbox_rules.smallville.sheets.sheet import STRESSES, Drive, Resource, Trait, check_traits, trait_name
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Die, Landed, Result, Sweep, Test
from longbox_rules.smallville.stored.state import SmallvillePlay, SmallvilleState, require_free, withdraw


def _most_promising(dice: list[Die]) -> list[Die]:
    live = (die for die in dice if die.face > 1 and not die.rerolled)
    return sorted(live, key=lambda die: 2 * die.face - die.size)


def rerollable(character: Character, channel: int) -> list[Die]:
    """Most promising first. A roll that has already won its round stands."""
    roll = character.seen_at(channel).roll
    if roll is None or roll.status == "closed" or (roll.purpose, roll.status) == ("reaction", "open"):
        return []
    return _most_promising(roll.dice)


def die_label(die: Die) -> str:
    return f"{die.name} d{die.size} showing {die.face}".strip()


def _roll_again(play: SmallvillePlay, dice: list[Die], *, complications: bool) -> list[Die]:
    thrown = throw(play, [(die.name, die.size) for die in dice], complications=complications)
    for die, new in zip(dice, thrown, strict=True):
        die.face, die.rerolled = new.face, True
    return thrown


def reroll(play: SmallvillePlay, roller: Character, ready: Ready, typed: str | None) -> None:
    """`typed` names the dice, or else the most promising are taken."""
    dice, roll = rerollable(roller, play.channel), roller.seen_at(play.channel).roll
    if not dice or roll is None:
        raise Refusal(f"{roller.name} has no die to reroll: never a 1, never twice, nor once a roll stands.")
    if ready.is_spent(roll.fired):
        raise Refusal(f"{ready.name} has been used on this roll. A Distinction's trigger counts once.")
    count = len(dice) if ready.trigger.dice == "all" else ready.trigger.dice
    chosen: list[Die] = []
    for name in names_in(typed):
        left = [die for die in dice if not any(die is each for each in chosen)]
        chosen.append(find(name, left, "die to reroll", die_label))
    if len(chosen) > count:
        raise Refusal(f"{ready.name} rerolls {'one die' if count == 1 else f'{count} dice'}. Name no more.")
    roll.fired.append(ready.name)
    thrown = _roll_again(play, chosen or dice[:count], complications=True)
    opponent = play.state.opponent_of(roller, play.channel)
    offer_complications(play, thrown, roller, [opponent] if opponent else [])
    tell_total(play, roll)
    withdraw(play, roller, "short", "add")


def stress_dice(landed: Landed, ready: Ready) -> list[Die]:
    """The dice of a Stress roll that this trigger could roll again."""
    usable = ready.covers(landed.stress) and not ready.is_spent(landed.fired)
    return _most_promising(landed.dice) if usable else []


def reroll_stress(play: SmallvillePlay, winner: Character, ready: Ready, typed: str | None) -> None:
    for victim, landed in play.state.just_stressed(play.channel):
        if landed.winner == winner.id and (dice := stress_dice(landed, ready)):
            landed.fired.append(ready.name)
            die = find(typed, dice, "die to reroll", die_label) if typed else dice[0]
            _roll_again(play, [die], complications=False)
            rate_stress(play, victim, landed)
            play.close_prompts(lambda each: (each.topic, each.subject) == ("landed", victim.id))  # noqa: B023
            return
    raise Refusal(f"{winner.name} has not just rolled Stress that {ready.asset.name} can reroll.")


def recover(play: SmallvillePlay, patient: Character, ready: Ready, typed: str | None) -> None:
    kinds = [kind for kind, _ in patient.stresses if ready.covers(kind)]
    if not kinds:
        raise Refusal(f"{patient.name} has no Stress that {ready.asset.name} can recover.")
    kind = stress_of(patient, typed)[0] if typed else kinds[0]
    if kind not in kinds or (len(kinds) > 1 and not typed):
        raise Refusal(f"Say which Stress in the on option: {listed(kinds, 'or')}.")
    if patient.stress[kind] < ready.asset.die:
        del patient.stress[kind]
    else:
        patient.step_stress_back(kind)
    play.fact(f"Stress now: {stress_text(patient) or 'none'}.", patient.id, tone="good")


def gain(play: SmallvillePlay, gainer: Character, ready: Ready, typed: str | None) -> None:
    """`typed` is its name, after its kind where the trigger gives a choice: `extra: Night nurse`."""
    kinds, size, here = ready.trigger.gains or ["detail"], ready.trigger.size, gainer.at(play.channel)
    head, _, rest = (typed or "").partition(":")
    kind = next((each for each in kinds if each == fold(head) and rest.strip()), None)
    if not typed or (kind is None and len(kinds) > 1):
        example = listed((f"“{each}: its name”" for each in kinds), "or") if kinds[1:] else "its name"
        raise Refusal(f"Say what {gainer.name} gains, in the on option: {example}.")
    kind, name = kind or kinds[0], trait_name(rest if kind else typed)
    if gainer.trait_called(name) or fold(name) in (fold(each.name) for each in here.details):
        raise Refusal(f"{gainer.name} already has {name}. Name something new.")
    check_traits([*gainer.traits, Trait(name=name, die=size)])
    if kind == "detail":
        here.details.append(Trait(name=name, die=size))
        lasts = "a Useful Detail for this scene"
    elif kind == "ability":
        gainer.sheet.assets.append(asset := new_asset(name, "ability", size, []))
        here.lent.append(asset.name)
        lasts = "an Ability for this scene"
    else:
        if kind == "relationship":
            gainer.sheet.relationships.append(Drive(name=name, die=size))
            gainer.gained.append(name)
        else:
            gainer.borrowed.append(Resource(name=name, die=size, kind=kind))
        here.fresh.append(name)
        lasts = "for this scene, and then d4 until the episode ends"
    dice = "2d" if kind in ("extra", "location") else "d"
    play.fact(f"{gainer.name} gains {name} {dice}{size}: {lasts}.", gainer.id, tone="good")


def can_escape(state: SmallvilleState, character: Character, channel: int, ready: Ready) -> bool:
    roll = character.seen_at(channel).roll
    engaged = state.contest_of(character, channel) or state.test_of(character, channel)
    return bool(engaged and roll and any(die.name == ready.asset.name for die in roll.dice))


def escape(play: SmallvillePlay, character: Character, ready: Ready) -> None:
    if not can_escape(play.state, character, play.channel, ready):
        raise Refusal(f"That needs a Test or Contest in which {character.name} rolled {ready.asset.name}.")
    play.fact(f"{character.name} gets away, with no Stress and without Giving In.", tone="good")
    if test := play.state.test_of(character, play.channel):
        leave_test(play, test, character)
    else:
        end_contest(play)


def sweep(
    play: SmallvillePlay, user: Character, ready: Ready, targets: list[Character], typed: str | None
) -> None:
    """A Test for each target, against the user's dice: the Asset's, and the traits that are `typed`."""
    state, channel = play.state, play.channel
    if not targets or user in targets:
        raise Refusal("Name the others whom it catches in the target option, with commas between.")
    for target in targets:
        require_free(state, target, channel)
    hand = Hand(state, user, channel)
    drives = [user.drive(name) for name in names_in(typed)]
    if any(
        sum(each in group for each in drives) > 1 for group in (user.sheet.values, user.sheet.relationships)
    ):
        raise Refusal("A sweep rolls one Value and one Relationship with its Asset. Name no more.")
    usual = [name for name in hand.usual_pool().free if isinstance(user.trait_called(name), Drive)]
    pool = hand.free_pool([*([each.name for each in drives] or usual), ready.asset.name], [])
    test = Test(
        id=state.new_id(),
        channel=channel,
        about=f"{user.name}'s {ready.asset.name}",
        mark=Result(dice=throw(play, pool.dice)),
        takers=[each.id for each in targets],
        open=False,
        sweep=Sweep(by=user.id, stresses=ready.trigger.stresses or list(STRESSES)),
    )
    state.tests[test.id] = test
    tell_total(play, test.mark, "To beat")
    for target in targets:
        clear_roll(play, target)
    offer_complications(play, test.mark.dice, user, targets)
