"""Tag scenes: settling challenged Drives, and the advancement roll."""

from longbox_rules.core.english import counted, listed
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor
from longbox_rules.smallville.characters.traits import TraitKind, add_trait, kind_of
from longbox_rules.smallville.dice.rolling import tell_total, throw
from longbox_rules.smallville.sheets.ratings import LARGEST, SMALLEST, names_in, pool_text, stepped
from longbox_rules.smallville.sheets.sheet import (
    STRESSES,
    Asset,
    Drive,
    Resource,
    Trait,
    one_line,
    trait_name,
)
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.conflict import Result
from longbox_rules.smallville.stored.state import (
    FAST_GROWTH,
    ORIGINAL_GROWTH,
    SLOW_GROWTH,
    Move,
    SmallvillePlay,
    ask,
)

RESISTANCE = {"ability": 12, "distinction": 10, "gear": 8, "location": 8, "relationship": 6, "extra": 6}


def ask_for_tag_scene(play: SmallvillePlay, lead: Character) -> None:
    done = SkipTag(character=lead.id).option(f"{lead.name}: no more changes")
    ask(play, lead, "tag", _what_is_left(lead), [done], urgency="turn", default=done)


def _what_is_left(lead: Character) -> str:
    drives = f"settle {listed(lead.lowered)}, then " if lead.lowered else ""
    return f"{lead.name}'s tag scene: {drives}roll Growth with /smallville tag grow."


def _settle(play: SmallvillePlay, lead: Character, drive: Drive) -> None:
    del lead.lowered[drive.name]
    for prompt in play.state.prompts.values():
        if (prompt.topic, prompt.character) == ("tag", lead.id):
            prompt.text = _what_is_left(lead)


def _tagging(play: SmallvillePlay, typed: str | None) -> Character:
    lead = actor(play.state, play, typed)
    if play.state.phase != "tags":
        raise Refusal("That waits for the tag scenes, which the GM opens with /smallville episode tags.")
    if not lead.is_lead:
        raise Refusal(f"{lead.name} is a Feature, and only Leads have tag scenes.")
    return lead


def _lowered(lead: Character, typed: str) -> Drive:
    drive = lead.drive(typed)
    if drive.name not in lead.lowered:
        others = f"Choose {listed(lead.lowered, 'or')}." if lead.lowered else "None is left to settle."
        raise Refusal(f"{drive.name} was not stepped back this episode. {others}")
    return drive


class RewriteDrive(Move):
    drive: str
    statement: str
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        lead = _tagging(play, self.actor)
        drive, statement = _lowered(lead, self.drive), one_line(self.statement, "A statement")
        if statement in ("", drive.statement):
            raise Refusal("Write a new statement, or leave the Drive lowered with /smallville tag keep.")
        drive.statement = statement
        _settle(play, lead, drive)
        play.narrate(self.say, lead.name)
        play.title(f"{lead.name} rethinks {drive.name}", lead.id)
        play.fact(f"“{statement}” It is back at d{drive.die}.")


class KeepDrive(Move):
    drive: str
    to: str | None = None  # the Values that gain its steps: one for each step, or one for them all
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        lead = _tagging(play, self.actor)
        drive = _lowered(lead, self.drive)
        was, drive.die = drive.die, lead.rating(drive)
        _settle(play, lead, drive)
        play.narrate(self.say, lead.name)
        play.title(f"{lead.name} leaves {drive.name} at d{drive.die}", lead.id)
        if drive in lead.sheet.values:
            self._move_steps(play, lead, drive, (was - drive.die) // 2)
        elif self.to:
            raise Refusal("A Relationship's lost steps become a Growth die, so leave out the to option.")
        else:
            lead.growth.append(was if ORIGINAL_GROWTH in play.state.switches else drive.die)
            play.fact(f"Growth gains a d{lead.growth[-1]}.")

    def _move_steps(self, play: SmallvillePlay, lead: Character, drive: Drive, steps: int) -> None:
        others = [each for each in lead.sheet.values if each is not drive]
        gainers = [find(name, others, "other Value", name_of) for name in names_in(self.to)]
        gainers *= steps if len(gainers) == 1 else 1
        if len(gainers) != steps:
            raise Refusal(
                f"{drive.name} lost {counted(steps, 'step')}. In the to option, name one other Value "
                "to take them all, or one for each step."
            )
        for value in gainers:
            if value.die == LARGEST:
                raise Refusal(f"{value.name} can't go above d12. Give the step to another Value.")
            value.die = stepped(value.die, 1)
        play.fact(listed(dict.fromkeys(f"{each.name} rises to d{each.die}" for each in gainers)) + ".")


class Grow(Move):
    trait: str
    new: TraitKind | None = None
    text: str | None = None
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        lead = _tagging(play, self.actor)
        if lead.grown:
            raise Refusal(f"{lead.name} has already rolled for Growth this episode.")
        if lead.lowered:
            raise Refusal(f"First settle {listed(lead.lowered)}, with /smallville tag rewrite or tag keep.")
        advance = self._advance(lead)
        trait = None if self.new else lead.trait_called(advance.trait)
        size = stepped(trait.die, 1) if trait else SMALLEST
        kind = kind_of(lead, trait) if trait else str(self.new)
        play.narrate(self.say, lead.name)
        play.title(f"{lead.name} reaches for {advance.trait} d{size}", lead.id)
        against = [(advance.trait, size), (kind.capitalize(), RESISTANCE[kind])]
        if SLOW_GROWTH in play.state.switches:
            against.append(("Trouble", max(play.state.trouble)))
        mark = Result(dice=throw(play, against, complications=False))
        tell_total(play, mark, "To beat")
        result = Result(dice=throw(play, _growth_pool(lead, trait), complications=False))
        tell_total(play, result)
        if not (FAST_GROWTH in play.state.switches and _can_roll_again(play, lead, result)):
            lead.grown = True
            play.close_prompts(lambda each: each.topic == "tag" and each.character == lead.id)
        if result.total > mark.total:
            advance.step_up(play, lead)
        else:
            _ask_for_sacrifice(play, lead, advance)

    def _advance(self, lead: Character) -> "Advance":
        advance = Advance(character=lead.id, trait=self.trait, new=self.new, text=one_line(self.text or ""))
        if self.new:
            advance.trait = trait_name(self.trait)
            add_trait(lead.model_copy(deep=True), self.new, advance.trait, SMALLEST, "")
            return advance
        what = "Relationship, Asset or Resource (set new to gain one)"
        trait = find(self.trait, lead.sheet.growable, what, name_of)
        if trait.die == LARGEST:
            raise Refusal(f"{trait.name} is already d12. Choose another trait.")
        advance.trait = trait.name
        return advance


def _can_roll_again(play: SmallvillePlay, lead: Character, result: Result) -> bool:
    """Fast Growth: the two dice that counted leave the pool, and what is left may be rolled again."""
    for die in sorted(result.dice, key=lambda die: (die.face, die.size))[-2:]:
        if die.name == "Growth":
            lead.growth.remove(die.size)
        lead.stress_rolled |= die.name in STRESSES
    if left := [size for _, size in _growth_pool(lead, None)]:
        play.aside(f"{pool_text(left)} is left, for another /smallville tag grow.")
    return bool(left)


def _growth_pool(lead: Character, trait: Trait | None) -> list[tuple[str, int]]:
    pool = [("Growth", size) for size in lead.growth]
    if lead.stress and not lead.stress_rolled:
        pool.append(max(lead.stresses, key=lambda each: each[1]))
    if (
        isinstance(trait, Asset)
        and trait.kind == "ability"
        and (heritage := lead.trait_called(trait.heritage))
    ):
        pool.append((heritage.name, heritage.die))
    return pool


def _ask_for_sacrifice(play: SmallvillePlay, lead: Character, advance: "Advance") -> None:
    options = [
        advance.model_copy(update={"cost": each.name}).option(f"Step back {each.name} d{each.die}")
        for each in lead.sheet.growable
        if each.die > SMALLEST and each.name != advance.trait
    ]
    play.fact("Not enough." if options else "Not enough, and no other trait can step back.", tone="mixed")
    if options:
        leave = SkipTag(character=lead.id).option("Leave it")
        text = f"Step another trait back, to {'gain' if advance.new else 'raise'} {advance.trait} anyway?"
        ask(play, lead, "sacrifice", text, [*options, leave], default=leave)


class Advance(Move):
    character: int
    trait: str
    new: TraitKind | None = None
    text: str = ""
    cost: str = ""  # the trait that steps back for it

    def run(self, play: SmallvillePlay) -> None:
        lead = play.state.characters[self.character]
        given_up = lead.trait_called(self.cost)
        if given_up is None or given_up.die == SMALLEST:
            raise Refusal(f"{self.cost} can no longer step back. Choose another trait.")
        given_up.die = stepped(given_up.die, -1)
        play.title(f"{lead.name} lets {given_up.name} fall to d{given_up.die}", lead.id)
        self.step_up(play, lead)

    def step_up(self, play: SmallvillePlay, lead: Character) -> None:
        if self.new:
            trait = add_trait(lead, self.new, self.trait, SMALLEST, self.text)
        else:
            trait = find(self.trait, lead.sheet.growable, "trait", name_of)
            trait.die = stepped(trait.die, 1)
            lead.gained = [name for name in lead.gained if name != trait.name]
        dice = "2d" if isinstance(trait, Resource) else "d"
        play.fact("", lead.id, lead=f"{trait.name} is now {dice}{trait.die}.", tone="good")


class SkipTag(Move):
    character: int

    def run(self, play: SmallvillePlay) -> None:
        lead = play.state.characters[self.character]
        play.title(f"{lead.name}'s tag scene is over", lead.id)
        if lead.lowered:
            play.aside("Drives left unsettled return as they were when the episode ends.")
