"""A new name for someone or somewhere, on the map and on every sheet at once."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import free_name
from longbox_rules.smallville.map.setting import Setting, arrow_key
from longbox_rules.smallville.sheets.sheet import Trait, check_traits, trait_name
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.pathways import Arrow, Map
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState
from longbox_rules.smallville.story.episodes import busy_channels


class RenameOnMap(Move):
    name: str
    to: str

    def run(self, play: SmallvillePlay) -> None:
        state, setting = play.state, Setting.of(play.state)
        old, new = setting.element(self.name).name, trait_name(self.to)
        if old == new:
            raise Refusal(f"{old} has that name already. Go back, and write another.")
        if fold(new) != fold(old) and fold(new) in setting.elements():
            raise Refusal(f"{new} is already on the map. Choose another name.")
        _require_no_choice_about(state, old)
        elements = setting.elements()
        ties = [
            (each, trait)
            for each in state.characters.values()
            for trait in (*each.sheet.relationships, *each.resources)
            if setting.key_of(trait, elements) == fold(old)
        ]
        leads = [each for each, _ in ties if each.is_lead and not each.retired]
        if own := next((each for each in state.characters.values() if fold(each.name) == fold(old)), None):
            play.require_control(own.owner, own.name)
            own.sheet.name = free_name(state, new, but=own)
        elif leads and not any(play.controls(each.owner) for each in leads):
            names = listed([each.name for each in leads], "or")
            raise Refusal(f"Only the GM, or a player of {names}, can rename {old}.")
        for character, trait in ties:
            # A refusal would tell of a Feature's secret sheet, so theirs keeps the old name in a clash.
            if character in leads or character.trait_called(new) in (None, trait):
                _rename_trait(character, trait, new)
        _rename_in(state.map, old, new)
        if fold(old) in state.tapped:
            state.tapped[fold(new)] = state.tapped.pop(fold(old))
        play.title(f"{old} is now called {new}")


def _require_no_choice_about(state: SmallvilleState, name: str) -> None:
    """Open choices hold traits by name."""
    if busy_channels(state):
        raise Refusal("A Test or Contest is open. Rename them once it is over.")
    for prompt in (each for each in state.prompts.values() if each.urgency != "offer"):
        if any(name in each.order.arguments.values() for each in prompt.options):
            raise Refusal(f"A choice about {name} is open. Rename them once it is made: see /waiting.")


def _rename_trait(character: Character, trait: Trait, new: str) -> None:
    old, trait.name = trait.name, new
    check_traits(character.traits)
    if old in character.lowered:
        character.lowered[new] = character.lowered.pop(old)
    lists = [character.shut_down, character.gained]
    for here in character.scenes.values():
        lists += [here.fresh, here.summoned, here.roll.traits if here.roll else []]
    for names in lists:
        names[:] = [new if each == old else each for each in names]


def _rename_in(stored: Map, old: str, new: str) -> None:
    def renamed(name: str) -> str:
        return new if fold(name) == fold(old) else name

    for each in stored.elements.values():
        each.name, each.added_by, each.proposed_by = map(
            renamed, (each.name, each.added_by, each.proposed_by)
        )
        each.extra_of = list(map(renamed, each.extra_of))
    stored.elements = {fold(each.name): each for each in stored.elements.values()}
    arrows = (
        Arrow(source=renamed(each.source), target=renamed(each.target), label=each.label)
        for each in stored.arrows.values()
    )
    stored.arrows = {arrow_key(each.source, each.target): each for each in arrows}
