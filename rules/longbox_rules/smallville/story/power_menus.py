"""An empowering, a depowering or the end of one, chosen from menus."""

from collections.abc import Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, pick_several, write
from longbox_rules.core.english import listed
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.pathways.draft import Draft
from longbox_rules.smallville.pathways.traits import add_asset
from longbox_rules.smallville.sheets.ratings import LADDER
from longbox_rules.smallville.sheets.sheet import Sheet, one_line, rated_text
from longbox_rules.smallville.stored.state import Move, SmallvillePlay
from longbox_rules.smallville.story.powers import Depower, Empower, EndPowerChange, lead_in_play


class _Given(Model):
    lead: int
    sheet: Sheet
    changed: list[str]  # the Abilities that are empowered or depowered now


def _way_back() -> Steps[str]:
    blank = Blank("The way back", hint="The players read it. Leave it blank to reveal it in play")
    [typed] = yield from write("The way back", "What will undo it?", [blank])
    return one_line(typed)


class PowerChange(Builder):
    KEY, TITLE, FINISH = "smallville.powers", "A change of powers", "Tell the table"

    def steps(self) -> Steps[None]:
        self.known = given = _Given.model_validate(self.given)
        self.summary = ""
        own = [
            each.name
            for each in given.sheet.assets
            if each.kind == "ability" and each.name not in given.changed
        ]
        deeds = [
            (True, Choice("Empower", self._empower(), "An Ability for a while, which feeds Trouble")),
            (own, Choice("Depower", self._depower(own), "Shut Abilities down, for a Plot Point a scene")),
            (given.changed, Choice("Change back", self._end(), listed(given.changed))),
        ]
        text = f"What happens to {given.sheet.name}?"
        deed = yield from pick("Change", text, [each for possible, each in deeds if possible])
        self.change: Command = yield from deed

    def _empower(self) -> Steps[Command]:
        sheet = self.known.sheet
        sizes = [Choice(f"d{size}", size) for size in LADDER]
        die = yield from pick("Rating", f"{sheet.name} gains an Ability for a while. How strong?", sizes)
        yield from add_asset(Draft(Setting(), sheet, self.dice), "ability", die=die)
        ability = sheet.assets[-1]
        self.summary = f"Empowered with {rated_text(ability)}"
        return Empower(lead=self.known.lead, ability=ability, way_back=(yield from _way_back()))

    def _depower(self, own: list[str]) -> Steps[Command]:
        names = yield from _some(own, "Which stop working?")
        self.summary = f"Without {listed(names)}"
        return Depower(lead=self.known.lead, abilities=names, way_back=(yield from _way_back()))

    def _end(self) -> Steps[Command]:
        names = yield from _some(self.known.changed, "Which change back?")
        self.summary = f"Changing back: {listed(names)}"
        return EndPowerChange(lead=self.known.lead, abilities=names)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {self.known.sheet.name: [self.summary] if self.summary else []}

    def command(self) -> Command:
        return self.change


def _some(abilities: list[str], text: str) -> Steps[list[str]]:
    return pick_several("Abilities", text, [Choice(each, each) for each in abilities], 1, len(abilities))


class ChangePowers(Move, Opener):
    lead: int

    def opening(self, play: SmallvillePlay) -> Opening:
        play.require_gm("empower or depower a Lead")
        lead = lead_in_play(play, self.lead)
        given = _Given(lead=lead.id, sheet=lead.sheet, changed=[*(lead.empowered | lead.depowered)])
        return Opening(PowerChange, given, repr((lead.id, given.changed)))
