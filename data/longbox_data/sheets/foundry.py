"""Actors exported from Foundry VTT. Several game systems write them, so only their shape is relied on."""

import re
from collections.abc import Callable
from typing import cast

from longbox_data.sheets.foundry_json import Node, parse_json
from longbox_data.sheets.imported import Imported, ability_type, fitting_name, unused_name
from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.names import NAME_LENGTH, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import (
    ZONES,
    Ability,
    EnvironmentTwist,
    Form,
    Principle,
    Severity,
    Sheet,
    Zone,
)
from longbox_rules.sentinel.sheets.checks import LONGEST_NOTES, checked, require_at_most
from longbox_rules.sentinel.sheets.pasted import read_number

SOURCE = "Foundry VTT actor"
MOST_ITEMS = 300
MOST_FIELDS_NAMED = 60

_SLOTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MODE = re.compile(r"(green|yellow|red) ?([0-9])")
_TWIST = re.compile(r"(green|yellow|red)[ _-]?(minor|major)")
_ITEMS_OF = {
    "hero": ("power", "quality", "ability"),
    "villain": ("power", "quality", "ability", "villainStatus"),
    "minion": ("heroMinion", "minionForm", "ability"),
    "environment": ("environmentTwist", "ability"),
}
_NOTES = ("description", "tactics", "notes", "biography")
# What Foundry writes in a slot that nobody has named.
_UNNAMED_GROUP = re.compile(r"(?:group ?[0-9]{1,2})?")
_UNNAMED_MODE = re.compile(r"(?:main|green|yellow|red|mode|[0-9 ])*")
# Foundry's own records, and the dice last picked in its roller.
_BOOKKEEPING = (
    "_id",
    "_stats",
    "flags",
    "folder",
    "ownership",
    "permission",
    "prototypeToken",
    "sort",
    "token",
)
_ROLLER = tuple(f"{slot}Die{part}" for slot in ("first", "second", "third") for part in ("", "Name"))


def read_foundry(data: bytes) -> Imported:
    return _Actor(parse_json(data)).read()


class _Actor:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.system = root["system"]
        self.kind = fold(root["type"].text())
        self.imported = Imported(SOURCE)
        self.unread = self.imported.unread
        self.left_out: set[str] = set()  # the paths of items that the report already names
        if self.kind not in _ITEMS_OF or not isinstance(self.system.value, dict):
            raise Refusal(
                "This JSON isn't a Foundry actor for Sentinel Comics: that has a system, and a type of hero, "
                "villain, minion or environment. In Foundry, right-click the actor and choose Export Data."
            )
        self.items = root["items"].entries()
        require_at_most(self.items, MOST_ITEMS, "items in an actor")

    def read(self) -> Imported:
        sheet = Sheet(
            name=fitting_name(self.root["name"].text(), self.unread),
            alias=self.system["alias"].text(),
            background=self.system["background"].text(),
            power_source=self.system["powerSource"].text(),
            archetype=self.system["archetype"].text(),
            personality=self.system["personality"].text(),
            approach=self.system["approach"].text(),
            notes=self._notes(),
        )
        # Most pictures are paths on the Foundry server, which Discord can't show.
        if (picture := self.root["img"].text()).startswith(("https://", "http://")):
            sheet.portrait = picture.replace(" ", "%20")
        elif picture and not picture.startswith(("icons/", "systems/")):
            self.unread.append("The picture is on the Foundry server, so it was left out.")
        readers: dict[str, Callable[[Sheet], list[Sheet]]] = {
            "hero": self._hero,
            "villain": self._villain,
            "minion": self._minions,
            "environment": self._environment,
        }
        self.imported.sheets = [checked(read) for read in readers[self.kind](sheet)]
        self._report_left_over()
        return self.imported

    def _notes(self) -> str:
        notes = "\n".join(filter(None, (self.system[key].html() for key in _NOTES)))
        if len(notes) > LONGEST_NOTES:
            self.unread.append(f"The description was cut to {LONGEST_NOTES} characters.")
        return notes[:LONGEST_NOTES]

    def _report_left_over(self) -> None:
        self.root.skip("items", *_BOOKKEEPING)
        if self.kind != "environment":
            self.system.skip(*_ROLLER)
        names = [name.removeprefix("system.") for name in self.root.left_over()]
        owners: dict[str, list[str]] = {}
        for item in self.items:
            name, sort = item["name"].text(), item["type"].text()
            if fold(sort) not in map(fold, _ITEMS_OF[self.kind]):
                self.unread.append(
                    f"{quoted(name)} is an item of type {quoted(sort)}, which has no place on this sheet."
                )
            elif name and item.path not in self.left_out:
                item["system"].skip("icon", "aux")
                for field in item["system"].left_over():
                    owners.setdefault(field, []).append(name[:NAME_LENGTH])
        fields = [quoted(name) for name in names]
        fields += [f"{quoted(field)} (of {listed(items, most=3)})" for field, items in owners.items()]
        if fields:
            self.unread.append(
                f"These fields have no place on the sheet: {listed(fields, most=MOST_FIELDS_NAMED)}."
            )

    def _hero(self, sheet: Sheet) -> list[Sheet]:
        system = self.system
        self._read_character(sheet)
        sheet.out = system["out"].html()
        dice = system["statusDie"]
        sheet.status = {zone: size for zone in ZONES if (size := dice[zone].die())}
        if system["divided"].is_set():
            civilian = {zone: size for zone in ZONES if (size := dice[f"civilian{zone.title()}"].die())}
            _form(sheet, "Civilian", "green").status = civilian
        for slot in (system["firstPrinciple"], system["secondPrinciple"]):
            parts = [slot[key].html() for key in ("name", "roleplaying", "minorTwist", "majorTwist")]
            if any(parts):
                taken = [principle.name for principle in sheet.principles]
                name = unused_name(parts[0] or "Unnamed principle", taken, self.unread)
                principle = Principle(
                    name=name, roleplaying=parts[1], minor_twist=parts[2], major_twist=parts[3]
                )
                sheet.principles.append(principle)
        if sheet.forms:
            system.skip("modular", "formchanger")
        for key in ("main", "green1", "green2", "yellow1", "yellow2", "red1"):
            if _UNNAMED_MODE.fullmatch(fold(str(system["modeName"][key].value or ""))):
                system["modeName"].skip(key)
        sheet.collections = system["collections"].texts()
        sheet.back_issues = system["backIssue"].texts() + system["backIssues"].texts()
        if points := sum(system["heroPoints"]["game"][slot].is_set() for slot in _SLOTS):
            self.unread.append(f"The actor has {counted(points, 'hero point')}. Add them with /points award.")
        return [sheet]

    def _villain(self, sheet: Sheet) -> list[Sheet]:
        sheet.kind = "villain"
        self._read_character(sheet)
        for item in self._items("villainStatus"):
            self._add_die(sheet.statuses, item["name"], item["system"]["dieType"])
        return [sheet]

    def _environment(self, sheet: Sheet) -> list[Sheet]:
        sheet.kind = "environment"
        for slot in ("first", "second", "third"):
            if size := self.system[f"{slot}Die"].die():
                name = self.system[f"{slot}DieName"].text() or f"{slot.title()} trait"
                sheet.powers[unused_name(name, list(sheet.powers), self.unread)] = size
        for item in self._items("environmentTwist"):
            name, text = item["name"].text() or "Unnamed twist", item["system"]["description"].html()
            sort = _TWIST.fullmatch(fold(item["system"]["type"].text()))
            if sort is None:
                self._leave_out(item, f"The twist {quoted(name)} has no zone and severity")
                continue
            zone, severity = cast(Zone, sort[1]), cast(Severity, sort[2])
            name = unused_name(
                name, [twist.name for twist in sheet.twists if twist.zone == zone], self.unread
            )
            sheet.twists.append(EnvironmentTwist(name=name, zone=zone, severity=severity, text=text))
        self._read_abilities(sheet)
        return [sheet]

    def _minions(self, shared: Sheet) -> list[Sheet]:
        """An actor has slots for ten groups. Each that is in use becomes a sheet."""
        role = fold(self.system["role"].text())
        self.imported.role_unknown = role not in ("minion", "lieutenant")
        shared.kind = "lieutenant" if role == "lieutenant" else "minion"
        self._read_abilities(shared)
        names = self._group_names()
        groups: dict[str, Sheet] = {}
        for slot, name in names.items():
            group = shared.model_copy(deep=True)
            if len(names) > 1 or not shared.name:
                taken = [other.name for other in groups.values()]
                group.name = unused_name(
                    name or f"{shared.name} {_SLOTS.index(slot) + 1}", taken, self.unread
                )
            elif name and fold(name) != fold(shared.name):
                self.unread.append(f"The group {quoted(name)} goes by the actor's name, {shared.name}.")
            group.dice = self._group_dice(slot, group.name)
            groups[slot] = group
        for item in self._items("minionForm"):
            name, slot = item["name"].text() or "Unnamed ability", _group(item, "")
            if slot and slot not in groups:
                self._leave_out(item, f"{quoted(name)} belongs to a group that isn't in use")
                continue
            for group in [groups[slot]] if slot else groups.values():
                unique = unused_name(name, [ability.name for ability in group.abilities], self.unread)
                group.abilities.append(
                    Ability(name=unique, type="I", text=item["system"]["description"].html())
                )
        return list(groups.values())

    def _group_names(self) -> dict[str, str]:
        """The name of each slot in use, which is empty if it has none of its own."""
        written = {slot: self.system["groupName"].slot(slot).text() for slot in _SLOTS}
        names = {slot: "" if _UNNAMED_GROUP.fullmatch(fold(name)) else name for slot, name in written.items()}
        count = self.system["groups"]
        if count.text():
            shown = list(_SLOTS[: read_number(count.text(), f"The field {count.path}")])
        else:
            shown = [slot for slot in _SLOTS if names[slot]]
        used = {*shown, *map(_group, self._items("heroMinion"))} or {"one"}
        if unused := [quoted(name) for slot, name in names.items() if name and slot not in used]:
            self.unread.append(f"These groups aren't in use, so they were left out: {listed(unused)}.")
        self.system.skip("typicalDie")
        return {slot: name for slot, name in names.items() if slot in used}

    def _group_dice(self, slot: str, name: str) -> list[int]:
        members = [item for item in self._items("heroMinion") if _group(item) == slot]
        typical = self.system["typicalDie"].slot(slot).die()
        dice = [item["system"]["dieType"].die() or typical for item in members] or [typical]
        if None in dice:
            self.unread.append(f"A member of {name} has no die, so it was left out.")
        own_names = dict.fromkeys(item["name"].text() for item in members)
        if lost := [
            quoted(each) for each in own_names if fold(each).rstrip(" #0123456789") not in fold(name)
        ]:
            self.unread.append(f"The members of {name} go by number, not as {listed(lost)}.")
        return [size for size in dice if size]

    def _read_character(self, sheet: Sheet) -> None:
        # `wounds.value` is the Health of the moment, and 0 in published files.
        maximum = self.system["wounds"]["max"]
        sheet.health = read_number(maximum.text() or "0", f"The field {maximum.path}") or None
        now = self.system["wounds"]["value"].text()
        if sheet.health and now not in ("", "0", str(sheet.health)):
            self.unread.append(
                f"The actor is at {quoted(now)} Health. That wasn't kept: set it with /health."
            )
        for item in self._items("power"):
            owner = self._mode(sheet, item["system"]["aux"].text()) or sheet
            self._add_die(owner.powers, item["name"], item["system"]["dieType"])
        for item in self._items("quality"):
            owner = self._mode(sheet, item["system"]["aux"].text()) or sheet
            self._add_die(owner.qualities, item["name"], item["system"]["dieType"])
        self._read_abilities(sheet)

    def _read_abilities(self, sheet: Sheet) -> None:
        for item in self._items("ability"):
            place, text = item["system"]["aux"].text(), item["system"]["gameText"].html()
            if not (item["name"].text() or text):
                continue
            ability = Ability(name=item["name"].text() or "Unnamed ability", text=text)
            if form := self._mode(sheet, place):
                ability.form, ability.zone = form.name, form.zone
            elif fold(place) in ZONES:
                ability.zone = cast(Zone, fold(place))
            elif self.kind == "hero":
                self.unread.append(f"{quoted(ability.name)} has no zone, so it was taken as Green.")
            taken = [other.name for other in sheet.abilities if other.form == ability.form]
            ability.name = unused_name(ability.name, taken, self.unread)
            ability.type = ability_type(item["system"]["type"].text(), ability.name, text, self.unread)
            sheet.abilities.append(ability)

    def _mode(self, sheet: Sheet, place: str) -> Form | None:
        """The form that an item's `aux` names, made at its first use. None is the main mode."""
        if fold(place).startswith("civilian"):
            return _form(sheet, "Civilian", "green")
        mode = _MODE.search(fold(place))
        if mode is None:
            return None
        name = self.system["modeName"][mode[1] + mode[2]].text() or f"{mode[1].title()} mode {mode[2]}"
        return _form(sheet, fitting_name(name, self.unread), cast(Zone, mode[1]))

    def _add_die(self, dice: dict[str, int], named: Node, rated: Node) -> None:
        name, size = named.text(), rated.die()
        if name and not size:
            self.unread.append(f"{quoted(name)} has no die, so it was left out.")
        elif name and size and dice.get(name) != size:
            dice[unused_name(name, list(dice), self.unread)] = size

    def _leave_out(self, item: Node, why: str) -> None:
        self.left_out.add(item.path)
        self.unread.append(f"{why}, so it was left out.")

    def _items(self, sort: str) -> list[Node]:
        return [item for item in self.items if fold(item["type"].text()) == fold(sort)]


def _form(sheet: Sheet, name: str, zone: Zone) -> Form:
    for form in sheet.forms:
        if (form.name, form.zone) == (name, zone):
            return form
    sheet.forms.append(Form(name=name, zone=zone))
    return sheet.forms[-1]


def _group(item: Node, otherwise: str = "one") -> str:
    """The slot of an item's group, which is written as a word or as a number."""
    group = fold(item["system"]["group"].text()).removeprefix("group").strip()
    by_number = {str(number): slot for number, slot in enumerate(_SLOTS, 1)}
    return group if group in _SLOTS else by_number.get(group, otherwise)
