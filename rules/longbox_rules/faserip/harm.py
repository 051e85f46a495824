"""Losing and regaining Health or Stamina, and dying."""

from longbox_rules.core.events import Tone
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who, sheet_aside
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import Character, FaseripPlay, Move, require_player, tell_hidden_rank
from longbox_rules.faserip.turns import fight_of, take_turn


def _tell_gauge(play: FaseripPlay, character: Character, deed: str, tone: Tone = "plain") -> None:
    if character.hidden:
        down = ", and is down" * (character.left == 0)
        play.fact(f"{character.name} {deed}{down}.", character.id, tone=tone)
        sheet_aside(play, f"{character.name}: {play.state.gauge(character)}.", character)
    else:
        play.fact(f"{character.name} {deed}: {play.state.gauge(character)}.", character.id, tone=tone)


def lose(play: FaseripPlay, character: Character, amount: int, *, edged: bool = False) -> None:
    character.damage += amount if character.left is None else min(amount, character.left)
    _tell_gauge(play, character, f"takes {amount}")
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
        parts = [f"damage {damage}", *(f"{name} -{each}" for name, each in guards.items() if each)]
        sheet_aside(play, " · ".join(parts), character)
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
        details = {"character": character.id, "audience": character.audience}
        play.ask("dying", text, character.owner, [option], urgency="turn", **details)


def _stop_dying(play: FaseripPlay, character: Character) -> None:
    character.dying = False
    play.close_prompts(lambda prompt: (prompt.topic, prompt.character) == ("dying", character.id))


class NextRound(Move):
    def run(self, play: FaseripPlay) -> None:
        play.require_gm("begin a round")
        play.title("A new round")
        begin_round(play)


def begin_round(play: FaseripPlay) -> None:
    if fight := play.state.fights.get(play.channel):
        fight.round, fight.acted, fight.up = fight.round + 1, [], None
    for character in (each for each in play.state.cast if each.dying):
        # Another fight counts its own rounds.
        if not fight_of(play, character) and (fight or play.state.is_fighting(character)):
            continue
        if "Health" not in character.sheet.abilities:
            play.fact(f"{character.name} is dying, and has no Health rank to count down.", character.id)
            continue
        character.ranks_lost += 1
        health = character.rank("Health")
        fall = "a rank" if character.hidden else f"to {health}"
        play.fact(f"{character.name}'s Health falls {fall}.", character.id, tone="bad")
        tell_hidden_rank(play, character, "Health")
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
            left = patient.sheet.determination
            how = "It takes 1 Determination." if patient.hidden else f"Determination left: {left}."
        else:
            begin_action(helper)
            take_turn(play, helper)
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
        raise Refusal(
            f"{character.name} loses their next action. Outside a fight, /faserip fudge pass spends it."
        )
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
        take_turn(play, character)
        recovers = character.loses_action or character.prone or not fight_of(play, character)
        play.narrate(self.say, character.name)
        play.fact(
            f"{character.name} {'spends an action recovering' if recovers else 'passes'}.", character.id
        )
        character.loses_action = character.prone = False


def _recover(play: FaseripPlay, character: Character, amount: int) -> None:
    if character.dying or character.dead:
        raise Refusal(f"{character.name} needs /faserip fudge stabilise first, or /faserip restore.")
    character.damage = max(character.damage - amount, 0)
    character.unconscious &= not amount
    _tell_gauge(play, character, "recovers", "good")


class Damage(Move):
    """A negative amount takes damage back."""

    amount: int
    actor: Who = None
    armour: bool = True
    target: str | None = None

    def run(self, play: FaseripPlay) -> None:
        amount = require_range("Damage", self.amount, -MOST_POINTS, MOST_POINTS)
        character = self._victim(play)
        if amount < 0:
            play.require_control(character.owner, character.name)
            _recover(play, character, -amount)
        elif self.armour:
            take_hit(play, character, amount, shielded=False)
        else:
            lose(play, character, amount)
        if play.state.hits.get(play.user) == character.id:
            del play.state.hits[play.user]

    def _victim(self, play: FaseripPlay) -> Character:
        state = play.state
        if self.target:
            require_player(play)
            return state.someone(self.target)
        hit = state.characters.get(state.hits.get(play.user, 0))
        if self.actor is None and hit and not hit.retired and self.amount >= 0:
            play.aside(f"This is your last roll's hit on {hit.name}. For anyone else, use the as option.")
            return hit
        return state.controlled(play, self.actor)


class Heal(Move):
    """A negative amount takes healing back."""

    amount: int
    actor: Who = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor)
        if require_range("The amount", self.amount, -MOST_POINTS, MOST_POINTS) < 0:
            lose(play, character, -self.amount)
        else:
            _recover(play, character, self.amount)


class Restore(Move):
    name: str

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("restore someone")
        old = play.state.someone(self.name)
        _stop_dying(play, old)
        play.state.characters[old.id] = Character(
            id=old.id, owner=old.owner, sheet=old.sheet, hidden=old.hidden
        )
        play.fact(f"{old.name} is unhurt, awake and free.", old.id, tone="good")
