"""The GM's commands that add, remove, change and move foes."""

import re

from longbox_rules.core.english import quoted
from longbox_rules.core.events import Aside, Title
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.abilities.bans import held_in_place_by
from longbox_rules.sentinel.characters.lookup import character_named, known, own_hero
from longbox_rules.sentinel.characters.targets import targets, terms
from longbox_rules.sentinel.corrections.permissions import require_hand_edits
from longbox_rules.sentinel.dice.pool import parse_die, parse_game_dice
from longbox_rules.sentinel.effects.kinds import capitalised
from longbox_rules.sentinel.foes.roster import (
    FOE_KINDS,
    add_foe,
    bring_in,
    describe_foe,
    entrance,
    group_named,
    reinforce,
    remove_foe,
    usual_sheet,
)
from longbox_rules.sentinel.foes.villain_status import computed_status
from longbox_rules.sentinel.model.character import DEFEATED, Character, Ref
from longbox_rules.sentinel.model.sheet import FoePlan, Kind, Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.scenes.prep_warnings import confirm_losing, is_unmet
from longbox_rules.sentinel.sheets.checks import MOST_MEMBERS, checked
from longbox_rules.sentinel.sheets.pasted import read_bonuses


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
        if foe := group_named(play, name, kind):
            play.require_control(foe.owner, foe.name)
            if self.hidden and not foe.hidden:
                raise Refusal(f"{foe.name} is already in view. Give the hidden ones another name.")
            is_first = not foe.dice
            stays_hidden = foe.hidden and (self.hidden or not is_first)
            arrive = reinforce if stays_hidden else bring_in
            arrive(play, foe, self._dice(foe.sheet.dice[:1]), ambush=self.ambush)
            play.title(entrance(foe) if is_first else f"More {foe.name} arrive", foe.id)
        else:
            location = clean_name(self.location) if self.location else ""
            plan = FoePlan(
                sheet=self._sheet(play, name, kind), hidden=self.hidden, ally=self.ally, location=location
            )
            plan.threat = self.threat and kind != "environment"
            foe = add_foe(play, plan, ambush=self.ambush, master=master)
            play.title(entrance(foe), foe.id)
        play.fact(f"{capitalised(describe_foe(state, foe))}.", foe.id)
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
        play.fact(f"{capitalised(describe_foe(play.state, foe))}.", foe.id)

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
