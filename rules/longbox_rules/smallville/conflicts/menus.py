"""A roll chosen from menus: who rolls, what for, and with which traits."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.english import counted
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import named
from longbox_rules.smallville.conflicts.contests import OpenContest
from longbox_rules.smallville.conflicts.interference import Interfere
from longbox_rules.smallville.conflicts.roll_choices import Deed, RollChoices, Usable, awaited, roller_of
from longbox_rules.smallville.conflicts.tests import Relieve
from longbox_rules.smallville.dice.rolls import Aid, RollPool
from longbox_rules.smallville.sheets.ratings import SMALLEST
from longbox_rules.smallville.sheets.sheet import STRESSES, Stress, one_line, trait_name
from longbox_rules.smallville.stored.state import (
    CHALLENGE_D4,
    Move,
    SmallvillePlay,
    acting,
    require_free,
    require_present,
)

_COMMANDS: dict[Deed, type[Command]] = {
    "answer": RollPool,
    "alone": RollPool,
    "contest": OpenContest,
    "aid": Aid,
    "interfere": Interfere,
    "relieve": Relieve,
}
_LISTS = ("more", "resource", "summon")  # the fields of a Recipe that can name several


class RollFromMenus(Builder):
    KEY, TITLE, FINISH = "smallville.roll", "A roll", "Roll"

    def steps(self) -> Steps[None]:
        self.known = given = RollChoices.model_validate(self.given)
        self.fields, self.lines, self.pool = dict(given.fields), list[str](), list[Usable]()
        self.cost = 0
        self.roller = yield from pick(
            "Who", "Who rolls?", [Choice(each.name, each) for each in given.rollers]
        )
        self.lines.append(self.roller.asked or self.roller.name)
        self.deed: Deed = "answer"
        if not self.roller.answering:
            yield from self._purpose()
        for slot in "value", "relationship", "asset":
            choices = [Choice[Usable | None](each.label, each, each.text) for each in self._unused(slot)]
            choices += [Choice(f"No {slot.title()}", None, weight=0)] * (slot != "value" or not choices)
            if trait := (yield from pick(slot.title(), f"Which {slot.title()} is in it?", choices)):
                self._add(trait.slot, trait)
        while extra := (yield from pick("More", "Anything else?", self._extras())):
            yield from extra

    def _purpose(self) -> Steps[None]:
        others = {name: each for name, each in self.known.stresses.items() if name != self.roller.name}
        offered: dict[Deed, tuple[str, bool]] = {
            "contest": ("Start a Contest", bool(others)),
            "interfere": ("Interfere (1 PP)", self._can_pay()),
            "aid": ("Aid someone", bool(others)),
            "relieve": ("Relieve Stress", any(others.values())),
            "alone": ("Just roll", True),
        }
        wanted = self.known.deeds
        deeds = [Choice(offered[deed][0], deed) for deed in wanted if offered[deed][1] or len(wanted) == 1]
        self.deed = yield from pick("What for", f"What does {self.roller.name} do?", deeds)
        self.cost += self.deed == "interfere"
        self.lines.append(offered[self.deed][0])
        if self.deed in ("contest", "aid", "relieve") and "target" not in self.fields:
            names = [Choice(name, name) for name in others if others[name] or self.deed != "relieve"]
            self.fields["target"] = yield from pick("Whom", "Who is it aimed at?", names)
        if "target" in self.fields:
            self.lines[-1] += f": {self.fields['target']}"
        if self.deed == "relieve" and "ease" not in self.fields:
            kinds = [Choice(f"{kind} d{die}", kind) for kind, die in others[self.fields["target"]].items()]
            self.fields["ease"] = yield from pick("Stress", "Which Stress?", kinds)
        if self.deed == "contest" and "demand" not in self.fields:
            narration = Blank("Your narration", self.fields.get("say", ""), long=True)
            blanks = [Blank("Demand", hint="Like: Open the files"), narration]
            demand, say = yield from write("Demand", "What do you want of them?", blanks, personal=True)
            if not demand:
                raise Refusal("A Contest needs a demand: what they do if they Give In.")
            self.fields |= {"demand": one_line(demand, "A demand"), "say": say}
            self.lines.append(f"Demand: {demand}")

    def _unused(self, *slots: str) -> list[Usable]:
        return [each for each in self.roller.usable if each.slot in slots and each not in self.pool]

    def _can_pay(self, points: int = 1) -> bool:
        return self.roller.points is None or self.roller.points >= self.cost + points

    def _add(self, field: str, trait: Usable, points: int = 0) -> None:
        self.pool.append(trait)
        self.cost += points
        self._set(field, trait.name)

    def _set(self, field: str, name: str) -> None:
        earlier = self.fields.get(field) if field in _LISTS else None
        self.fields[field] = f"{earlier}, {name}" if earlier else name

    def _extras(self) -> list[Choice[Steps[None] | None]]:
        fields, accepted = self.fields, _COMMANDS[self.deed].model_fields
        is_contest = self.deed == "contest" or bool(self.roller.opponent)
        dice = [each for each in self.pool if each.slot != "resource"]
        drives = [
            each
            for each in dice
            if each.slot in ("value", "relationship") and each.die >= self.known.lowest_challenge
        ]
        more = [
            each
            for each in self._unused("value", "relationship", "asset", "more")
            if each.is_free or self._can_pay()
        ]
        resources = (
            self._unused("resource") if self.deed != "aid" and self._can_pay("resource" in fields) else []
        )
        theirs = (
            self.known.stresses.get(self.roller.opponent or fields.get("target", ""), {})
            if is_contest
            else {}
        )
        extras = [
            (
                "challenge",
                drives,
                "Challenge a Drive",
                "Triple it, then it steps back",
                self._triple("challenge", drives),
            ),
            (
                "more",
                more,
                "Another trait or Stress",
                "1 PP; a Useful Detail that you have is free",
                self._more(more),
            ),
            (
                "resource",
                resources,
                "An Extra or Location",
                "Its best die is added on",
                self._resource(resources),
            ),
            ("stress", theirs, "Their Stress", "Free", self._their_stress(theirs)),
            ("detail", self._can_pay(), "A new Useful Detail", "1 PP for a d6, all scene", self._detail()),
            (
                "limit",
                is_contest and dice,
                "Exploit their Limit",
                "Triple one die",
                self._triple("limit", dice),
            ),
            ("harm", is_contest, "Mean harm", "Name the Stress that you are after", self._harm()),
            ("say", True, "Narration", "", self._narration()),
        ]
        return [
            Choice("That is all", None),
            *(
                Choice(label, steps, gives, weight=0)
                for field, possible, label, gives, steps in extras
                if possible and field in accepted and (field in _LISTS or not fields.get(field))
            ),
        ]

    def _triple(self, field: str, traits: list[Usable]) -> Steps[None]:
        trait = yield from pick(
            "Triple", "Which die?", [Choice(each.label, each, each.text) for each in traits]
        )
        self._set(field, trait.name)
        self.lines.append(f"{trait.name} is tripled, for the {field}.")

    def _more(self, traits: list[Usable]) -> Steps[None]:
        choices = [Choice(each.label, each, "Free" if each.is_free else "1 PP") for each in traits]
        trait = yield from pick("Another trait", "Which?", choices)
        is_first = trait.slot != "more" and all(each.slot != trait.slot for each in self.pool)
        self._add("more", trait, not (trait.is_free or is_first))

    def _resource(self, resources: list[Usable]) -> Steps[None]:
        choices = [Choice(each.label, each, each.text) for each in resources]
        resource = yield from pick("Resource", "Which?", choices)
        self._add("resource", resource, "resource" in self.fields)
        ways = [Choice("They are here", False), Choice("Summon them (1 PP)", True, weight=0)]
        if resource.is_absent_extra and (yield from pick("Extra", f"Is {resource.name} in the scene?", ways)):
            self._set("summon", resource.name)
            self.cost += 1

    def _their_stress(self, theirs: Mapping[Stress, int]) -> Steps[None]:
        choices = [Choice(f"{kind} d{die}", kind) for kind, die in theirs.items()]
        self.fields["stress"] = yield from pick("Their Stress", "Which?", choices)
        self.lines.append(f"Using that they are {self.fields['stress']}.")

    def _detail(self) -> Steps[None]:
        [name] = yield from write("Useful Detail", "What helps?", [Blank("Name")], personal=True)
        self._add("detail", Usable(name=trait_name(name), die=6, slot="more"), 1)

    def _harm(self) -> Steps[None]:
        self.fields["harm"] = yield from pick(
            "Harm", "Which Stress?", [Choice(each, each) for each in STRESSES]
        )
        self.lines.append(f"To make them {self.fields['harm']}.")

    def _narration(self) -> Steps[None]:
        blanks = [Blank("Your narration", long=True)]
        blanks += [Blank("A new demand, if any")] * (self.deed == "answer" and bool(self.roller.opponent))
        say, *demand = yield from write("Narration", "What do you say or do?", blanks)
        self.fields["say"] = say
        if any(demand):
            self.fields["demand"] = one_line(demand[0], "A demand")

    def so_far(self) -> Mapping[str, Sequence[str]]:
        cost = [f"It costs {counted(self.cost, 'Plot Point')}."] * bool(self.cost)
        return {
            "": self.lines,
            "Pool": [*(each.label for each in self.pool), *cost],
            "Narration": self.fields.get("say", "").splitlines(),
        }

    def command(self) -> Command:
        accepted = _COMMANDS[self.deed].model_fields
        fields = {name: each for name, each in self.fields.items() if name in accepted} | {
            "actor": self.roller.name
        }
        if _COMMANDS[self.deed] is RollPool:
            return RollAsChosen.model_validate(fields | {"answering": self.roller.answering})
        return _COMMANDS[self.deed].model_validate(fields)


class RollAsChosen(RollPool):
    """It answers only what was being asked when its pool was chosen."""

    answering: str = ""

    def run(self, play: SmallvillePlay) -> None:
        if self.answering != awaited(play, acting(play, self.actor))[0]:
            raise Refusal("Play has moved on since you chose that pool. /smallville roll starts another.")
        super().run(play)


class ChooseRoll(Move, Opener):
    """`fields` are those of the deed's own command that are already known."""

    actor: str | None = None
    deed: Deed | None = None
    fields: dict[str, Any] = {}

    def opening(self, play: SmallvillePlay) -> Opening:
        state, channel = play.state, play.channel
        rollers = [each for each in state.playable_by(play.user) if not each.is_lead]
        if self.actor or state.usual_actor(play.user, channel) or not rollers:
            rollers = [acting(play, self.actor)]
            require_present(rollers[0], channel)
            if self.deed or rollers[0] not in state.must_roll(channel):
                require_free(state, rollers[0], channel)
        contest = state.contests.get(channel)
        deeds: list[Deed] = ["aid", "relieve", "alone"]
        if contest is None or contest.trading_rolls:
            deeds.insert(0, "interfere" if contest else "contest")
        fields = dict(self.fields)
        if "target" in fields:
            fields["target"] = named(state, fields["target"]).name
        given = RollChoices(
            rollers=[roller_of(play, each) for each in rollers],
            stresses={each.name: dict(each.stresses) for each in state.cast},
            deeds=[self.deed] if self.deed else deeds,
            lowest_challenge=SMALLEST + 2 * (CHALLENGE_D4 not in state.switches),
            fields=fields,
        )
        # Other options get a draft of their own, so that no narration is ever written over.
        subject = [
            channel,
            self.deed,
            zlib.crc32(ascii(fields).encode()),
            *((each.name, each.answering) for each in given.rollers[:1]),
        ]
        return Opening(RollFromMenus, given, repr(subject))
