"""Which dice a character rolls: power, quality and status (p. 20), as altered for a while."""

from typing import Literal, NamedTuple

from longbox_rules.core.english import quoted
from longbox_rules.core.names import clean_name, find, fold, lookup, matches, nearest, without_detail
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.characters.lookup import character_named
from longbox_rules.sentinel.corrections.permissions import require_hand_edits
from longbox_rules.sentinel.dice.pool import UNTRAINED, parse_die, stepped
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.model.character import Alteration, Character, Ending, Lifetime, Ref, TurnLimit
from longbox_rules.sentinel.model.record import Moment
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState

Sort = Literal["powers", "qualities"]
Duration = Literal["start of next turn", "end of next turn", "scene", "until a montage", "issue"]

STATUS_DIE = "status die"

_SINGULAR: dict[Sort, str] = {"powers": "power", "qualities": "quality"}


class Trait(NamedTuple):
    name: str
    size: int


def _rolled_sort(moment: Moment, sort: Sort) -> Sort:
    """A divided hero may roll two of one sort, so that it stands in for the other (p. 95)."""
    doubled = {each.what for each in moment.alterations if each.doubled}
    return next((each for each in _SINGULAR if f"all {each}" in doubled), sort)


def sheet_dice(character: Character, moment: Moment, sort: Sort) -> dict[str, int]:
    form, sort = character.sheet.form_named(moment.form), _rolled_sort(moment, sort)
    dice: dict[str, int] = (form and getattr(form, sort)) or getattr(character.sheet, sort)
    return dice


def traits(character: Character, moment: Moment, sort: Sort) -> dict[str, int]:
    """The powers or qualities that can be used, at their present sizes."""
    dice = dict(sheet_dice(character, moment, sort))
    for change in moment.alterations:
        for name in [name for name in dice if change.what in (name, f"all {_rolled_sort(moment, sort)}")]:
            if change.lost:
                del dice[name]
            else:
                dice[name] = change.size or stepped(dice[name], change.steps)
    return dice


def trait(character: Character, moment: Moment, sort: Sort, typed: str | None) -> Trait:
    """One that is missing or lost is a d4, and its name says so."""
    singular = _SINGULAR[sort]
    if not typed or fold(typed) in ("", "none", f"no {singular}"):
        return Trait(f"No {singular}", UNTRAINED)
    on_sheet, usable = sheet_dice(character, moment, sort), traits(character, moment, sort)
    if name := lookup(typed, on_sheet):
        return Trait(name, usable[name]) if name in usable else Trait(f"{name} (lost)", UNTRAINED)
    other: Sort = "qualities" if sort == "powers" else "powers"
    if name := lookup(typed, sheet_dice(character, moment, other)):
        raise Refusal(f"{name} is a {_SINGULAR[other]} of {character.name}'s. Give it as {_SINGULAR[other]}.")
    if name := lookup(typed, [f"{name} d{size}" for name, size in usable.items()]):
        return trait(character, moment, sort, name.rpartition(" ")[0])
    if near := nearest(typed, on_sheet):
        raise Refusal(f"{character.name} has no {singular} {quoted(typed)}. Did you mean {near}?")
    return Trait(f"{clean_name(without_detail(typed))} (not on the sheet)", UNTRAINED)


def best(character: Character, moment: Moment, sort: Sort) -> str | None:
    dice = traits(character, moment, sort)
    return max(dice, key=dice.__getitem__, default=None)


def _usual_status(state: SentinelState, character: Character, channel: int, moment: Moment) -> Trait | None:
    if character.kind == "villain":
        return Trait("Status", villain_status(state, character, channel))
    form = character.sheet.form_named(moment.form)
    size = (form and form.status.get(moment.zone)) or character.sheet.status.get(moment.zone)
    return Trait(f"{moment.zone.title()} status", size) if size else None


def status(state: SentinelState, character: Character, channel: int, moment: Moment) -> Trait | None:
    die = _usual_status(state, character, channel, moment)
    for change in (each for each in moment.alterations if each.what == STATUS_DIE):
        die = die and Trait(
            die.name, UNTRAINED if change.lost else change.size or stepped(die.size, change.steps)
        )
    return die


def pool_of(
    state: SentinelState, body: Ref, channel: int, moment: Moment, power: str | None, quality: str | None
) -> list[Trait]:
    """The dice that a body rolls for an action: three, or a minion's or lieutenant's one."""
    character = state.characters[body.character]
    if character.rolls_one_die:
        return [Trait("", character.dice[body.number])]
    if character.kind == "environment" and len(own := traits(character, moment, "powers")) == 3:
        return [Trait(*each) for each in own.items()]
    third = status(state, character, channel, moment)
    if third is None and character.kind == "environment":
        raise Refusal(
            f"That twist goes by a hero's roll, since {character.name} has no dice. "
            "Give the hero a twist with /twist add and pick it there, or add three dice with /foe edit."
        )
    if third is None:
        where = "/hero edit" if character.kind == "hero" else "/hero create or /foe edit"
        raise Refusal(
            f"{character.name} has no dice on a sheet yet. "
            f"Type them in the dice option, like d10 d8 d6, or fill in a sheet with {where}."
        )
    powers, qualities = sheet_dice(character, moment, "powers"), sheet_dice(character, moment, "qualities")
    in_place = matches(power or "", powers) or matches(quality or "", qualities)
    if not in_place and matches(power or "", qualities) and matches(quality or "", powers):
        power, quality = quality, power
    first, second = trait(character, moment, "powers", power), trait(character, moment, "qualities", quality)
    if first == second and powers == qualities:  # two of one sort are two different ones
        others = (Trait(*each) for each in traits(character, moment, "powers").items() if each != first)
        second = max(others, key=lambda each: each.size, default=Trait("No second die", UNTRAINED))
    return [first, second, third]


def best_pool(state: SentinelState, body: Ref, channel: int, moment: Moment) -> list[Trait]:
    """For a roll that is made with one press, or with none. Empty if the character has no dice at all."""
    character = state.characters[body.character]
    try:
        power, quality = best(character, moment, "powers"), best(character, moment, "qualities")
        return pool_of(state, body, channel, moment, power, quality)
    except Refusal:
        return [Trait("", size) for size in character.last_pool]


def alter(
    play: SentinelPlay,
    character: Character,
    what: str,
    *,
    steps: int = 0,
    size: int | None = None,
    lost: bool = False,
    lifetime: Lifetime = "scene",
    limit: TurnLimit | None = None,
    ending: Ending | None = None,
) -> Alteration:
    change = Alteration(
        id=play.state.new_id(),
        character=character.id,
        channel=play.channel,
        what=what,
        steps=steps,
        size=size,
        lost=lost,
        lifetime=lifetime,
        limit=ending.limit if ending else limit,
        ending=ending.model_copy() if ending else None,
    )
    play.state.alterations[change.id] = change
    spans = {"scene": "for this scene", "issue": "for this issue"}
    span = f"until the {limit.edge} of the next turn" if limit else spans.get(lifetime, lifetime)
    play.fact(f"{character.name}: {change.describe()}, {ending.words if ending else span}.", character.id)
    return change


def alterable(character: Character) -> list[str]:
    sheet = character.sheet
    in_forms = [name for form in sheet.forms for name in (*form.powers, *form.qualities)]
    names = [*sheet.powers, *sheet.qualities, *in_forms, *(ability.name for ability in on_sheet(sheet))]
    return list(dict.fromkeys([*names, "all powers", "all qualities", STATUS_DIE]))


class AlterTrait(Move):
    target: str
    trait: str
    change: str  # down, up, down 2, a die such as d6, lost, or restored
    until: Duration = "scene"

    def run(self, play: SentinelPlay) -> None:
        character = character_named(play, self.target)
        play.require_control(character.owner, character.name)
        require_hand_edits(play, "change a trait by hand")
        what = find(self.trait, alterable(character), "power, quality or ability")
        play.title(f"{character.name}: {what}", character.id)
        word, _, amount = fold(self.change).partition(" ")
        if word == "restored":
            self._restore(play, character, what)
            return
        lifetime: Lifetime = "scene"
        limit = None
        match self.until:
            case "start of next turn":
                limit = character.until_next_turn("start")
            case "end of next turn":
                limit = character.until_next_turn("end")
            case _:
                lifetime = self.until if character.kind == "hero" else "scene"
        if word == "lost":
            alter(play, character, what, lost=True, lifetime=lifetime, limit=limit)
        elif (
            what in (ability.name for ability in on_sheet(character.sheet))
            and what not in character.sheet.powers
        ):
            raise Refusal(f"{what} is an ability, which has no die. It can be lost or restored.")
        elif word in ("down", "up") and amount in ("", "1", "2", "3", "4"):
            steps = int(amount or 1) * (1 if word == "up" else -1)
            alter(play, character, what, steps=steps, lifetime=lifetime, limit=limit)
        elif word[:1] == "d" and word[1:].isdecimal() and not amount:
            alter(play, character, what, size=parse_die(word), lifetime=lifetime, limit=limit)
        else:
            raise Refusal(
                f"I can't read {quoted(self.change)}. Use down, up, down 2, a die, lost or restored."
            )

    @staticmethod
    def _restore(play: SentinelPlay, character: Character, what: str) -> None:
        changes = [
            each for each in play.state.alterations_on(character.id, play.channel) if each.what == what
        ]
        if not changes:
            raise Refusal(f"{character.name}'s {what} is not altered.")
        for change in changes:
            del play.state.alterations[change.id]
        play.fact(f"{what} is back to normal.", character.id)
