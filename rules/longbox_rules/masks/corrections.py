"""Setting by hand what only play would otherwise change."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import entries
from longbox_rules.masks.conditions import lose_gang
from longbox_rules.masks.state import MasksCommand, MasksPlay


class Correct(MasksCommand):
    name: str
    out: bool | None = None
    lost: bool | None = None
    unspent_advances: int | None = None
    advances: str | None = None
    moment_of_truth: bool | None = None

    def run(self, play: MasksPlay) -> None:
        play.require_gm("set that by hand")
        character = play.state.someone(self.name)
        growth = self.model_dump(include={"unspent_advances", "moment_of_truth"}, exclude_none=True)
        if self.advances:
            growth["advances"] = entries(self.advances)
        if not growth and self.out is None and self.lost is None:
            raise Refusal("That changes nothing. Fill in the options that should change.")
        if growth and not character.is_hero:
            raise Refusal(f"Advances are for heroes, and {character.name} is an NPC.")
        if self.lost is not None and not character.sheet.gang:
            raise Refusal(f"Only a gang can be lost, and {character.name} is not one.")
        character.sheet = character.sheet.model_copy(update=growth).checked()
        if self.out is not None:
            character.out_of = play.channel if self.out else None
        play.title(f"{character.name} is set by hand", character.id)
        if self.lost and not character.lost:
            lose_gang(play, character)
        character.lost = character.lost if self.lost is None else self.lost
        play.fact(play.state.status(character.public))
        if self.advances or self.moment_of_truth is not None:
            play.fact(
                ", ".join(play.state.sheet_sections(character)["Advances"]) or "None.", lead="Advances:"
            )
