"""The turn of scenes and episodes: what is dealt, and what wears off."""

from longbox_rules.core.english import counted, listed
from longbox_rules.core.names import clean_name
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.rolling import throw, unnamed
from longbox_rules.smallville.dice.stress import stress_text
from longbox_rules.smallville.sheets.ratings import SMALLEST
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Result
from longbox_rules.smallville.stored.pathways import JOINING, OPENING
from longbox_rules.smallville.stored.state import (
    FIRST_TROUBLE,
    KEEP_GROWTH,
    Move,
    SmallvillePlay,
    SmallvilleState,
)
from longbox_rules.smallville.story.tags import ask_for_tag_scene

USUAL_POINTS = 3
OUTLAST_A_SCENE = ("tag", "sacrifice", "feature", JOINING, OPENING)  # the topics of prompts


def busy_channels(state: SmallvilleState) -> set[int]:
    tests, blows = state.tests.values(), state.blows.values()
    return {*state.contests, *(each.channel for each in tests), *(each.channel for each in blows)}


def _require_quiet(play: SmallvillePlay) -> None:
    if busy := busy_channels(play.state):
        where = "here" if play.channel in busy else "in another channel or thread"
        raise Refusal(
            f"A Test, Contest or Stress roll is open {where}. Finish it, or use /smallville cancel."
        )


def clear_scene(play: SmallvillePlay, channel: int) -> None:
    """Useful Details, Aid, orders and being Stressed Out end, and traits bought for the scene fade."""
    for character in play.state.characters.values():
        here = character.scenes.pop(channel, None)
        for trait in filter(None, map(character.trait_called, here.fresh if here else [])):
            trait.die = SMALLEST
            play.fact(f"{character.name}'s {trait.name} drops to d4.", character.id)
        if here and here.lent:
            character.sheet.assets = [each for each in character.sheet.assets if each.name not in here.lent]
            character.forget_lost_traits()
            play.fact(f"{character.name} loses {listed(here.lent)}.", character.id)
        if here and here.out:
            play.fact(f"{character.name} is no longer Stressed Out.", character.id)
    play.state.trouble_details.pop(channel, None)
    play.close_prompts(lambda each: each.channel == channel and each.topic not in OUTLAST_A_SCENE)


def _clear_every_scene(play: SmallvillePlay) -> None:
    state = play.state
    channels = {channel for each in state.characters.values() for channel in each.scenes}
    for channel in {*channels, *state.trouble_details, *(each.channel for each in state.prompts.values())}:
        clear_scene(play, channel)


class StartEpisode(Move):
    name: str | None = None
    say: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("start an episode")
        state = play.state
        if state.phase != "between":
            raise Refusal(f"Episode {state.issue} is still running. Close it with /smallville episode end.")
        name = f": {clean_name(self.name)}" if self.name else ""
        play.narrate(self.say)
        play.title(f"Episode {state.issue}{name}")
        play.claim_gm_seat()
        state.phase, state.just_ended = "playing", False
        totals = [(lead, self._roll_relationships(play, lead)) for lead in state.leads]
        ranked = sorted(total for _, total in totals)
        for lead, total in totals:
            alone = ranked.count(total) == 1
            lead.plot_points += USUAL_POINTS + alone * ((total == ranked[-1]) - (total == ranked[0]))
            play.fact(f"rolled {total}: {counted(lead.plot_points, 'Plot Point')}.", lead.id, lead=lead.name)
        if ranked and max(ranked.count(ranked[0]), ranked.count(ranked[-1])) > 1:
            play.aside("Leads tied for highest or lowest get 3. The GM can rule otherwise with set points.")

    def _roll_relationships(self, play: SmallvillePlay, lead: Character) -> int:
        sizes = [each.die for each in lead.sheet.relationships]
        play.aside(f"{lead.name}'s Relationships" if sizes else f"{lead.name} has no Relationships to roll.")
        return Result(dice=throw(play, unnamed(sizes), complications=False)).total


class StartTags(Move):
    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("call for tag scenes")
        if play.state.phase == "tags":
            raise Refusal("Tag scenes are already open. /smallville episode end closes the episode.")
        _require_quiet(play)
        play.title(f"Episode {play.state.issue}: tag scenes")
        _clear_every_scene(play)
        play.state.phase = "tags"
        play.fact("Settle each lowered Drive with /smallville tag rewrite or keep, then roll with tag grow.")
        for lead in play.state.leads:
            ask_for_tag_scene(play, lead)


class EndEpisode(Move):
    anyway: bool = False
    say: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("end an episode")
        state = play.state
        _require_quiet(play)
        if not self.anyway:
            self._require_tags_done(state)
        play.narrate(self.say)
        play.title(f"End of episode {state.issue}")
        _clear_every_scene(play)
        for character in state.characters.values():
            _rest(character, keep_growth=KEEP_GROWTH in state.switches)
            if character.stress and not character.retired:
                play.fact(f"{character.name} is still {stress_text(character)}.", character.id)
            if (changed := character.empowered | character.depowered) and not character.retired:
                play.fact(f"Yet to change back for {character.name}: {listed(changed)}.", character.id)
        play.fact("Plot Points are gone, Stress steps back, Resources refill and Trouble is 2d6.")
        state.prompts, state.scenes, state.tapped, state.trouble = {}, {}, {}, list(FIRST_TROUBLE)
        state.phase = "between"
        state.end_issue(play)

    def _require_tags_done(self, state: SmallvilleState) -> None:
        if state.phase != "tags":
            raise Refusal("Tag scenes come first: /smallville episode tags. To skip them, set anyway.")
        unfinished = {each.character for each in state.prompts.values() if each.topic in ("tag", "sacrifice")}
        if names := [lead.name for lead in state.leads if lead.id in unfinished]:
            raise Refusal(f"A tag scene is still open for {listed(names)}. Wait for it, or set anyway.")


def _rest(character: Character, *, keep_growth: bool) -> None:
    for kind, _ in character.stresses:
        character.step_stress_back(kind)
    character.plot_points, character.grown, character.stress_rolled = 0, False, False
    sheet = character.sheet
    sheet.relationships = [each for each in sheet.relationships if each.name not in character.gained]
    character.lowered, character.borrowed, character.gained = {}, [], []
    character.shut_down = list(character.depowered)
    if not keep_growth:
        character.growth = []
