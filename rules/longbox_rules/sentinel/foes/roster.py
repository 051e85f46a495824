"""Foes and allies: villains, lieutenants, minion groups and environments (pp. 148-158)."""

from longbox_rules.core.names import fold, singular
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import known, require_room
from longbox_rules.sentinel.foes.party_size import dice_for, fit_to_party, keep_members, party_size
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.heroes.roster import forget, put_in_play
from longbox_rules.sentinel.model.character import DEFEATED, Character, Ref
from longbox_rules.sentinel.model.sheet import FoePlan, Kind, Sheet
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.triggers import notice
from longbox_rules.sentinel.sheets.checks import checked
from longbox_rules.sentinel.turns.order import join_group, join_round

FOE_KINDS: tuple[Kind, ...] = ("minion", "lieutenant", "villain", "environment")
MOST_MINIONS = 300  # standing, in one scene


def describe_dice(group: Character) -> str:
    """`#1-3 d8, #5 d6`: who is standing, in runs."""
    runs: list[list[int]] = []
    for number, die in group.dice.items():
        if runs and runs[-1][1:] == [number - 1, die]:
            runs[-1][1] = number
        elif die != DEFEATED:
            runs.append([number, number, die])
    if len(group.dice) == 1:
        return f"d{runs[0][2]}" if runs else ""
    return ", ".join(f"#{first}{f'-{last}' if last > first else ''} d{die}" for first, last, die in runs)


def describe_foe(state: SentinelState, foe: Character) -> str:
    if foe.rolls_one_die and not foe.dice:
        return f"d{foe.sheet.dice[0]} {foe.kind}s, in reserve"
    if foe.is_out:
        return "defeated"
    if foe.rolls_one_die:
        standing = len(foe.bodies)
        what = foe.kind if len(foe.dice) == 1 else f"{standing} {foe.kind}{'s' * (standing > 1)}"
        bonuses = "".join(f", {bonus:+} to {action}s" for action, bonus in foe.sheet.bonuses.items())
        return f"{what}, {describe_dice(foe)}{bonuses}"
    if foe.kind == "environment":
        return f"environment, {' '.join(f'd{size}' for size in foe.sheet.powers.values()) or 'twists only'}"
    health = "" if foe.health is None else f", Health {foe.health}/{foe.sheet.health}"
    return f"villain{health}, status d{villain_status(state, foe, foe.channel or 0)}"


def entrance(foe: Character) -> str:
    return f"Waiting unseen: {foe.name}" if foe.hidden else f"Enter {foe.name}"


def add_foe(
    play: SentinelPlay, plan: FoePlan, *, ambush: bool = False, master: Character | None = None
) -> Character:
    state, sheet = play.state, checked(plan.sheet)
    require_room(play)
    if sheet.kind == "environment" and any(each.kind == sheet.kind for each in state.others_in(play.channel)):
        raise Refusal("A scene has one environment. Take the old one away first, with /foe remove.")
    if sheet.kind in ("minion", "lieutenant") and not sheet.dice:
        raise Refusal(f"A {sheet.kind} needs a die, such as d8.")
    foe = put_in_play(play, sheet)
    foe.channel, foe.location = play.channel, plan.location
    foe.hidden, foe.ally, foe.threat = plan.hidden, plan.ally, plan.threat
    if foe.rolls_one_die:
        heroes = party_size(state, play.channel)
        reinforce(play, foe, dice_for(sheet, heroes))
        foe.hidden |= not foe.dice
        foe.sized_for = heroes if "H" in sheet.count else 0
        for mod in state.mods_on(Ref(foe.id), play.channel):
            mod.holder = Ref(foe.id, 1)
    fit_to_party(state, foe)
    join_round(state, foe, ambush=ambush)
    if master:
        serve(foe, master)
    notice(play, "arrival", foe)
    return foe


def _require_room_for(play: SentinelPlay, more: int) -> None:
    standing = sum(len(each.bodies) for each in play.state.others_in(play.channel) if each.rolls_one_die)
    if standing + more > MOST_MINIONS:
        count = f"; this one has {standing}" * play.is_gm  # it includes the hidden
        raise Refusal(f"A scene can have {MOST_MINIONS} minions and lieutenants standing{count}.")


def reinforce(play: SentinelPlay, group: Character, dice: list[int], *, ambush: bool = False) -> None:
    _require_room_for(play, len(dice))
    first = max(group.dice, default=0) + 1
    if group.dice and not ambush:
        join_group(play.state, group, range(first, first + len(dice)))
    group.dice.update(enumerate(dice, start=first))


def bring_in(
    play: SentinelPlay, foe: Character, dice: list[int] | None = None, *, ambush: bool = False
) -> None:
    """Reveal a foe, or some members of a group. The rest of it waits in reserve.

    With no `dice`, all who wait come in. More may come than were waiting.
    """
    state = play.state
    if not foe.hidden:
        dice = foe.reserve if dice is None else dice
        reinforce(play, foe, dice, ambush=ambush)
        foe.reserve = foe.reserve[len(dice) :]
        return
    _absorb_namesake(play, foe)
    fit_to_party(state, foe)
    if dice is not None and foe.turns:
        reinforce(play, foe, dice, ambush=ambush)
    elif dice is not None:
        foe.reserve = [*foe.dice.values(), *foe.reserve][len(dice) :]
        _require_room_for(play, len(dice) - len(foe.bodies))
        keep_members(state, foe, dice)
    foe.hidden, foe.sized_for = False, 0
    scene = state.scenes.get(play.channel)
    if scene and foe.id in scene.acted:
        scene.acted.remove(foe.id)
    for challenge in state.challenges_in(play.channel):
        challenge.foes_after.pop(foe.id, None)
    join_round(state, foe, ambush=ambush)
    notice(play, "arrival", foe)


def _absorb_namesake(play: SentinelPlay, foe: Character) -> None:
    """Players who guessed the name were given a new character, so as to learn nothing."""
    for other in play.state.cast(play.channel):
        if other is not foe and fold(other.name) == fold(foe.name):
            if other.kind != "extra":
                raise Refusal(f"Someone else is called {foe.name} by now. Rename one with /foe edit.")
            for mod in play.state.mods_on(Ref(other.id), play.channel):
                mod.holder = Ref(foe.id, int(foe.rolls_one_die))
            remove_foe(play, other)


def add_minions(
    play: SentinelPlay, name: str, dice: list[int], *, kind: Kind = "minion", master: Character | None = None
) -> Character:
    """Newcomers that the rules bring in. They join the group of that name, or come out of its reserve."""
    by_a_hero = master is not None and master.kind == "hero"
    group = group_named(play, name, kind) or (None if by_a_hero else waiting_group(play, name))
    if group is None:
        sheet = usual_sheet(play, name, kind) or Sheet(kind=kind, name=name)
        group = add_foe(
            play,
            FoePlan(sheet=sheet.model_copy(update={"dice": dice, "count": ""}, deep=True)),
            master=master,
        )
    else:
        bring_in(play, group, dice)
    play.fact(f"{group.name}: {describe_foe(play.state, group)}.", group.id)
    return group


def waiting_group(play: SentinelPlay, name: str) -> Character | None:
    """The GM's group, hidden or not, that a text means by a name in the singular or the plural."""
    groups = (each for each in play.state.others_in(play.channel) if each.rolls_one_die and not each.owner)
    return next((each for each in groups if singular(fold(each.name)) == singular(fold(name))), None)


def sheets_known(play: SentinelPlay) -> list[Sheet]:
    """Those of everyone who is here; and, for a GM, of foes who were in an earlier scene."""
    return [
        *(each.sheet for each in known(play)),
        *(play.state.archive.values() if play.has_gm_rights else ()),
    ]


def usual_sheet(play: SentinelPlay, name: str, kind: Kind) -> Sheet | None:
    sheets = sheets_known(play)
    return next((each for each in sheets if (fold(each.name), each.kind) == (fold(name), kind)), None)


def serve(group: Character, master: Character) -> None:
    """A hero's minions act within that hero's turn, as an environment's do; a villain's take their own."""
    group.ally, group.threat = master.ally or master.kind == "hero", master.kind == "environment"
    if master.kind == "hero":
        group.owner, group.master = master.owner, master.id


def group_named(play: SentinelPlay, name: str, kind: Kind) -> Character | None:
    groups = (each for each in known(play) if each.kind == kind and each.rolls_one_die)
    return next((each for each in groups if fold(each.name) == fold(name)), None)


def remove_foe(play: SentinelPlay, foe: Character) -> None:
    """A sheet that took some writing is kept, so that /foe add can bring it back by name."""
    state, sheet = play.state, foe.sheet
    forget(play, foe)
    del state.characters[foe.id]
    if sheet.model_copy(update={"dice": []}) != Sheet(kind=sheet.kind, name=sheet.name):
        same = (fold(sheet.name), sheet.kind)
        others = {key: each for key, each in state.archive.items() if (fold(each.name), each.kind) != same}
        state.archive = {**others, state.new_id(): sheet}
