"""Posting in character, in any game."""

from longbox_rules.core.english import quoted
from longbox_rules.core.names import clean_name, fold, lookup, nearest
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState, Persona


class Say(Command):
    text: str
    speaker: str | None = None

    def run(self, play: Play[CampaignState]) -> None:
        if not self.text.strip():
            raise Refusal("There is nothing to post. Write something in the text.")
        persona = self._persona(play)
        play.narrate(self.text, persona.name, persona.portrait)

    def _persona(self, play: Play[CampaignState]) -> Persona:
        typed = (self.speaker or "").strip()
        if not typed:
            return play.state.view_for(None).persona_of(play.user, play.channel) or Persona(0, "", None)
        in_view = play.state.view_for(None).personas()
        unseen = {
            fold(each.name) for each in play.state.view_for(play.user).personas() if each not in in_view
        }
        if not play.is_gm:  # who may not be able to view the channel of another scene's foes
            in_view = [each for each in in_view if each.channel in (None, play.channel)]
        if fold(typed) in unseen:
            raise Refusal(
                f"The players can't see {typed} yet. Reveal them first, or speak under another name."
            )
        if typed.startswith("+") and all(fold(each.name) != fold(typed[1:]) for each in in_view):
            return Persona(0, clean_name(typed[1:]), None)
        if persona := lookup(typed.removeprefix("+"), in_view, lambda each: each.name):
            play.require_control(persona.owner, persona.name)
            return persona
        if near := nearest(typed, (each.name for each in in_view)):
            raise Refusal(
                f"Nobody is called {quoted(typed)}. Did you mean {near}? For someone new, put a + first."
            )
        return Persona(0, clean_name(typed), None)
