"""Empowering and depowering: an Ability that a Lead has for a while, or must do without."""

from longbox_rules.core.english import listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.text import trait_line, trigger_line
from longbox_rules.smallville.dice.points import earn
from longbox_rules.smallville.dice.trouble import EMPOWERED_TROUBLE
from longbox_rules.smallville.sheets.sheet import Asset, check_traits, one_line
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, require_present

MISS_LABEL = "Miss an Ability (+1 PP)"


def lead_in_play(play: SmallvillePlay, key: int) -> Character:
    lead = next((each for each in play.state.leads if each.id == key), None)
    if lead is None:
        raise Refusal("That Lead is no longer in play.")
    return lead


def _tell_way_back(play: SmallvillePlay, way_back: str) -> None:
    if way_back:
        play.fact(way_back, lead="The way back:")


class Empower(Move):
    lead: int
    ability: Asset
    way_back: str = ""

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("empower a Lead")
        lead, ability = lead_in_play(play, self.lead), self.ability.model_copy(deep=True)
        lead.sheet.assets.append(ability)
        check_traits(lead.sheet.traits)
        play.title(f"{lead.name} is empowered", lead.id)
        play.fact(trait_line(play.state, lead, ability))
        for effect in ability.triggers:
            play.aside(trigger_line(ability, effect))
        play.fact(f"Each use adds a d{EMPOWERED_TROUBLE} to Trouble.")
        lead.empowered[ability.name] = one_line(self.way_back)
        lead.forget_lost_traits()
        _tell_way_back(play, self.way_back)


class Depower(Move):
    lead: int
    abilities: list[str]
    way_back: str = ""

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("depower a Lead")
        lead = lead_in_play(play, self.lead)
        if gone := [name for name in self.abilities if not lead.trait_called(name)]:
            raise Refusal(f"{lead.name} no longer has {listed(gone)}. Choose again.")
        lead.depowered |= dict.fromkeys(self.abilities, one_line(self.way_back))
        lead.shut_down = list(dict.fromkeys([*lead.shut_down, *self.abilities]))
        play.title(f"{lead.name} loses the use of {listed(self.abilities)}", lead.id)
        play.fact(f"Once a scene, when that hurts, press “{MISS_LABEL}” under /smallville sheet.")
        _tell_way_back(play, self.way_back)


class EndPowerChange(Move):
    lead: int
    abilities: list[str]

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("end an empowering or depowering")
        lead = lead_in_play(play, self.lead)
        lost = [each for each in lead.sheet.assets if each.name in set(self.abilities) & set(lead.empowered)]
        back = [name for name in self.abilities if name in lead.depowered and name not in lead.empowered]
        if not (lost or back):
            raise Refusal("That has already ended.")
        play.title(f"{lead.name}'s powers change back", lead.id)
        for ability in lost:
            lead.sheet.remove(ability)
            play.fact(f"{ability.name} is gone.")
        for name in back:
            play.fact(f"{name} works again.")
        lead.restore(back)
        lead.forget_lost_traits()


class MissAbility(Move):
    """A depowered Lead's Plot Point, for a moment when the Ability would have helped."""

    lead: int

    def run(self, play: SmallvillePlay) -> None:
        lead = lead_in_play(play, self.lead)
        play.require_control(lead.owner, lead.name)
        require_present(lead, play.channel)
        if not lead.depowered:
            raise Refusal(f"{lead.name} is no longer depowered.")
        if lead.seen_at(play.channel).missed_ability:
            raise Refusal(f"{lead.name} has had that Plot Point in this scene. The next scene has another.")
        lead.at(play.channel).missed_ability = True
        play.title(f"{lead.name} could have used {listed(lead.depowered, 'or')}", lead.id)
        earn(play, lead)
