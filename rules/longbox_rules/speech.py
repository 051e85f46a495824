"""Posting in character, in any game."""

from collections.abc import Iterable

from longbox_rules.core.english import quoted
from longbox_rules.core.events import Event, Narration
from longbox_rules.core.names import clean_name, fold, lookup, nearest
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CHARACTER_POSTS, CampaignState, Persona

NARRATOR = "Narrator"


class Say(Command):
    text: str
    speaker: str | None = None

    def run(self, play: Play[CampaignState]) -> None:
        if not self.text.strip():
            raise Refusal("There is nothing to post. Write something in the text.")
        persona = speaker_named(play, self.speaker)
        play.narrate(self.text, persona.name, persona.portrait)


def speaker_named(play: Play[CampaignState], name: str | None) -> Persona:
    """Someone whom the sender may speak as. With no name: their own character, if they have one."""
    typed = (name or "").strip()
    if not typed:
        return play.state.view_for(None).persona_of(play.user, play.channel) or Persona(0, "", None)
    in_view = play.state.view_for(None).personas()
    unseen = {fold(each.name) for each in play.state.view_for(play.user).personas() if each not in in_view}
    if not play.is_gm:  # who may not be able to view the channel of another scene's foes
        in_view = [each for each in in_view if each.channel in (None, play.channel)]
    if fold(typed) in unseen:
        raise Refusal(f"The players can't see {typed} yet. Reveal them first, or speak under another name.")
    if typed.startswith("+") and all(fold(each.name) != fold(typed[1:]) for each in in_view):
        return Persona(0, clean_name(typed[1:]), None)
    if persona := lookup(typed.removeprefix("+"), in_view, lambda each: each.name):
        play.require_control(persona.owner, persona.name)
        return persona
    if play.is_gm and fold(typed) == fold(NARRATOR):
        return Persona(0, "", None)
    if near := nearest(typed, (each.name for each in in_view)):
        raise Refusal(
            f"Nobody is called {quoted(typed)}. Did you mean {near}? For someone new, put a + first."
        )
    return Persona(0, clean_name(typed), None)


def posted_in_character(events: Iterable[Event], state: CampaignState) -> list[Narration]:
    if CHARACTER_POSTS not in state.switches:
        return []
    return [each for each in events if isinstance(each, Narration) and each.audience == "all" and each.text]


def voice_of(narration: Narration, acting_user: int, state: CampaignState) -> str:
    """The name on a character post. A player with no character posts under their own."""
    writer = narration.writer or acting_user
    is_narrator = state.is_gm(writer) or writer not in state.names
    return narration.speaker or (NARRATOR if is_narrator else state.user_name(writer))
