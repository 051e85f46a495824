"""Whether the book allows a finished hero. It shares no code with the builder, and sees only the sheet.

It works backwards: it tries every way in which the steps could have led there. The lists come from the
catalogue's tables. Abilities and traits must have the book's names, the roleplaying quality aside.
"""

import re
from collections import Counter
from itertools import combinations, permutations

from longbox_rules.sentinel.catalogue.heroes import rows
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, CATEGORY_OF, ELEMENTS, traits_in

ANY = "whatever a retcon replaced"
OWN = "the roleplaying quality"
PSYCHIC = {
    "Astral Projection": "Remote Viewing",
    "Illusionary Double": "Illusions",
    "Minion Suggestion": "Suggestion",
    "Postcognitive Understanding": "Postcognition",
    "Precognitive Alteration": "Precognition",
    "Psychic Analysis": "Mental",
    "Psychic Assault": "Psychic",
    "Psychic Coordination": "Psychic",
    "Swarm": "Animal Control",
    "Telekinetic Assault": "Telekinesis",
    "Telepathic Whammy": "Telepathy",
}
MUST_USE = PSYCHIC | {
    "Onboard Upgrade": "Power Suit",
    "Quick Exit": "Signature Vehicle",
    "Sacrificial Ram": "Signature Vehicle",
    **dict.fromkeys(("Change Forms", "Form Recovery", "Surprise Shift"), "Self Control"),
}
OWN_ELEMENT = ("Cosmic Ray Absorption", "Energy Immunity", "Energy Alignment", "Energy Redirection")


def faults(sheet):
    """What is wrong with it, if anything."""
    hero = Hero(sheet)
    retcons = {
        "dice": hero.retcons_of_dice(),
        "abilities": hero.retcons_of_abilities(),
        "status": hero.retcons_of_status(),
        "principles": hero.retcons_of_principles(),
    }
    found = [part for part, count in retcons.items() if count is None]
    found += ["more than one retcon"] * (sum(filter(None, retcons.values())) > 1)
    return found + ["Health"] * (not hero.health_fits()) + ["forms"] * (not hero.forms_fit())


def named(table, name):
    return next(row for row in table if row.name == name)


def plain(keys):
    return {key.partition(" (")[0] for key in keys}


class Hero:
    """Each `retcons_of_` method gives the fewest that explain its part, or None."""

    def __init__(self, sheet):
        self.sheet = sheet
        self.background = named(rows.BACKGROUNDS, sheet.background)
        self.source = named(rows.POWER_SOURCES, sheet.power_source)
        self.personality = named(rows.PERSONALITIES, sheet.personality.partition(",")[0])
        self.prefix, base = re.fullmatch("(?:(Divided|Modular) )?(.*)", sheet.archetype).groups()
        self.base = named(rows.ARCHETYPES, base)
        self.archetypes = [self.base] * (self.prefix != "Modular")
        self.archetypes += [named(rows.ARCHETYPES, self.prefix)] if self.prefix else []
        self.civilian = next((form for form in sheet.forms if form.civilian), None)
        self.dice = sheet.powers | sheet.qualities
        if self.civilian:
            self.dice |= self.civilian.powers | self.civilian.qualities

    # Powers and qualities

    def retcons_of_dice(self):
        dice = {name if name in CATEGORY_OF else OWN: size for name, size in self.dice.items()}
        if len(dice) != len(self.dice):
            return None
        if self._before_the_retcon(dice):
            return 0
        earlier = [without(dice, name) for name, size in dice.items() if size == 6]
        earlier += [
            swapped(dice, one, other)
            for one, other in combinations(dice, 2)
            if (one in ALL_POWERS) == (other in ALL_POWERS)
        ]
        return 1 if any(map(self._before_the_retcon, earlier)) else None

    def _before_the_retcon(self, dice):
        before = [resized(dice, name, -2) for name in dice] if self.personality.raises_a_die else [dice]
        return any(each.get(OWN) == 8 and self._after_the_archetype(without(each, OWN)) for each in before)

    def _after_the_archetype(self, dice):
        powers = [name for name in dice if name in ALL_POWERS]
        before = [dice] if self.prefix != "Modular" or len(powers) >= 4 else []
        if self.prefix == "Modular" and len(powers) == 4:
            small = [name for name in powers if dice[name] == 6]
            before += [without(dice, *some) for count in (1, 2) for some in combinations(small, count)]
        required = traits_in(self.base.assign.required)
        traded = [
            swapped(each, one, other) for each in before for one in required if one in each for other in each
        ]
        return any(
            self._placed(*option) for each in before + traded for option in self._before_resizing(each)
        )

    def _before_resizing(self, dice):
        """Dice as the power source placed them, with any further place for one."""
        if self.source.name == "Cosmos":
            pairs = permutations([name for name in dice if name in ALL_POWERS], 2)
            return [(resized(resized(dice, down, 2), up, -2), []) for down, up in pairs]
        if self.source.name == "Alien":
            raised = [(resized(dice, name, -2), []) for name, size in dice.items() if size == 8]
            had_a_d6 = 6 in self.background.next_dice
            return raised if had_a_d6 else [(dice, [("extra", 6, self.source.assign.listed)])]
        return [(dice, [])]

    def _placed(self, dice, more):
        background, source, base = self.background, self.source, self.base
        places = [("background", size, background.assign.listed) for size in background.dice]
        places += [("source", size, source.assign.listed) for size in background.next_dice]
        places += [("archetype", size, base.assign.listed) for size in source.next_dice] + more
        if source.archetype_quality:
            places.append(("extra", source.archetype_quality, traits_in(base.assign.qualities)))
        for row in (row for row in (source, base) if row.extra):
            barred = row.assign.listed * row.extra.unlisted
            places.append(("extra", row.extra.die, set(traits_in(row.extra.among)) - set(barred)))
        if sorted(dice.values()) != sorted(size for _, size, _ in places):
            return False
        return any(map(self._keeps_the_rules, placings(dice, places)))

    def _keeps_the_rules(self, placing):
        by_step = {step: [name for name, at in placing.items() if at == step] for step in placing.values()}
        for step, row in (("background", self.background), ("source", self.source)):
            if not set(row.assign.required) <= set(by_step[step]):
                return False
        rules, new = self.base.assign, by_step["archetype"]
        required = [name for name in traits_in(rules.required) if name in placing]
        if rules.required and len(required) < rules.required_count:
            return False
        had_it = not rules.required or bool(set(required) - set(new))
        for first in [None] * had_it + [name for name in new if name in required]:
            rest = [name for name in new if name != first]
            powers = sum(name in ALL_POWERS for name in rest)
            if set(rest) <= set(traits_in(rules.powers + rules.qualities)) and (
                rules.fewest_powers <= powers <= (rules.most_powers or 3)
            ):
                return True
        return False

    # Abilities

    def trait_of(self, ability):
        if ability.name in OWN_ELEMENT:
            return next((name for name in ELEMENTS if name in ability.text), "?")
        names = [*self.dice, *CATEGORY_OF]
        found = re.search(
            f"(?:using|your) ({'|'.join(sorted(map(re.escape, names), key=len)[::-1])})\\b", ability.text
        )
        return found[1] if found else ""

    def retcons_of_abilities(self):
        principles = {each.name for each in self.sheet.principles}
        own = [each for each in self.sheet.abilities if not each.form and each.name not in principles]
        own = [each for each in own if each.name != "Deliberate Transform"]  # half of Uncontrolled Transform
        held = [(each.name, each.zone, self.trait_of(each)) for each in own]
        if any(trait and trait not in self.dice for _, _, trait in held):
            return None
        grants = [(each, ()) for each in self.source.grants]
        grants += [(each, self.base.assign.listed) for row in self.archetypes for each in row.grants]
        extra_reds = len(held) - sum(grant.count for grant, _ in grants) - 2
        if extra_reds not in (0, 1):
            return None
        if self._granted(held, grants, held):
            return extra_reds
        changed = ([(n, z, ANY if n == name else t) for n, z, t in held] for name, _, trait in held if trait)
        return extra_reds + 1 if any(self._granted(each, grants, each) for each in changed) else None

    def _granted(self, left, grants, held):
        if not grants:
            return all(zone == "red" and self._may_take_in_red(name, trait) for name, zone, trait in left)
        (grant, listed), *later = grants
        fitting = [each for each in left if each[0] in plain(grant.among) and each[1] == grant.zone]
        green = {trait for _, zone, trait in held if zone == "green"} - {ANY}
        return any(
            meets(grant, some, listed, green)
            and self._granted([each for each in left if each not in some], later, held)
            for some in combinations(fitting, grant.count)
        )

    def _may_take_in_red(self, name, trait):
        if any(name in row.red_abilities for row in self.archetypes):
            return True
        categories = {row.name for row in rows.RED_ABILITIES if name in plain(row.abilities)}
        sources = [trait] if trait and trait != ANY and name != "Harmony" else self.dice
        return may_use(name, trait) and any(CATEGORY_OF.get(each) in categories for each in sources)

    # The rest

    def retcons_of_status(self):
        green, yellow, red = self.personality.status
        sizes = tuple(self.sheet.status.values())
        return {(green, yellow, min(red + 2, 12)): 1, (green, yellow, red): 0}.get(sizes)

    def retcons_of_principles(self):
        names = [each.name for each in self.sheet.principles]
        if len(set(names)) != 2 or not set(names) <= {each.name for each in self.sheet.abilities}:
            return None
        short = [name.removeprefix("Principle of ") for name in names]
        held = Counter(
            named(rows.PRINCIPLES, "[element]" if each in ELEMENTS else each).category for each in short
        )
        second = "Responsibility" if self.prefix == "Divided" else self.base.principle
        return (held - Counter([self.background.principle, second])).total()

    def health_fits(self):
        categories = {"Athletic", "Mental", *(each for row in self.archetypes for each in row.health_from)}
        sizes = [
            size
            for name, size in self.dice.items()
            if CATEGORY_OF.get(name) in categories or self.personality.name == "Mischievous"
        ]
        return 1 <= self.sheet.health - 8 - self.sheet.status["red"] - max(sizes, default=4) <= 8

    def forms_fit(self):
        sheet = self.sheet
        forms = [form for form in sheet.forms if not (form.civilian or form.principles_only)]
        zones = [form.zone for form in forms]
        makes_minions = any(row.name == "Minion-Maker" for row in self.archetypes)
        if bool(self.civilian) != (self.prefix == "Divided") or bool(sheet.minion_forms) != makes_minions:
            return False
        if [each.form for each in sheet.abilities if each.form] != [form.name for form in forms]:
            return False
        if self.prefix == "Modular":
            return zones == ["green", "yellow", "yellow", "red"] and all(map(self._mode_fits, forms))
        if self.base.name == "Form-Changer":
            return zones == ["green", "green", "yellow"] and all(map(self._form_fits, forms))
        return not forms and len(sheet.minion_forms) in (0, 6, 8, 10, 12) and self._split_fits()

    def _mode_fits(self, form):
        mode = named(rows.MODES, form.name.removesuffix(" Mode"))
        return form.bans == mode.bans and any(
            all(
                size == min(max(self.dice[name] + 2 * steps, 4), 12)
                for (name, size), steps in zip(form.powers.items(), order, strict=True)
            )
            for order in permutations(mode.steps)
        )

    def _form_fits(self, form):
        own = [size for name, size in self.dice.items() if name in ALL_POWERS]
        most = sum(own) + 4 * (form.zone == "yellow")
        allowed = {*self.dice, *traits_in(self.base.assign.powers)}
        return (
            set(form.powers) <= allowed and len(form.powers) <= len(own) and sum(form.powers.values()) <= most
        )

    def _split_fits(self):
        sheet, civilian = self.sheet, self.civilian
        if not (civilian and civilian.powers):
            return True
        powers = sheet.powers.keys() & civilian.powers.keys()
        qualities = sheet.qualities.keys() & civilian.qualities.keys()
        return len(powers) == 2 and len(qualities) == 3  # with the roleplaying quality


def without(dice, *names):
    return {name: size for name, size in dice.items() if name not in names}


def swapped(dice, one, other):
    return dice | {one: dice[other], other: dice[one]}


def resized(dice, name, change):
    return dice | {name: dice[name] + change}


def placings(dice, places):
    """Each way to give every trait a place of its own: the step that each came from."""
    if not places:
        yield {}
        return
    (step, size, allowed), *rest = places
    for name in (name for name in dice if dice[name] == size and name in allowed):
        yield from (placing | {name: step} for placing in placings(without(dice, name), rest))


def may_use(ability, trait):
    return trait == ANY or ability not in MUST_USE or trait in traits_in([MUST_USE[ability]])


def meets(grant, abilities, listed, green):
    traits = [trait for _, _, trait in abilities if trait]
    known = set(traits) - {ANY}
    groups = [{ANY, *traits_in(group)} for group in grant.one_each]
    return (
        all(may_use(name, trait) for name, _, trait in abilities)
        and not (grant.different and len(set(traits)) < len(traits))
        and not (grant.listed_traits and known - set(listed))
        and not (grant.using and known - set(traits_in(grant.using)))
        and not (grant.unlike_green and known & green)
        and any(all(map(set.__contains__, groups, order)) for order in permutations(set(traits), len(groups)))
    )
