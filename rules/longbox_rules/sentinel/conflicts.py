"""A late correction that later play has overtaken. Only the GM can say what should stand."""

from longbox_rules.sentinel.state import Move, SentinelPlay


def leave_to_gm(play: SentinelPlay, conflict: str, character: int) -> None:
    settled = SettleConflict().option("Dealt with")
    audience = "gms" if play.state.is_hidden(character) else "all"
    text = f"{conflict} Correct it by hand if it matters."
    play.ask("conflict", text, None, [settled], default=settled, audience=audience)


class SettleConflict(Move):
    def run(self, play: SentinelPlay) -> None:
        play.title("The correction is settled")
