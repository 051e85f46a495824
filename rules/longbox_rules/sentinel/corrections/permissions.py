"""Who may change the state by hand, without a roll."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import NO_HERO
from longbox_rules.sentinel.model.state import ONLY_GM_EDITS, SentinelPlay


def require_hand_edits(play: SentinelPlay, deed: str) -> None:
    """With a GM seated they are for players, unless the GM has locked them."""
    state = play.state
    if play.has_gm_rights:
        return
    if ONLY_GM_EDITS in state.switches:
        play.require_gm(f"{deed} in this campaign")
    if not any(play.controls(hero.owner) for hero in state.team):
        raise Refusal(f"Only players and the GM can {deed}. {NO_HERO}")
