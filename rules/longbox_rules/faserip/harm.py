"""Losing and regaining Health or Stamina, and dying."""

from longbox_rules.core.heroes import Who
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, Move


def lose(play: FaseripPlay, character: Character, amount: int, *, edged: bool = False) -> None:
    character.damage += amount if character.left is None else min(amount, character.left)
    play.fact(f"{character.name} takes {amount}: {play.state.gauge(character)}.", character.id)
    if amount and character.left == 0 and play.state.uses_stamina(character):
        knock_out(play, character, dying=edged)


def take_hit(
    play: FaseripPlay, character: Character, damage: int, *, shielded: bool = True, edged: bool = False
) -> None:
    """Armour counts against all damage; a shield only against attacks, and up to its bearer's Strength."""
    sheet = character.sheet
    shield = (sheet.shield or 0) if shielded else 0
    if shield and character.rank("Strength").name not in ("Infinite", "Beyond"):
        shield = min(shield, character.rank("Strength").value)
    guards = {"armour": sheet.armour or 0, "shield": shield}
    if any(guards.values()):
        play.aside(
            " · ".join([f"damage {damage}", *(f"{name} -{each}" for name, each in guards.items() if each)])
        )
    lose(play, character, max(damage - sum(guards.values()), 0), edged=edged)


def knock_out(play: FaseripPlay, character: Character, *, dying: bool = False) -> None:
    character.damage = character.sheet.most or character.damage
    if not character.unconscious:
        character.unconscious = True
        minutes = play.roll(6) + play.roll(6)
        play.fact(f"{character.name} is unconscious for {minutes} minutes.", character.id, tone="bad")
        let_go(play, character)
    if dying and not (character.dying or character.dead):
        character.dying = True
        play.fact("Each round takes a rank of Health.", lead=f"{character.name} is dying.", tone="bad")
        _offer_to_hang_on(play, character)


def let_go(play: FaseripPlay, holder: Character) -> None:
    for each in play.state.characters.values():
        if each.held and each.held.by == holder.id:
            each.held = None
            play.fact(f"{holder.name} lets go of {each.name}.", holder.id, each.id)


def _offer_to_hang_on(play: FaseripPlay, character: Character) -> None:
    if character.sheet.determination:
        option = Stabilise(target=character.id, actor=character.id).option("Spend 1 Determination")
        text = f"{character.name} can stop dying."
        play.ask("dying", text, character.owner, [option], urgency="turn", character=character.id)


def _stop_dying(play: FaseripPlay, character: Character) -> None:
    character.dying = False
    play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == ("dying", character.id))


class NextRound(Move):
    def run(self, play: FaseripPlay) -> None:
        play.require_gm("begin a round")
        play.title("A new round")
        for character in (each for each in play.state.cast if each.dying):
            if "Health" not in character.sheet.abilities:
                play.fact(f"{character.name} is dying, and has no Health rank to count down.", character.id)
                continue
            character.ranks_lost += 1
            health = character.rank("Health")
            play.fact(f"{character.name}'s Health falls to {health}.", character.id, tone="bad")
            if health.step == 0:
                _stop_dying(play, character)
                character.dead = True
                play.fact("", character.id, lead=f"{character.name} is dead.")


class Stabilise(Move):
    """A helper spends their action; the dying themselves spend Determination."""

    target: Who = None
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        helper = play.state.controlled(play, self.actor)
        patient = helper if self.target is None else play.state.someone(self.target)
        if not patient.dying:
            raise Refusal(f"{patient.name} is not dying.")
        if helper is patient:
            if not patient.sheet.determination:
                raise Refusal(f"{patient.name} has no Determination. Someone else must spend an action.")
            patient.sheet.determination -= 1
            how = f"Determination left: {patient.sheet.determination}."
        else:
            begin_action(helper)
            how = f"It takes {helper.name}'s action."
        play.narrate(self.say, helper.name)
        play.title(f"{patient.name} is no longer dying", patient.id, helper.id)
        play.fact(how, tone="good")
        _stop_dying(play, patient)


def begin_action(character: Character, *, escaping: bool = False) -> list[tuple[str, int]]:
    """The rank shifts that their state puts on an action, or a refusal if they can't take it."""
    if character.dead or character.unconscious:
        state = "dead" if character.dead else "unconscious"
        raise Refusal(f"{character.name} is {state}. The GM can change that with /faserip restore.")
    if character.loses_action:
        raise Refusal(f"{character.name} loses this action. Spend it with /faserip fudge pass.")
    held = None if escaping else character.held
    if held and held.full:
        raise Refusal(f"{character.name} is in a full hold, and can only try /faserip fudge escape.")
    shifts = [("getting up", -1)] * character.prone + [("partial hold", -2)] * bool(held)
    character.prone = False
    return shifts


class Pass(Move):
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        play.narrate(self.say, character.name)
        play.fact(f"{character.name} spends an action recovering.", character.id)
        character.loses_action = character.prone = False


class Damage(Move):
    amount: int
    actor: Who = None
    armour: bool = True

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        amount = require_range("Damage", self.amount, 1, MOST_POINTS)
        if self.armour and play.state.uses_stamina(character):
            take_hit(play, character, amount, shielded=False)
        else:
            lose(play, character, amount)


class Heal(Move):
    amount: int
    actor: Who = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        require_range("The amount", self.amount, 1, MOST_POINTS)
        if character.dying or character.dead:
            raise Refusal(f"{character.name} needs /faserip fudge stabilise first, or /faserip restore.")
        character.damage, character.unconscious = max(character.damage - self.amount, 0), False
        play.fact(f"{character.name} recovers: {play.state.gauge(character)}.", character.id, tone="good")


class Restore(Move):
    name: str

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("restore someone")
        old = play.state.someone(self.name)
        _stop_dying(play, old)
        play.state.characters[old.id] = Character(id=old.id, owner=old.owner, sheet=old.sheet)
        play.fact(f"{old.name} is unhurt, awake and free.", old.id, tone="good")
