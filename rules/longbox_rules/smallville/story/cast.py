"""Bringing Leads and Features into the story."""

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.losses import confirm_losses
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import enrol
from longbox_rules.smallville.characters.form import SheetForm, sentences_as_names, sheet_of
from longbox_rules.smallville.characters.traits import TraitKind, add_to_sheet
from longbox_rules.smallville.dice.points import earn
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting
from longbox_rules.smallville.sheets.ratings import rated_list
from longbox_rules.smallville.sheets.sheet import Asset, Sheet, rated_text
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.state import Move, SmallvillePlay
from longbox_rules.smallville.story.episodes import USUAL_POINTS


def enter(play: SmallvillePlay, sheet: Sheet, *, feature: bool) -> Character:
    if feature:
        play.require_appointed_gm("add a Feature")
    else:
        _confirm_taking_a_resources_name(play, sheet.name)
    owner = None if feature else play.user
    character = enrol(play.state, Character(id=play.state.new_id(), owner=owner, sheet=sheet))
    play.state.last_made[play.user] = character.id
    play.title(f"{character.name} enters the story", character.id)
    play.fact("A Feature, played by Watchtower." if feature else f"A Lead, played by {play.sender.name}.")
    if play.state.phase == "playing":
        earn(play, character, USUAL_POINTS)
    for other in _meet_the_leads(play, character, sheet):
        other.sheet.meet(character.name)
    return character


def _confirm_taking_a_resources_name(play: SmallvillePlay, name: str) -> None:
    known = Setting.of(play.state).elements().get(fold(name))
    if known and known.kind in ("extra", "location"):
        play.confirm(
            f"The map already has the {KIND_NAMES[known.kind]} {known.name}. "
            "A Lead of that name takes its place there, with its arrows.",
            "They are the same",
        )


def _meet_the_leads(play: SmallvillePlay, character: Character, sheet: Sheet) -> list[Character]:
    others = [each for each in play.state.leads if character.is_lead and each is not character]
    for other in others:
        sheet.meet(other.name)
    return others


def read_back(play: SmallvillePlay, character: Character) -> None:
    """So that a slip shows at once."""
    play.audience = "all" if character.is_lead else "gms"
    play.aside(", ".join(map(rated_text, character.sheet.traits)))


class CreateCharacter(Move):
    name: str
    feature: bool = False
    values: str | None = None
    relationships: str | None = None
    distinctions: str | None = None
    abilities: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        sheet = Sheet(name=self.name)
        values = [
            (find(name, sheet.values, "Value", name_of), size) for name, size in rated_list(self.values)
        ]
        if len({value.name for value, _ in values}) < len(values):
            raise Refusal("A Value is given twice. Name each once.")
        for value, size in values:
            value.die = size
        lists: dict[TraitKind, str | None] = {
            "relationship": self.relationships,
            "distinction": self.distinctions,
            "ability": self.abilities,
        }
        for kind, typed in lists.items():
            for name, size in rated_list(typed):
                add_to_sheet(sheet, kind, name, size)
        read_back(play, enter(play, sheet, feature=self.feature))
        play.aside("Edit, under /smallville sheet, adds statements, Gear and Resources.")


class ImportSheet(Move):
    """A new character, or a new sheet for the one of that name."""

    sheet: Sheet
    feature: bool = False

    def run(self, play: SmallvillePlay) -> None:
        sheet = self.sheet.model_copy(deep=True)
        sheet.name = clean_name(sheet.name)
        _check_heritages(sheet.assets)
        character = next((each for each in play.state.cast if fold(each.name) == fold(sheet.name)), None)
        if character is None:
            character = enter(play, sheet, feature=self.feature)
        else:
            play.require_control(character.owner, character.name)
            if self.feature and character.is_lead:
                raise Refusal(f"{character.name} is a Lead. Give the Feature another name.")
            _meet_the_leads(play, character, sheet)
            confirm_losses(play, character.sheet, sheet)
            character.sheet = sheet
            character.forget_lost_traits()
            play.audience = "all" if character.is_lead else "gms"
            play.title(f"{character.name} has a new sheet", character.id)
            play.fact("Stress, Plot Points and Growth are as they were.")
        read_back(play, character)


class WriteSheet(Move):
    """From the form: a new character, or changes to the one who is `edited`."""

    form: SheetForm
    feature: bool = False
    edited: int | None = None

    def run(self, play: SmallvillePlay) -> None:
        if self.edited is None:
            read_back(play, enter(play, self._sheet(play, None), feature=self.feature))
            return
        character = play.state.characters.get(self.edited)
        if character is None or character.retired:
            raise Refusal("That character is no longer in play.")
        sheet = self._sheet(play, character.sheet)
        if fold(sheet.name) != fold(character.name):
            raise Refusal(
                f"Other sheets know them as {character.name}, so keep that name here. "
                "/smallville map can change a name everywhere."
            )
        sheet.name = character.name
        ImportSheet(sheet=sheet).run(play)

    def _sheet(self, play: SmallvillePlay, old: Sheet | None) -> Sheet:
        sheet = sheet_of(self.form, old)
        if doubtful := sentences_as_names(sheet, old):
            play.confirm(
                f"I would take {listed(map(quoted, doubtful))} for someone's name. "
                "A statement goes after the die, like: Theo d8: He hides things",
                "It is a name",
            )
        return sheet


def _check_heritages(assets: list[Asset]) -> None:
    distinctions = [each.name for each in assets if each.kind == "distinction"]
    for asset in assets:
        if asset.heritage and fold(asset.heritage) not in map(fold, distinctions):
            choices = f" Choose {listed(distinctions, 'or')}." if distinctions else ""
            raise Refusal(
                f"{asset.name}'s heritage, {asset.heritage}, is no Distinction on the sheet.{choices}"
            )
