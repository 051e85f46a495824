"""What a sheet must be like before it is played, however it arrived."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar
from urllib.parse import urlsplit

from longbox_rules.core.english import quoted
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.model.counts import MOST_MEMBERS as MOST_MEMBERS
from longbox_rules.sentinel.model.counts import parse_count
from longbox_rules.sentinel.model.sheet import (
    DIE_SIZES,
    ZONES,
    Ability,
    ChallengePlan,
    Form,
    ScenePlan,
    Sheet,
    Zone,
)

T = TypeVar("T")

MOST_HEALTH = 999
MOST_TRAITS = 40
MOST_ABILITIES = 100
MOST_PRINCIPLES = 6
MOST_FORMS = 12
MOST_TWISTS = 60
MOST_TITLES = 200
MOST_BONUS = 20
MOST_FOES = 50
MOST_CHALLENGES = 25
MOST_STEPS = 20
ENVIRONMENT_DICE = 3

LONGEST_LINE = 200
LONGEST_QUESTION = 600
LONGEST_LINK = 1000
LONGEST_TEXT = 1500
LONGEST_NOTES = 4000
LONGEST_SCENE_NOTES = 15_000

DETAILS = ("alias", "background", "power_source", "archetype", "personality", "approach")

_DISCORD_FILE_HOSTS = ("cdn.discordapp.com", "media.discordapp.net")
# Control characters, and the halves of a broken emoji, which can't be stored.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def checked(sheet: Sheet) -> Sheet:
    """A tidy copy of the sheet, or a refusal that names the field at fault."""
    sheet = sheet.model_copy(deep=True)
    sheet.name = checked_name(sheet.name, "The name")
    for detail in DETAILS:
        setattr(sheet, detail, _line(getattr(sheet, detail), f"The {detail.replace('_', ' ')}"))
    sheet.portrait = checked_portrait(sheet.portrait)
    sheet.notes = checked_text(sheet.notes, "The notes", LONGEST_NOTES)
    sheet.out = checked_text(sheet.out, "The Out ability")
    sheet.back_issues = _titles(sheet.back_issues, "back issues")
    sheet.collections = _titles(sheet.collections, "collections")
    if sheet.health is not None:
        require_range("Health", sheet.health, 1, MOST_HEALTH)
    require_range("health_for, the number of heroes,", sheet.health_for, 0, MOST_HEALTH)
    _check_dice(sheet)
    _check_forms(sheet)
    _check_abilities(sheet)
    _check_principles(sheet)
    _check_twists(sheet)
    return sheet


def checked_plan(plan: ScenePlan) -> ScenePlan:
    """A tidy copy of a prepared scene, or a refusal that names the foe or challenge at fault."""
    plan = plan.model_copy(deep=True)
    plan.name = checked_name(plan.name, "The scene's name")
    plan.intro = checked_text(plan.intro, "The intro")
    plan.notes = checked_text(plan.notes, "The notes", LONGEST_SCENE_NOTES)
    require_at_most(plan.foes, MOST_FOES, "foes in a scene")
    require_at_most(plan.challenges, MOST_CHALLENGES, "challenges in a scene")
    for foe in plan.foes:
        if foe.sheet.kind == "hero":
            raise Refusal(
                f"{quoted(foe.sheet.name)} needs a kind: villain, lieutenant, minion, environment or extra."
            )
        foe.hidden = foe.hidden or bool(foe.after)
        try:
            foe.sheet = checked(foe.sheet)
            if foe.after and foe.sheet.count == "0":
                raise Refusal("With a count of 0, nobody would come after the challenge. Say how many.")
            foe.location = foe.location and checked_name(foe.location, "The location")
        except Refusal as refusal:
            raise Refusal(f"In the foe {quoted(foe.sheet.name)}: {refusal}") from None
    for challenge in plan.challenges:
        _check_challenge(challenge)
    require_distinct((foe.sheet.name for foe in plan.foes), "foes")
    require_distinct((challenge.name for challenge in plan.challenges), "challenges")
    return plan


def checked_die(size: int, what: str) -> int:
    if size not in DIE_SIZES:
        raise Refusal(f"{what} can't be a d{size}. Use d4, d6, d8, d10 or d12.")
    return size


def checked_name(name: str, what: str) -> str:
    name = _UNPRINTABLE.sub("", name)
    return clean_name(name, f"{what} {quoted(name)}" if fold(name) else what)


def checked_text(text: str, what: str, longest: int = LONGEST_TEXT) -> str:
    text = "\n".join(line.rstrip() for line in _UNPRINTABLE.sub("", text).splitlines()).strip()
    if len(text) > longest:
        raise Refusal(f"{what} can have at most {longest} characters, not {len(text)}. Shorten it.")
    return text


def checked_portrait(link: str) -> str:
    link = checked_text(link, "The portrait link", LONGEST_LINK).strip("<>")
    if not link:
        return ""
    wrong = Refusal(f"The portrait must be a link that starts with https://, not {quoted(link)}.")
    try:
        parts = urlsplit(link)
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("http", "https") or "." not in (parts.hostname or "") or len(link.split()) > 1:
        raise wrong
    if parts.hostname in _DISCORD_FILE_HOSTS:
        # The signature expires within a day. Without one, Discord signs the link afresh when it shows it.
        parts = parts._replace(query="", fragment="")
    return parts.geturl()


def require_at_most(items: list[T] | Mapping[str, T], most: int, what: str) -> None:
    if len(items) > most:
        raise Refusal(f"There can be at most {most} {what}, not {len(items)}.")


def require_distinct(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise Refusal(f"Two {what} are called {quoted(name)}. Rename or remove one.")
        seen.add(fold(name))


def _line(text: str, what: str) -> str:
    return checked_text(" ".join(text.split()), what, LONGEST_LINE)


def _titles(titles: list[str], what: str) -> list[str]:
    require_at_most(titles, MOST_TITLES, what)
    return list(filter(None, (_line(title, f"A title in {what}") for title in titles)))


def _traits(traits: dict[str, int], what: str) -> dict[str, int]:
    require_at_most(traits, MOST_TRAITS, what)
    names = [checked_name(name, f"In {what}, the name") for name in traits]
    require_distinct(names, what)
    return {
        name: checked_die(size, f"In {what}, {name}")
        for name, size in zip(names, traits.values(), strict=True)
    }


def _status(status: dict[Zone, int], what: str) -> dict[Zone, int]:
    return {zone: checked_die(status[zone], f"In {what}, {zone}") for zone in ZONES if zone in status}


def _check_dice(sheet: Sheet) -> None:
    if sheet.kind == "environment":
        require_at_most(sheet.powers, ENVIRONMENT_DICE, "traits in an environment")
    sheet.powers = _traits(sheet.powers, "traits" if sheet.kind == "environment" else "powers")
    sheet.qualities = _traits(sheet.qualities, "qualities")
    sheet.status = _status(sheet.status, "status")
    sheet.statuses = _traits(sheet.statuses, "statuses")
    _check_count(sheet)
    require_at_most(sheet.dice, MOST_MEMBERS, "members in a group")
    for size in sheet.dice:
        checked_die(size, f"The die of {sheet.name}")
    for action, bonus in sheet.bonuses.items():
        require_range(f"In bonuses, {action}", bonus, -MOST_BONUS, MOST_BONUS)


def _check_count(sheet: Sheet) -> None:
    """A plain number becomes that many dice."""
    if not sheet.count:
        return
    count = parse_count(sheet.count, f"The count of {sheet.name}")
    if len(set(sheet.dice)) != 1:
        raise Refusal(f"{sheet.name} has a count, so it needs one die, such as d8.")
    is_fixed = count.plus > 0 and not count.times
    sheet.dice, sheet.count = (sheet.dice[:1] * count.plus, "") if is_fixed else (sheet.dice[:1], str(count))


def _check_forms(sheet: Sheet) -> None:
    require_at_most(sheet.forms, MOST_FORMS, "forms")
    for form in sheet.forms:
        form.name = checked_name(form.name, "The form name")
        form.powers = _traits(form.powers, f"powers of {form.name}")
        form.qualities = _traits(form.qualities, f"qualities of {form.name}")
        form.status = _status(form.status, f"the status of {form.name}")
    require_distinct((form.name for form in sheet.forms), "forms")


def _check_abilities(sheet: Sheet) -> None:
    abilities = sheet.abilities + sheet.upgrades
    require_at_most(abilities, MOST_ABILITIES, "abilities")
    for ability in abilities:
        _check_ability(ability, sheet.forms)
    # Two forms may each have their own ability of one name, since only one form is in use at a time.
    for form in {ability.form for ability in abilities}:
        require_distinct((ability.name for ability in abilities if ability.form == form), "abilities")


def _check_ability(ability: Ability, forms: list[Form]) -> None:
    ability.name = checked_name(ability.name, "The ability name")
    ability.text = checked_text(ability.text, f"The text of {ability.name}")
    ability.reading = checked_text(ability.reading, f"The reading of {ability.name}")
    if ability.form:
        try:
            ability.form = find(ability.form, (form.name for form in forms), "form")
        except Refusal as refusal:
            raise Refusal(f"{ability.name} belongs to a form that isn't on the sheet. {refusal}") from None


def _check_principles(sheet: Sheet) -> None:
    require_at_most(sheet.principles, MOST_PRINCIPLES, "principles")
    for principle in sheet.principles:
        principle.name = checked_name(principle.name, "The principle name")
        for part in ("roleplaying", "minor_twist", "major_twist"):
            what = f"The {part.replace('_', ' ')} of {principle.name}"
            setattr(principle, part, checked_text(getattr(principle, part), what, LONGEST_QUESTION))
    require_distinct((principle.name for principle in sheet.principles), "principles")


def _check_twists(sheet: Sheet) -> None:
    require_at_most(sheet.twists, MOST_TWISTS, "twists")
    for twist in sheet.twists:
        twist.name = checked_name(twist.name, "The twist name")
        twist.text = checked_text(twist.text, f"The text of {twist.name}")
    for zone in ZONES:
        require_distinct((twist.name for twist in sheet.twists if twist.zone == zone), f"{zone} twists")


def _check_challenge(challenge: ChallengePlan) -> None:
    name = challenge.name = checked_name(challenge.name, "The challenge name")
    challenge.consequence = checked_text(challenge.consequence, f"The consequence of {name}")
    require_at_most(challenge.solutions, MOST_STEPS, f"solutions to {name}")
    require_distinct(challenge.solutions, f"solutions to {name}")
    if challenge.solutions and challenge.steps != 1:
        raise Refusal(f"{name} has both steps and solutions. Give each solution its own number of steps.")
    for steps in (challenge.steps, *challenge.solutions.values()):
        require_range(f"The steps of {name}", steps, 1, MOST_STEPS)
    for what, turns in (("timer", challenge.timer), ("doomsday", challenge.doomsday)):
        if isinstance(turns, int):
            require_range(f"The {what} of {name}", turns, 1, MOST_STEPS)
