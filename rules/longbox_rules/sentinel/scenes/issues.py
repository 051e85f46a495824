"""The end of an issue, back issues and collections (pp. 9-10, 30-32)."""

from longbox_rules.core.english import counted, listed
from longbox_rules.core.names import clean_name
from longbox_rules.core.play import OpenPage
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.actions.basic import MONTAGE
from longbox_rules.sentinel.heroes.hero_points import CONVERSION, ask_to_convert
from longbox_rules.sentinel.heroes.roster import UNCLAIMED
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.scenes.prep_warnings import confirm_ending
from longbox_rules.sentinel.scenes.start_and_end import (
    ask_before_ending,
    end_scene,
    is_preparation,
    still_open,
)
from longbox_rules.sentinel.sheets.checks import MOST_TITLES

ISSUES_IN_A_COLLECTION = 6
ADVANCEMENT = "advancement"

LAPSE_WITH_THE_ISSUE = (CONVERSION, MONTAGE)


class EndIssue(Move):
    title: str | None = None
    anyway: bool = False

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("end the issue")
        state = play.state
        title = f"Issue #{state.issue}" + (f": {clean_name(self.title, 'A title')}" if self.title else "")
        if state.issue_is_empty:
            play.confirm(
                f"Issue #{state.issue - 1} has already ended, and #{state.issue} has had no scene or roll."
                + " Points that are not yet converted would lapse."
                * any(hero.points_to_convert for hero in state.team),
                f"End #{state.issue} too",
            )
        elif not self.anyway and (still := self._still_open(play)):
            ask_before_ending(play, "issue", still, EndIssue(title=self.title, anyway=True))
            return
        confirm_ending(play, "issue", state.scenes)
        play.title(f"The end of {title}")
        for scene in list(state.scenes.values()):
            play.audience = "all" if scene.channel == play.channel else "gms"
            play.fact(f"{scene.name} ends with it.")
            end_scene(play, scene)
        play.audience = "all"
        if unused := [mod for mod in state.mods.values() if mod.origin == "hero points"]:
            play.fact(f"Expired unused: {counted(len(unused), 'hero point bonus', 'hero point bonuses')}.")
        self._end_effects(play)
        state.social_casts, state.collection_limit = [], None
        state.issue, state.issue_is_empty = state.issue + 1, True
        play.close_prompts(
            lambda prompt: (
                prompt.topic in LAPSE_WITH_THE_ISSUE
                or (prompt.urgency == "offer" and prompt.topic != UNCLAIMED)
            )
        )
        self._reset_heroes(play, title)

    @staticmethod
    def _still_open(play: SentinelPlay) -> list[str]:
        """Other channels may be closed to this one's readers, so what is open there is only counted."""
        state = play.state
        here = still_open(state, play.channel, LAPSE_WITH_THE_ISSUE)
        elsewhere = {
            "scene": len(state.scenes.keys() - {play.channel}),
            "choice": len(still_open(state, None)) - len(here),
        }
        counts = listed(counted(count, what) for what, count in elsewhere.items() if count)
        return here + [f"In another channel or thread: {counts}. See /waiting."] * any(elsewhere.values())

    @staticmethod
    def _end_effects(play: SentinelPlay) -> None:
        """All but what is meant for the next fight: a montage's bonuses, and what is on its foes."""
        state = play.state
        foes = {key for key, each in state.characters.items() if each.kind not in ("hero", "extra")}
        state.mods = {
            key: mod for key, mod in state.mods.items() if is_preparation(mod) or mod.holder.character in foes
        }
        state.alterations = {key: each for key, each in state.alterations.items() if each.character in foes}
        state.defends, state.openings = {}, {}
        for key in state.characters.keys() - foes:
            state.characters[key].lasting = []
        if prepared := [
            f"{state.label(mod.holder)}'s {mod.label}" for mod in state.mods.values() if is_preparation(mod)
        ]:
            play.fact(f"Kept for the next scene: {listed(prepared, most=12)}.")
        if reducing := [each for each in state.characters.values() if each.reduction and each.id not in foes]:
            play.fact(f"Damage reduction ends for {listed(each.name for each in reducing)}.")
            for character in reducing:
                character.reduction = 0

    @staticmethod
    def _reset_heroes(play: SentinelPlay, title: str) -> None:
        team = play.state.team
        for hero in team:
            hero.amend_sheet(back_issues=[*hero.sheet.back_issues, title][-MOST_TITLES:])
            hero.health, hero.recent_health, hero.rest = hero.sheet.health, [], None
            hero.collections_used, hero.reacted = [], []
            hero.points_to_convert, hero.hero_points = hero.hero_points, 0
            if hero.points_to_convert:
                ask_to_convert(play, hero)
        play.fact("Heroes are back at full Health, the effects of twists end, and collections are fresh.")
        if any(len(hero.sheet.back_issues) >= ISSUES_IN_A_COLLECTION for hero in team):
            play.aside("That makes six back issues: /issue collect binds them into a collection.")


class CollectIssues(Move):
    name: str

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("bind back issues into a collection")
        name = clean_name(self.name, "A collection's name")
        heroes = [hero for hero in play.state.team if hero.sheet.back_issues]
        if not heroes:
            raise Refusal("Nobody has back issues to collect. /issue end adds one.")
        if any(name in hero.sheet.collections for hero in heroes):
            raise Refusal(f"There is already a collection called {name}. Try a volume number.")
        for hero in heroes:
            hero.amend_sheet(collections=[*hero.sheet.collections, name][-MOST_TITLES:], back_issues=[])
        play.title(f"A new collection: {name}")
        play.fact(f"{listed(hero.name for hero in heroes)} can call on it once an issue, with /collection.")
        text = "Now each hero can swap powers, qualities, principles and abilities, or be rewritten."
        play.aside(text)
        play.close_prompts(lambda prompt: prompt.topic == ADVANCEMENT)
        option = OpenPage(page="hero.changes").option("Advance my hero")
        play.ask(ADVANCEMENT, text, None, [option], urgency="offer", open_to_all=True)


class LimitCollections(Move):
    uses: int | None = None

    def run(self, play: SentinelPlay) -> None:
        play.require_gm("limit collections")
        if self.uses is None:
            play.state.collection_limit = None
            play.title("Every hero has their own collections again")
            return
        play.state.collection_limit = require_range("The number of uses", self.uses, 0, 20)
        play.title(f"Every hero has {counted(self.uses, 'collection use')} this issue")
