"""Giving dice to powers and qualities (pp. 44-45)."""

from collections.abc import Iterable, Sequence

from longbox_rules.core.building.questions import Choice, Steps, pick
from longbox_rules.core.english import listed
from longbox_rules.sentinel.builders.hero.plan import HeroPlan
from longbox_rules.sentinel.catalogue.heroes.rows import Assignment, ExtraTrait, PowerSource
from longbox_rules.sentinel.catalogue.trait_meanings import MEANINGS
from longbox_rules.sentinel.catalogue.traits import ALL_POWERS, CATEGORY_OF, traits_in
from longbox_rules.sentinel.dice.pool import stepped


def sizes_text(sizes: Iterable[int]) -> str:
    return listed(f"d{size}" for size in sizes)


def trait_choices(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name, name, _gives(name), CATEGORY_OF[name]) for name in names]


def _gives(name: str) -> str:
    return f"{CATEGORY_OF[name]} {'power' if name in ALL_POWERS else 'quality'}: {MEANINGS[name]}"


def own_choices(hero: HeroPlan, names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(hero.label(name), name) for name in names]


def add_trait(
    hero: HeroPlan, topic: str, size: int, among: Iterable[str], notes: Sequence[str] = ()
) -> Steps[str]:
    """One that the hero lacks."""
    new = [name for name in among if name not in hero.dice]
    kinds = dict.fromkeys("power" if name in ALL_POWERS else "quality" for name in new)
    name = yield from pick(topic, f"Which {' or '.join(kinds)} gets a d{size}?", trait_choices(new), notes)
    hero.dice[name] = size
    return name


def assign(hero: HeroPlan, topic: str, rules: Assignment, sizes: Sequence[int]) -> Steps[None]:
    left = list(sizes)
    if rules.required:
        yield from _assign_required(hero, topic, rules, left)
    powers = 0
    while left:
        size, *left = sorted(left, reverse=True)
        may_be_a_power = rules.most_powers is None or powers < rules.most_powers
        may_be_a_quality = powers + len(left) >= rules.fewest_powers
        among = traits_in(rules.powers * may_be_a_power + rules.qualities * may_be_a_quality)
        notes = [f"Then {sizes_text(left)}."] * bool(left)
        powers += (yield from add_trait(hero, topic, size, among, notes)) in ALL_POWERS


def _assign_required(hero: HeroPlan, topic: str, rules: Assignment, left: list[int]) -> Steps[None]:
    """A hero who has it already may keep its die, or trade that for a new one. `left` loses what is used."""
    names, wanted = traits_in(rules.required), listed(rules.required, "or")
    while True:
        held = [name for name in names if name in hero.dice]
        has_enough = len(held) >= rules.required_count
        choices: list[Choice[tuple[str, int] | None]] = []
        if has_enough:
            choices.append(Choice("Keep what I have", None, listed(map(hero.label, held)), weight=len(names)))
        for name in names:
            for size in sorted(set(left), reverse=True):
                if name not in held:
                    choices.append(Choice(f"{name} d{size}", (name, size), _gives(name), f"d{size}"))
                elif has_enough and size != hero.dice[name]:
                    trade = f"Its d{hero.dice[name]} goes to something else"
                    choices.append(Choice(f"{name} d{size}", (name, size), trade, f"d{size}"))
        text = f"This needs {wanted}" + f", {rules.required_count} times" * (rules.required_count > 1)
        chosen = yield from pick(topic, f"{text}. Which die does it get?", choices)
        if chosen:
            name, size = chosen
            left.remove(size)
            left += [hero.dice[name]] if name in held else []
            hero.dice[name] = size
        if sum(name in hero.dice for name in names) >= rules.required_count:
            return


def add_extra(hero: HeroPlan, extra: ExtraTrait, rules: Assignment) -> Steps[None]:
    barred = {*hero.dice, *rules.listed * extra.unlisted}
    if among := [name for name in traits_in(extra.among) if name not in barred]:
        yield from add_trait(hero, "An extra die", extra.die, among)


def resize(hero: HeroPlan, topic: str, among: Iterable[str], steps: int) -> Steps[str]:
    """Make one die a size larger or smaller, where that leaves it from d6 to d12."""
    names = [name for name in among if 6 <= hero.dice[name] + 2 * steps <= 12]
    if not names:
        return ""
    text = f"Which die goes {'up' if steps > 0 else 'down'} a size?"
    name = yield from pick(topic, text, own_choices(hero, names))
    hero.dice[name] = stepped(hero.dice[name], steps)
    return name


def resize_for(hero: HeroPlan, source: PowerSource) -> Steps[None]:
    if source.resizes == "one down, one up":
        lowered = yield from resize(hero, source.name, hero.powers, -1)
        yield from resize(hero, source.name, (name for name in hero.powers if name != lowered), 1)
    elif source.resizes and any(hero.dice[name] == 6 for name in hero.powers):
        yield from resize(hero, source.name, [name for name, size in hero.dice.items() if size == 6], 1)
    elif source.resizes:
        yield from add_trait(hero, source.name, 6, source.assign.listed)
