"""Using up an action in a fight. `fights` moves the turn on afterwards."""

from longbox_rules.faserip.state import Character, FaseripPlay, Fight


def fight_of(play: FaseripPlay, character: Character) -> Fight | None:
    """The fight here, if they are in it."""
    fight = play.state.fights.get(play.channel)
    return fight if fight and character.id in fight.order else None


def take_turn(play: FaseripPlay, character: Character) -> None:
    """Anyone may go ahead of an ally, and keeps that place. Any other action out of turn asks first."""
    if character.is_down:
        play.confirm(f"{character.name} is down.", "Act anyway")
    fight = fight_of(play, character)
    if fight is None:
        if play.state.is_fighting(character):
            play.confirm(
                f"{character.name} is fighting in another channel or thread, so this won't be their turn.",
                "Act here anyway",
            )
        return
    if character.id in fight.acted:
        play.confirm(f"{character.name} has already acted in round {fight.round}.", "Act again")
        return
    if character.id in fight.due:
        fight.put_next(character.id)
    else:
        play.confirm(f"It is the other side's turn. This would be {character.name}'s action.", "Act now")
    fight.acted.append(character.id)


def take_own_turn(play: FaseripPlay, character: Character) -> None:
    """For a roll that need not be an action: it counts as one only when the turn is theirs."""
    if (fight := fight_of(play, character)) and fight.up == character.id:
        take_turn(play, character)


def give_back_the_action(play: FaseripPlay, character: Character) -> None:
    if (fight := fight_of(play, character)) and character.id in fight.acted:
        fight.acted.remove(character.id)
