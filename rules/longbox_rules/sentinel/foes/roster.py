"""Foes and allies: villains, lieutenants, minion groups and environments (pp. 148-158)."""

import re

from longbox_rules.core.english import quoted
from longbox_rules.core.events import Aside, Title
from longbox_rules.core.names import clean_name, find, fold, singular
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.abilities.bans import held_in_place_by
from longbox_rules.sentinel.characters.lookup import character_named, known, own_hero, require_room
from longbox_rules.sentinel.characters.targets import targets, terms
from longbox_rules.sentinel.corrections.permissions import require_hand_edits
from longbox_rules.sentinel.dice.pool import parse_die, parse_game_dice
from longbox_rules.sentinel.foes.party_size import dice_for, fit_to_party, keep_members, party_size
from longbox_rules.sentinel.foes.villain_status import computed_status, villain_status
from longbox_rules.sentinel.heroes.roster import forget, put_in_play
from longbox_rules.sentinel.model.character import DEFEATED, Character, Ref
from longbox_rules.sentinel.model.sheet import FoePlan, Kind, Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.triggers import notice
from longbox_rules.sentinel.scenes.prep_warnings import confirm_losing, is_unmet
from longbox_rules.sentinel.sheets.checks import MOST_MEMBERS, checked
from longbox_rules.sentinel.sheets.pasted import read_bonuses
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
        _reinforce(play, foe, dice_for(sheet, heroes))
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


def _reinforce(play: SentinelPlay, group: Character, dice: list[int], *, ambush: bool = False) -> None:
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
        _reinforce(play, foe, dice, ambush=ambush)
        foe.reserve = foe.reserve[len(dice) :]
        return
    _absorb_namesake(play, foe)
    fit_to_party(state, foe)
    if dice is not None and foe.turns:
        _reinforce(play, foe, dice, ambush=ambush)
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
    group = _group_named(play, name, kind) or (None if by_a_hero else waiting_group(play, name))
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


def _group_named(play: SentinelPlay, name: str, kind: Kind) -> Character | None:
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


class AddFoe(Move):
    name: str
    kind: str
    die: str | None = None
    count: int | None = None
    health: int | None = None
    bonuses: str | None = None  # `attack +1, save +2`
    archetype: str | None = None
    hidden: bool = False
    ally: bool = False
    threat: bool = False
    ambush: bool = False
    master: str | None = None  # the hero who controls these minions
    location: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state, kind = play.state, find(self.kind, FOE_KINDS, "kind of foe")
        master = own_hero(play, self.master) if self.master else None
        if self.hidden:
            play.require_appointed_gm("hide a foe")
        if master is None or kind not in ("minion", "lieutenant"):
            play.require_gm("add a foe")
        require_hand_edits(play, "add minions")
        name = clean_name(self.name)
        if foe := _group_named(play, name, kind):
            play.require_control(foe.owner, foe.name)
            if self.hidden and not foe.hidden:
                raise Refusal(f"{foe.name} is already in view. Give the hidden ones another name.")
            is_first = not foe.dice
            stays_hidden = foe.hidden and (self.hidden or not is_first)
            arrive = _reinforce if stays_hidden else bring_in
            arrive(play, foe, self._dice(foe.sheet.dice[:1]), ambush=self.ambush)
            play.title(entrance(foe) if is_first else f"More {foe.name} arrive", foe.id)
        else:
            location = clean_name(self.location) if self.location else ""
            plan = FoePlan(
                sheet=self._sheet(play, name, kind), hidden=self.hidden, ally=self.ally, location=location
            )
            plan.threat = self.threat and kind != "environment"
            foe = add_foe(play, plan, ambush=self.ambush)
            if master:
                serve(foe, master)
            play.title(entrance(foe), foe.id)
        play.fact(f"{describe_foe(state, foe).capitalize()}.", foe.id)
        if kind == "villain" and computed_status(state, foe, play.channel) is None:
            play.tell(
                Aside(text="The status die is the GM's pick: change it with /foe set.", about=(foe.id,))
            )

    def _sheet(self, play: SentinelPlay, name: str, kind: Kind) -> Sheet:
        sheet = (usual_sheet(play, name, kind) or Sheet(kind=kind, name=name)).model_copy(deep=True)
        sheet.bonuses |= read_bonuses(self.bonuses or "")
        sheet.archetype = self.archetype or sheet.archetype
        if kind in ("minion", "lieutenant"):
            if self.health is not None:
                raise Refusal(f"A {kind} has a die, not Health. Leave health out, or add a villain.")
            sheet.dice = self._dice(sheet.dice)
            if self.count is not None or len(sheet.dice) > 1 or sheet.count == "0":
                sheet.count = ""
        elif self.count not in (None, 1):
            raise Refusal(f"Only minions and lieutenants come in groups. Add each {kind} by its own name.")
        elif kind == "villain":
            if self.health is not None:
                sheet.health, sheet.health_for = self.health, 0
            sheet.statuses = {"Always": parse_die(self.die)} if self.die else sheet.statuses
        elif self.die or not sheet.powers:
            sizes = parse_game_dice(self.die or "d8").sizes
            if len(sizes) not in (1, 3):
                raise Refusal("An environment has three dice. Give them like d8 d8 d10.")
            sheet.powers = dict(zip(("First", "Second", "Third"), sizes * 3, strict=False))
        return sheet

    def _dice(self, usual: list[int]) -> list[int]:
        typed = parse_game_dice(self.die) if self.die else None
        if typed and typed.modifier:
            raise Refusal("Put a flat bonus in the bonuses option, like attack +1.")
        sizes = list(typed.sizes) if typed else usual
        if not sizes:
            raise Refusal("Give their die, such as d8, in the die option.")
        if self.count is None:
            return sizes
        if typed and len(sizes) not in (1, self.count):
            raise Refusal(
                f"That is {len(sizes)} dice for a count of {self.count}. Give one die, or leave count out."
            )
        count = require_range("The count", self.count, 1, MOST_MEMBERS)
        return sizes if len(sizes) == count else sizes[:1] * count


def _foes_named(play: SentinelPlay, typed: str) -> list[Character]:
    if fold(typed) in ("all", "all foes"):
        return [each for each in known(play) if each.kind != "hero"]
    return [character_named(play, term) for term in terms(typed[:2000], [each.name for each in known(play)])]


def _name(character: Character) -> str:
    return character.name


class RemoveFoe(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        state = play.state
        whole = "#" not in self.name or any(fold(each.name) == fold(self.name) for each in known(play))
        members = [] if whole else targets(play, self.name, only_known=True)
        foes = (
            _foes_named(play, self.name) if whole else [state.characters[body.character] for body in members]
        )
        if not foes:
            raise Refusal("There is nobody here to remove.")
        for foe in foes:
            if foe.kind == "hero":
                raise Refusal(f"{foe.name} is a hero. Use /turn leave or /hero retire.")
            if foe.owner != play.user:
                play.require_gm("remove a foe")
        require_hand_edits(play, "remove minions")
        if whole:
            in_full = set(map(fold, terms(self.name[:2000], [each.name for each in foes])))
            unnamed = (each for each in foes if fold(each.name) not in in_full and each.kind != "extra")
            kept = [each for each in unnamed if is_unmet(state, each) or each.kind == "environment"]
            confirm_losing(play, kept, "That", "Remove anyway")
        for foe, body in zip(foes, members or [Ref(foe.id) for foe in foes], strict=True):
            play.tell(
                Title(text=f"{state.label(body)} leaves the scene", audience="gms" if foe.hidden else "all")
            )
            if body.number:
                foe.dice[body.number] = DEFEATED
            elif foe.id in state.characters:
                remove_foe(play, foe)


class SetFoe(Move):
    name: str
    status: str | None = None  # a die, one of the sheet's conditions, or `auto`
    bonuses: str | None = None
    ally: bool | None = None
    threat: bool | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("change a foe")
        foes = (each for each in known(play) if each.kind in FOE_KINDS)
        foe = find(self.name, foes, "foe", _name)
        if (self.status, self.bonuses, self.ally, self.threat) == (None,) * 4:
            raise Refusal("Say what to change: status, bonuses, ally or threat. /foe edit changes the sheet.")
        if self.status:
            foe.status_pick = self._status(foe, self.status)
        bonuses = foe.sheet.bonuses | read_bonuses(self.bonuses or "")
        foe.amend_sheet(bonuses={action: bonus for action, bonus in bonuses.items() if bonus})
        foe.sheet = checked(foe.sheet)
        foe.ally = foe.ally if self.ally is None else self.ally
        foe.threat = foe.threat if self.threat is None else self.threat
        play.title(f"{foe.name} changes", foe.id)
        play.fact(f"{describe_foe(play.state, foe).capitalize()}.", foe.id)

    @staticmethod
    def _status(villain: Character, typed: str) -> int | None:
        if villain.kind != "villain":
            raise Refusal(f"Only a villain has a status die to pick. /health changes a {villain.kind}'s die.")
        if re.fullmatch(r"d ?[0-9]+", fold(typed)):
            return parse_die(typed)
        return villain.sheet.statuses.get(find(typed, ["auto", *villain.sheet.statuses], "status"))


class MoveTo(Move):
    """A location is a label on whoever is there."""

    location: str | None = None
    target: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state = play.state
        bodies = targets(play, self.target, only_known=True) if self.target else [Ref(own_hero(play).id)]
        movers = [state.characters[key] for key in dict.fromkeys(body.character for body in bodies)]
        if not movers:
            raise Refusal(f"I can't tell who {quoted(self.target or '')} is. Name who moves.")
        places = {fold(each.location): each.location for each in known(play) if each.location}
        location = places.get(fold(self.location or "")) or (
            clean_name(self.location) if self.location else ""
        )
        for mover in movers:
            play.require_control(mover.owner, mover.name)
            if not play.is_gm and (reason := held_in_place_by(play, mover.body)):
                raise Refusal(f"{mover.name} can't move now, because of {reason}. The GM can move anyone.")
            mover.location = location
            play.title(
                f"{mover.name} moves to {location}" if location else f"{mover.name} moves on", mover.id
            )
