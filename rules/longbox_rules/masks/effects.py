"""What the results of moves do to the sheets and the pool."""

from longbox_rules.masks.conditions import ask_to_clear, ask_to_mark, take_out
from longbox_rules.masks.growth import give_forward, mark_potential
from longbox_rules.masks.labels import ask_to_shift
from longbox_rules.masks.moves import Pick, described
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay

GM_MOVE = "GM's move"


def add_team(play: MasksPlay, amount: int) -> None:
    play.state.team = max(play.state.team + amount, 0)
    play.fact(f"Team {amount:+}: the pool has {play.state.team}.")


def gain_influence(play: MasksPlay, holder: Character, over: Character) -> None:
    if holder.id not in over.influenced_by:
        over.influenced_by.append(holder.id)
        play.fact(f"{holder.name} has Influence over {over.name}.", holder.id, over.id)
        return
    play.fact(f"{holder.name} already has Influence over {over.name}.", holder.id, over.id)
    if over.is_hero:
        ask_to_shift(play, over, holder.owner)
    elif holder.is_hero:
        give_forward(play, holder, over)


def lose_influence(play: MasksPlay, holder: Character, over: Character) -> None:
    over.influenced_by = [each for each in over.influenced_by if each != holder.id]
    play.fact(f"{holder.name} no longer has Influence over {over.name}.", holder.id, over.id)


def take(play: MasksPlay, hero: Character, pick: Pick, other: Character | None) -> None:
    """`other` is whoever the move was aimed at. An effect that is not named here is told, not counted."""
    if other and other.is_hero and {"carrot", "stick"} & set(pick):
        _ask_to_comply(play, other, pick)
    for effect in pick:
        match effect:
            case "team":
                add_team(play, 1)
            case "potential" | "disprove":
                mark_potential(play, hero)
            case "clear" | "disprove-clear":
                ask_to_clear(play, hero)
            case "mark" | "mark-two":
                ask_to_mark(play, hero, count=1 if effect == "mark" else 2)
            case "shift" | "defined":
                ask_to_shift(play, hero, hero.owner if effect == "shift" else None)
            case "forward":
                give_forward(play, hero, other)
            case "leave":
                take_out(play, hero, "can take no more")
            case "gm" | "unstable":
                _hand_the_gm_a_move(play, hero, effect)
            case "influence" if other:
                gain_influence(play, hero, other)
            case "cancel" if other:
                lose_influence(play, other, hero)
                give_forward(play, hero, other)
            case "influence" | "cancel":
                play.aside("The move had no target, so record this with /masks influence.")
            case "invite" if other and other.is_hero:
                _ask_to_open_up(play, other)


def _hand_the_gm_a_move(play: MasksPlay, hero: Character, effect: str) -> None:
    deed = f"{hero.name} missed: make a move" if effect == "gm" else f"Tell how {hero.name}'s power slips"
    text = f"{deed}, with /say."
    made = Take(actor=hero.id, says="The GM has made a move.").option("Move made")
    passed = Take(actor=hero.id, says="The moment passes.").option("Let it pass")
    play.ask(GM_MOVE, text, None, [made], urgency="turn", default=passed, character=hero.id)


def _ask_to_comply(play: MasksPlay, hero: Character, holds: Pick) -> None:
    comply = Take(actor=hero.id, says=f"{hero.name} complies.", pick=("team",) * ("carrot" in holds))
    refuse = Take(actor=hero.id, says=f"{hero.name} refuses.", pick=("mark",) * ("stick" in holds))
    options = [
        each.option(f"{label}: {described(each.pick)}" if each.pick else label)
        for label, each in (("Comply", comply), ("Refuse", refuse))
    ]
    text = f"{hero.name} is provoked. Do they rise to it?"
    play.ask("provoked", text, hero.owner, options, urgency="turn", default=options[1], character=hero.id)


def _ask_to_open_up(play: MasksPlay, hero: Character) -> None:
    options = [
        Take(actor=hero.id, says=f"{hero.name} opens up.", pick=(each,)).option(described((each,)))
        for each in ("potential", "clear", "shift")
    ]
    closed = Take(actor=hero.id, says=f"{hero.name} does not open up.").option("Stay closed")
    text = f"If {hero.name} opens up, choose one."
    play.ask("comforted", text, hero.owner, [*options, closed], default=closed, character=hero.id)


class Take(MasksCommand):
    """A button's answer: say what was chosen, and play its effects."""

    actor: int
    says: str
    pick: Pick = ()

    def run(self, play: MasksPlay) -> None:
        play.fact(self.says, self.actor)
        take(play, play.state.someone(self.actor), self.pick, None)
