"""A late correction that later play has overtaken. Only the GM can say what should stand."""

from longbox_rules.sentinel.model.state import Move, SentinelPlay

CONFLICT = "conflict"


def leave_to_gm(play: SentinelPlay, conflict: str, about: int, *also_named: int) -> None:
    secret = any(map(play.state.is_hidden, (about, *also_named)))
    settled = SettleConflict(secret=secret).option("Dealt with")
    audience = "gms" if secret else "all"
    text = f"{conflict} Correct it by hand if it matters."
    play.ask(CONFLICT, text, None, [settled], default=settled, subject=about, audience=audience)


def flag_changed_premises(play: SentinelPlay) -> None:
    """An ability's later effects may have gone by something that has now been corrected."""
    for action in play.state.actions.values():
        for premise, was in action.use.premises.items() if action.use else ():
            if was != (now := action.premise(premise)):
                was[:] = now
                leave_to_gm(
                    play,
                    f"The rest of {action.title} went by {premise}, before this correction.",
                    action.actor,
                )


class SettleConflict(Move):
    secret: bool = False

    def run(self, play: SentinelPlay) -> None:
        if self.secret:
            play.audience = "gms"
        play.title("The correction is settled")
