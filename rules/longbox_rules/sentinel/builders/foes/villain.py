"""A villain: approach, archetype, upgrades and mastery (pp. 208-239)."""

from collections.abc import Iterable, Sequence
from itertools import product

from longbox_rules.core.building.questions import NO_MORE, Blank, Choice, Steps, pick, write
from longbox_rules.core.dice import Dice
from longbox_rules.core.state import Document
from longbox_rules.sentinel.builders.foes.abilities import (
    FoeAbility,
    ability_choice,
    as_it_comes,
    pick_abilities,
    pick_variants,
)
from longbox_rules.sentinel.builders.foes.builder import FoeBuilder
from longbox_rules.sentinel.builders.foes.villain_plan import OWN_QUALITY, VillainPlan
from longbox_rules.sentinel.builders.names import one_of, require_playable
from longbox_rules.sentinel.catalogue.entries import ELEMENT, POWER, QUALITY, TRAIT, Entry
from longbox_rules.sentinel.catalogue.foes import rows
from longbox_rules.sentinel.catalogue.foes.abilities import ABILITIES
from longbox_rules.sentinel.catalogue.foes.abilities.groups import FOR_VEHICLES
from longbox_rules.sentinel.catalogue.foes.abilities.masteries import MASTERIES, NEEDS_A_D12_POWER
from longbox_rules.sentinel.catalogue.traits import (
    ALL_POWERS,
    ALL_QUALITIES,
    CATEGORY_OF,
    ELEMENTS,
    traits_in,
)
from longbox_rules.sentinel.dice.pool import stepped
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.foes.party_size import HEALTH_A_HERO
from longbox_rules.sentinel.model.sheet import DIE_SIZES, ChallengePlan, FoePlan, Sheet
from longbox_rules.sentinel.preparing.overview import planned_foe_line
from longbox_rules.sentinel.sheets.checks import checked_name, require_distinct

_TITLES = (
    "Doctor",
    "Madame",
    "Professor",
    "Captain",
    "Count",
    "Sister",
    "Judge",
    "General",
    "Mister",
    "Queen",
)
_SURNAMES = (
    "Blight", "Cipher", "Dirge", "Eclipse", "Famine", "Gallows", "Havoc", "Hemlock", "Malice", "Nettle",
    "Ransom", "Rictus", "Scorn", "Sever", "Shrike", "Tarnish", "Umbra", "Verdigris", "Vex", "Wormwood",
)  # fmt: skip
_OWN_QUALITIES = (
    "Old Grudges", "Flair for Drama", "Ruined Heir", "Disgraced Genius", "True Believer", "Perfect Manners",
    "Cold Ambition", "Cruel Wit",
)  # fmt: skip
_LIKELY = 100  # how much more often a suggested trait is chosen for someone


class VillainBuilder(FoeBuilder):
    KEY, TITLE = "sentinel.villain", "A new villain"

    def __init__(self, dice: Dice, given: Document) -> None:
        super().__init__(dice, given)
        self.plan = VillainPlan(Sheet(kind="villain", name="", health_for=self.setting.heroes))
        self.head = self.plan.head

    def steps(self) -> Steps[None]:
        approach = yield from self._approach()
        archetype = yield from self._archetype(approach)
        if (yield from self._upgrades(approach, archetype)):
            has_a_d12 = DIE_SIZES[-1] in self.head.powers.values()
            legal = (each for each in MASTERIES if has_a_d12 or each.key != NEEDS_A_D12_POWER)
            mastery = yield from pick("Mastery", "What do they never fail at?", map(ability_choice, legal))
            self.plan.upgrades.append(as_it_comes(mastery))
        yield from self._names()

    def _approach(self) -> Steps[rows.Approach]:
        choices = [Choice(each.name, each, f"{each.gives}. Health {each.health}") for each in rows.APPROACHES]
        approach = yield from pick("Approach", "How do they go about it?", choices)
        self.head.approach = approach.name
        self.plan.add_health(approach.health + HEALTH_A_HERO * self.setting.heroes)
        yield from _assign("Power", approach.powers, ALL_POWERS, self.head.powers)
        yield from _assign("Quality", approach.qualities, ALL_QUALITIES, self.head.qualities)
        self.head.qualities[OWN_QUALITY] = rows.OWN_QUALITY_DIE
        yield from self._take("Approach abilities", self._left_of(approach), approach.count, approach.traits)
        return approach

    def _archetype(self, approach: rows.Approach) -> Steps[rows.Archetype]:
        choices = []
        for each in rows.ARCHETYPES:
            suits = approach.name in each.pairs_with
            gives = f"{each.gives}. Health {each.health:+}" + f". Suits {approach.name}" * suits
            idle = each.needs_environment and self.setting.lacks_environment
            gives += ". The scene has none yet" * idle
            choices.append(Choice(each.name, each, gives, weight=0 if idle else 1 + 3 * suits))
        archetype = yield from pick("Archetype", "What does their status die go by?", choices)
        self.head.archetype, self.plan.challenge_steps = archetype.name, archetype.challenge
        self.head.status, self.head.statuses = {**archetype.status}, {**archetype.statuses}
        self.plan.add_health(archetype.health)
        count = archetype.count
        if archetype.needs_minions and not any(_makes_minions(each.entry) for each in self.plan.abilities):
            yield from self._take(
                "A way to make minions", list(filter(_makes_minions, self._left_of(archetype))), 1
            )
            count -= 1
        yield from self._take("Archetype abilities", self._left_of(archetype), count)
        self.plan.abilities += [as_it_comes(ABILITIES[key]) for key in archetype.always]
        return archetype

    def _upgrades(self, approach: rows.Approach, archetype: rows.Archetype) -> Steps[int]:
        """How many were taken."""
        left, wanted = list(rows.UPGRADES), self.setting.upgrades
        while left and (taken := len(self.plan.upgrades)) != wanted:
            choices: list[Choice[rows.Upgrade | None]] = [
                Choice(
                    each.name, each, f"{each.gives}. Health {each.health:+}", weight=bool(wanted or not taken)
                )
                for each in left
            ]
            if wanted is None:
                choices.insert(0, Choice(NO_MORE if taken else "No upgrade", None, weight=len(left)))
            upgrade = yield from pick(
                "Upgrade", "Each upgrade makes them a match for one more hero.", choices
            )
            if upgrade is None:
                break
            left.remove(upgrade)
            yield from self._upgrade(upgrade, archetype if upgrade.raises == "powers" else approach)
        return len(self.plan.upgrades)

    def _upgrade(self, upgrade: rows.Upgrade, source: rows.VillainRow) -> Steps[None]:
        """`source` gives another ability, if the upgrade would raise a d12."""
        first, *rest = abilities = [as_it_comes(ABILITIES[key]) for key in upgrade.abilities]
        self.plan.upgrades.append(first)
        self.plan.abilities += rest
        self.plan.add_health(upgrade.health)
        self.plan.has_a_squad |= upgrade.brings == "minions"
        yield from self._fill_blanks(abilities)
        if upgrade.raises:
            dice: dict[str, int] = getattr(self.head, upgrade.raises)
            is_at_the_top = DIE_SIZES[-1] in dice.values()
            dice.update({name: stepped(size, 1) for name, size in dice.items() if name != OWN_QUALITY})
            yield from self._take(
                "An ability, since a d12 can't rise", self._left_of(source), int(is_at_the_top)
            )
        if upgrade.brings == "vehicle":
            sizes = [
                Choice(f"d{size}", size, f"{count} abilities")
                for size, count in rows.VEHICLE_ABILITIES.items()
            ]
            self.plan.vehicle_die = yield from pick("Vehicle", "It is a lieutenant. Of which size?", sizes)
            count = rows.VEHICLE_ABILITIES[self.plan.vehicle_die]
            self.plan.vehicle_abilities = yield from pick_abilities("Vehicle abilities", FOR_VEHICLES, count)
            yield from pick_variants(self.plan.vehicle_abilities)

    def _left_of(self, row: rows.VillainRow) -> list[Entry]:
        entries = (ABILITIES[key] for key in row.abilities if not self.plan.has(key))
        return [each for each in entries if not each.trait_blank or self._traits_for(each.trait_blank)]

    def _traits_for(self, blank: str) -> dict[str, int]:
        powers, qualities = self.head.powers, self.head.qualities
        elements = {name: size for name, size in powers.items() if name in ELEMENTS}
        return {POWER: powers, QUALITY: qualities, TRAIT: powers | qualities, ELEMENT: elements}[blank]

    def _take(
        self, topic: str, entries: Sequence[Entry], count: int, rule: rows.TraitRule = "any"
    ) -> Steps[None]:
        abilities = yield from pick_abilities(topic, entries, count)
        self.plan.abilities += abilities
        yield from self._fill_blanks(abilities, rule)

    def _fill_blanks(self, abilities: Iterable[FoeAbility], rule: rows.TraitRule = "any") -> Steps[None]:
        """Only traits that leave a legal way to fill the rest are offered."""
        open_ = [each for each in abilities if each.entry.trait_blank]
        offers = [self._traits_for(each.entry.trait_blank) for each in open_]
        ways = [way for way in product(*offers) if _keeps_to(rule, way)]
        for place, ability in enumerate(open_):
            legal = {way[place] for way in ways}
            choices = [
                Choice(f"{name} d{size}", name, weight=size**2)
                for name, size in offers[place].items()
                if name in legal
            ]
            text = f"Which does it use?{rows.TRAIT_RULES[rule]}"
            ability.trait = yield from pick(ability.entry.name, text, choices, [ability.entry.summary])
            ways = [way for way in ways if way[place] == ability.trait]

    def _names(self) -> Steps[None]:
        blanks = [
            Blank("Name", self.suggested_name(_TITLES, _SURNAMES)),
            Blank(OWN_QUALITY, one_of(_OWN_QUALITIES, self.dice), "A few words that sum them up"),
            Blank("Looks, motives and tactics", hint="For your eyes only", long=True),
        ]
        text = "Name your villain, and a quality that sums up their story."
        typed = name, quality, self.head.notes = yield from write("Names", text, blanks, personal=True)
        self.head.name = self.new_name(name)
        self.plan.own_quality = checked_name(quality, "The roleplaying quality")
        require_distinct(
            [*self.head.powers, *self.head.qualities, self.plan.own_quality], "powers or qualities"
        )
        if typed != [each.suggestion for each in blanks]:
            require_playable(self.sheet())
            self.require_a_harmless_name()

    def sheet(self) -> Sheet:
        return self.plan.sheet()

    def sheets(self) -> list[Sheet]:
        return [self.sheet(), *self.plan.followers()]

    def challenges(self) -> list[ChallengePlan]:
        return self.plan.challenges()

    def so_far(self) -> dict[str, list[str]]:
        followers = [planned_foe_line(FoePlan(sheet=each)) for each in self.plan.followers()]
        return {**super().so_far(), "With them": followers}


def _assign(topic: str, given: rows.TraitDice, names: Sequence[str], dice: dict[str, int]) -> Steps[None]:
    suggested = traits_in(given.suggested)
    for place, size in enumerate(given.dice, 1):
        choices = [Choice(name, name, category="Suggested", weight=_LIKELY) for name in suggested]
        choices += [Choice(name, name, category=CATEGORY_OF[name]) for name in names if name not in suggested]
        text = f"Which gets a d{size}? ({place} of {len(given.dice)})"
        dice[(yield from pick(topic, text, (each for each in choices if each.label not in dice)))] = size


def _makes_minions(entry: Entry) -> bool:
    return any(made.kind == "minion" for each in entry.variants.values() for made in each.find(MakeMinions))


def _keeps_to(rule: rows.TraitRule, traits: Sequence[str]) -> bool:
    """An ability that uses no trait goes with anything."""
    if rule == "all different":
        return len(set(traits)) == len(traits)
    return rule == "any" or len(traits) < 3 or len(set(traits)) == 2
