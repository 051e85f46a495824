"""Sessions: Team when one begins, and how each hero has grown when it ends."""

from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.masks.effects import Take, add_team, gain_influence, take
from longbox_rules.masks.influence import RemoveInfluence
from longbox_rules.masks.moves import Pick, described
from longbox_rules.masks.state import Character, MasksCommand, MasksPlay


class BeginSession(MasksCommand):
    def run(self, play: MasksPlay) -> None:
        play.require_gm("begin a session")
        if play.state.in_session:
            raise Refusal(f"Session {play.state.issue} is under way. /masks session end closes it.")
        play.state.in_session, play.state.just_ended = True, False
        play.title(f"Session {play.state.issue} begins")
        add_team(play, 1)


class EndSession(MasksCommand):
    def run(self, play: MasksPlay) -> None:
        play.require_gm("end a session")
        play.title(f"Session {play.state.issue} ends")
        play.state.end_issue(play)
        play.state.in_session = False
        for hero in play.state.heroes:
            _ask_how_they_grew(play, hero)


def _ask_how_they_grew(play: MasksPlay, hero: Character) -> None:
    options = [
        Reflect(actor=hero.id, pick=(reward,)).option(f"Give Influence: {described((reward,))}")
        for reward in ("potential", "clear")
    ]
    options.append(Take(actor=hero.id, says=f"{hero.name} changes.", pick=("shift",)).option("Shift Labels"))
    options.append(Reflect(actor=hero.id).option("Remove someone's Influence"))
    _ask(play, hero, f"How has {hero.name} grown?", options)


def _ask(play: MasksPlay, hero: Character, text: str, options: list[Option]) -> None:
    nothing = Take(actor=hero.id, says=f"{hero.name} stays as they were.").option("No change")
    play.ask("session", text, hero.owner, options, default=nothing, character=hero.id)


class Reflect(MasksCommand):
    """The second half of a session's last choice: whom. With a reward Influence is given, else removed."""

    actor: int
    pick: Pick = ()

    def run(self, play: MasksPlay) -> None:
        hero = play.state.someone(self.actor)
        others = [each for each in play.state.cast if each is not hero]
        options = [
            GrowCloser(actor=hero.id, to=each.id, pick=self.pick).option(each.name)
            if self.pick
            else RemoveInfluence(actor=hero.id, holder=each.id).option(each.name)
            for each in others
            if self.pick or each.id in hero.influenced_by
        ]
        if not options:
            raise Refusal(
                f"There is nobody to {'give it to' if self.pick else 'remove'}. Choose another way."
            )
        play.fact(f"{hero.name} {'grows closer to' if self.pick else 'grows away from'} someone.", hero.id)
        _ask(play, hero, "Who?", options)


class GrowCloser(MasksCommand):
    actor: int
    to: int
    pick: Pick

    def run(self, play: MasksPlay) -> None:
        hero = play.state.someone(self.actor)
        gain_influence(play, play.state.someone(self.to), hero)
        take(play, hero, self.pick, None)
