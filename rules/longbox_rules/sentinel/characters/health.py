"""Health and its zones (p. 14)."""

from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.characters.targets import targets
from longbox_rules.sentinel.corrections.permissions import require_hand_edits
from longbox_rules.sentinel.model.character import DEFEATED, Character, HealthChange, Ref
from longbox_rules.sentinel.model.sheet import DIE_SIZES
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.sheets.checks import MOST_HEALTH


def _apply(state: SentinelState, character: Character, change: int, revising: int | None = None) -> int:
    """Health stops at 0 and at its maximum, so a revision runs through the changes that came after it."""
    history = character.recent_health
    start = next((index for index, each in enumerate(history) if each.id == revising), None)
    if start is None:
        oldest_correctable = min(state.actions, default=state.last_id)
        history[:] = [each for each in history if each.id > oldest_correctable]
        start, revising = len(history), state.new_id()
        history.append(HealthChange(revising, character.health or 0, change))
    history[start] = history[start]._replace(change=change)
    health = history[start].before
    for index in range(start, len(history)):
        history[index] = history[index]._replace(before=health)
        health = min(max(health + history[index].change, 0), character.sheet.health or 0)
    character.health = health
    return history[start].id


def change_health(
    state: SentinelState, character: Character, change: int, revising: int | None = None
) -> tuple[int, str]:
    """Returns an id by which to revise the change, and words for it: `Health 25 → 20, now Yellow`."""
    before, condition = character.health, character.condition
    made = _apply(state, character, change, revising)
    news = f", now {character.condition}" if character.condition != condition else ""
    return made, f"Health {before} → {character.health}{news}"


class CorrectHealth(Move):
    target: str
    to: int | None = None  # for a minion or lieutenant, its die size
    change: int | None = None
    reduction: int | None = None

    def run(self, play: SentinelPlay) -> None:
        if (self.to is None) == (self.change is None) and (self.to is not None or self.reduction is None):
            raise Refusal("Give either the new Health in to, or a change such as -3.")
        require_hand_edits(play, "change Health by hand")
        bodies = list(dict.fromkeys(targets(play, self.target, only_known=True, fallen_too=True)))
        if not bodies:
            raise Refusal("Say whose Health it is, in the target option.")
        in_view = [body for body in bodies if not play.state.is_hidden(body.character)]
        play.title("Corrected by hand", (in_view or bodies)[0].character)
        for body in bodies:
            character = play.state.characters[body.character]
            play.require_control(character.owner, character.name)
            if self.reduction is not None:
                character.reduction = require_range("Damage reduction", self.reduction, 0, 20)
                ending = ", until the issue ends" * bool(self.reduction)
                play.fact(f"{character.name} reduces damage by {self.reduction}{ending}.", character.id)
            if self.to is not None or self.change is not None:
                correct = self._correct_die if character.rolls_one_die else self._correct_health
                play.fact(f"{play.state.label(body)}: {correct(play.state, character, body)}.", character.id)

    def _correct_die(self, state: SentinelState, group: Character, body: Ref) -> str:
        if self.to is None or self.to not in (DEFEATED, *DIE_SIZES):
            raise Refusal(
                f"{group.name} has a die, not Health. Give its size in to: 4 to 12, or 0 for defeated."
            )
        had_fallen, group.dice[body.number] = group.has_fallen(body), self.to
        return f"{'standing again, ' * had_fallen}now a d{self.to}" if self.to else "defeated"

    def _correct_health(self, state: SentinelState, character: Character, body: Ref) -> str:
        maximum = character.sheet.health
        if maximum is None or character.health is None:
            if not self.to or character.kind == "environment":
                raise Refusal(f"{character.name} has no Health yet. Give the maximum in to.")
            character.health = require_range("Health", self.to, 1, MOST_HEALTH)
            character.amend_sheet(health=character.health)
            return f"Health {self.to}"
        if self.to is not None:
            change = require_range(f"{character.name}'s Health", self.to, 0, maximum) - character.health
        else:
            change = require_range("The change", self.change or 0, -MOST_HEALTH, MOST_HEALTH)
        return change_health(state, character, change)[1]
