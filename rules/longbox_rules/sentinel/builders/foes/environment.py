"""An environment: three traits with dice, and twists for each zone (pp. 240-245)."""

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, pick_several, write
from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.foes.builder import FoeBuilder
from longbox_rules.sentinel.builders.names import one_of
from longbox_rules.sentinel.catalogue.foes.twists import TwistOption, twist_options
from longbox_rules.sentinel.model.sheet import ZONES, EnvironmentTwist, Severity, Sheet, Zone
from longbox_rules.sentinel.preparing.plans import free_name
from longbox_rules.sentinel.sheets.checks import checked_name, require_distinct

_PLACES = {
    "Burning Refinery": ("Leaking Pipes", "Choking Smoke", "Failing Catwalks"),
    "Flooded Subway": ("Rising Water", "Live Rails", "Stranded Commuters"),
    "Midnight Carnival": ("Runaway Rides", "Hall of Mirrors", "Jostling Crowds"),
    "Orbital Shipyard": ("Hard Vacuum", "Welding Robots", "Drifting Hulls"),
    "Overgrown Museum": ("Creeping Vines", "Priceless Exhibits", "Old Curses"),
    "Storm-Lashed Bridge": ("Howling Wind", "Snapping Cables", "Stalled Traffic"),
}
_IMPACTS = {4: "Minimal", 6: "Average", 8: "Challenging, and usual", 10: "Dangerous", 12: "Catastrophic"}
_HOW_MANY: dict[Severity, tuple[int, int]] = {"minor": (2, 3), "major": (1, 1)}
# A twist's name, until it is given another, is a word for its zone and the word for its sort.
_ZONE_WORDS = {
    "green": ("Early", "Sudden", "Stray", "Passing"),
    "yellow": ("Rising", "Mounting", "Spreading", "Worsening"),
    "red": ("Dire", "Final", "Desperate", "Ruinous"),
}
_SORT_WORDS = {
    "Attack": "Hazard", "Overcome": "Lucky Break", "Boost": "Opening", "Hinder": "Snag", "Defend": "Cover",
    "Two actions": "Upheaval", "Minions": "Lurkers", "Lieutenant": "Menace", "Recovery": "Regrouping",
    "Challenge": "Emergency", "Tracker": "Countdown",
}  # fmt: skip


class EnvironmentBuilder(FoeBuilder):
    KEY, TITLE = "sentinel.environment", "A new environment"

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self.place = Sheet(kind="environment", name="")

    def steps(self) -> Steps[None]:
        for place, trait in enumerate((yield from self._name_it())):
            usual = 8 if place else 10
            sizes = [
                Choice(f"d{size}", size, gives, weight=size == usual) for size, gives in _IMPACTS.items()
            ]
            self.place.powers[trait] = yield from pick("Die", f"How much does {trait} matter?", sizes)
        for zone in ZONES:
            for severity in _HOW_MANY:
                yield from self._pick_twists(zone, severity)
        yield from self._name_twists()
        self.require_a_harmless_name()

    def _name_it(self) -> Steps[list[str]]:
        place = one_of(list(_PLACES), self.dice)
        labels = ("Its main trait", "A second trait", "A third trait")
        blanks = [Blank("Name", free_name(place, self.setting.taken)), *map(Blank, labels, _PLACES[place])]
        notes = [f"As it is: {blanks[0].suggestion}, with {listed(_PLACES[place])}."]
        name, *typed = yield from write("Names", "Name the place and its three traits.", blanks, notes)
        self.place.name = self.new_name(name)
        traits = list(map(checked_name, typed, labels))
        require_distinct(traits, "traits")
        return traits

    def _pick_twists(self, zone: Zone, severity: Severity) -> Steps[None]:
        least, most = _HOW_MANY[severity]
        choices = [Choice(each.label, each, each.text, each.sort) for each in twist_options(zone, severity)]
        text = "Pick two or three." if most > 1 else "Pick one."
        options: list[TwistOption] = yield from pick_several(
            f"{zone.title()} {severity} twist{'s' * (most > 1)}", text, choices, least, most
        )
        for option in options:
            names = (f"{word} {_SORT_WORDS[option.sort]}" for word in _ZONE_WORDS[zone])
            name = next(each for each in names if each not in self._twist_names())
            self.place.twists.append(
                EnvironmentTwist(name=name, zone=zone, severity=severity, text=option.text)
            )

    def _name_twists(self) -> Steps[None]:
        for zone in ZONES:
            twists = [each for each in self.place.twists if each.zone == zone]
            text = "What happens? A threat or a challenge is called after the twist that brings it."
            notes = [f"• {each.name} ({each.severity}): {each.text}" for each in twists]
            blanks = [Blank(each.name, each.name) for each in twists]
            names = yield from write(f"{zone.title()} twist names", text, blanks, notes)
            for twist, name in zip(twists, names, strict=True):
                twist.name = checked_name(name or twist.name, "A twist's name")
            require_distinct(self._twist_names(), "twists")

    def _twist_names(self) -> list[str]:
        return [each.name for each in self.place.twists]

    def sheet(self) -> Sheet:
        return self.place
