"""Starting, advancing and ending a scene."""

from collections.abc import Sequence

from longbox_rules.core.english import listed
from longbox_rules.core.names import clean_name, fold, lookup
from longbox_rules.core.prompts import Prompt
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.abilities.playing import DECISION
from longbox_rules.sentinel.characters.targets import targets
from longbox_rules.sentinel.foes.party_size import fit_to_party
from longbox_rules.sentinel.foes.roster import add_foe, describe_foe, remove_foe
from longbox_rules.sentinel.heroes.divided import revert_if_required
from longbox_rules.sentinel.heroes.roster import UNCLAIMED, leave_scene
from longbox_rules.sentinel.model.character import Character, Mod
from longbox_rules.sentinel.model.scene import Scene, SceneKind
from longbox_rules.sentinel.model.sheet import ScenePlan
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.model.tracker import MOST_BOXES, parse_tracker
from longbox_rules.sentinel.reactions.openings import REACTION
from longbox_rules.sentinel.scenes.board import challenge_line
from longbox_rules.sentinel.scenes.challenges import add_challenge, comes_after
from longbox_rules.sentinel.scenes.montage import begin_montage
from longbox_rules.sentinel.scenes.prep_warnings import (
    Element,
    confirm_ending,
    confirm_losing,
    elements_in,
    replaced_by,
)
from longbox_rules.sentinel.scenes.scene_tracker import advance_tracker, tell_consequences
from longbox_rules.sentinel.turns.order import HAND_OFF, has_run_out, start_turn, taker_named

ENDING = "ending"
RUN_OUT = "run out"
PREPARED = "prepared scene"


class StartScene(Move):
    """If a scene has been prepared under this name, its foes and challenges come with it."""

    name: str
    tracker: str | None = None
    first: str | None = None
    kind: SceneKind = "action"
    heroes: str | None = None
    say: str | None = None
    restricted: bool = False  # some of the table can't view this channel

    def run(self, play: SentinelPlay) -> None:
        state, name = play.state, clean_name(self.name)
        play.require_gm("start a scene")
        if self.restricted:
            play.confirm(
                f"Some players can't see this channel. To play {name} elsewhere, use /scene start there.",
                "Start it here",
            )
        if running := state.scenes.get(play.channel):
            if running.kind == "action":
                raise Refusal(
                    f"{running.name} is still running here. End it with /scene end, or use a thread."
                )
            _make_way(play, running)
        key = self._prepared(state, name)
        plan = ScenePlan(name=name, tracker="standard" if self.kind == "action" else "none")
        if key:
            plan = state.prepared[key]
            state.prepared[key] = plan.model_copy(update={"played": True})
            if is_being_played(state, plan):
                play.confirm(f"{plan.name} is already running in another channel.", "Start it here too")
        if names := [each.name for each in plan.foes if each.dice_assumed]:
            play.confirm(f"These still have the dice that I assumed: {listed(names)}.", "Start it anyway")
        _replace_namesakes(play, plan)
        already_here = elements_in(state, play.channel)
        notes = "\n\n".join(filter(None, [plan.notes, running.notes if running else ""]))
        scene = Scene(id=state.new_id(), channel=play.channel, name=plan.name, kind=self.kind, notes=notes)
        scene.tracker = parse_tracker(self.tracker or plan.tracker)
        if scene.tracker and (head_start := state.head_starts.pop(play.channel, None)):
            scene.tracker.marked = scene.tracker.start_of(head_start[0], halfway=head_start[1])
        heroes = self._heroes(play)
        state.scenes[play.channel] = scene
        play.close_prompts(lambda prompt: prompt.topic == PREPARED and bool(key))
        play.narrate(self.say or plan.intro)
        play.title(scene.name if self.kind == "action" else f"{scene.name}: a {self.kind} scene")
        play.claim_gm_seat()
        play.needs_gm_to_undo = True
        if scene.tracker:
            play.fact(scene.tracker.summary())
        if self.kind == "montage":
            _confirm_losing_preparations(play, heroes)
            _clear_temporary(state, play.channel, but=already_here)
            begin_montage(play, heroes)
        else:
            self._bring_in(play, heroes)
        _set_out(play, plan)
        if running and (seen := [each.name for each in already_here if not state.is_hidden(each.id)]):
            play.fact(f"Already here: {listed(seen, most=12)}.")
        if self.first:
            if self.kind != "action":
                raise Refusal(f"A {self.kind} scene has no turns, so nobody goes first. Leave that out.")
            start_turn(play, scene, taker_named(play, scene, self.first))

    def _prepared(self, state: SentinelState, name: str) -> int:
        """A quiet scene, or one played before, needs the whole name: a wrong guess would spoil a secret."""
        titles = {key: plan.name for key, plan in state.prepared.items()}
        fitting = [
            key
            for key, title in titles.items()
            if fold(title) == fold(name)
            or (
                self.kind == "action"
                and not state.prepared[key].played
                and fold(title).removeprefix("the ").startswith(fold(name).removeprefix("the "))
            )
        ]
        return (lookup(name, fitting, titles.__getitem__) or fitting[0]) if fitting else 0

    def _heroes(self, play: SentinelPlay) -> list[Character]:
        team = play.state.team
        if not self.heroes:
            return [hero for hero in team if hero.channel is None]
        named = {body.character for body in targets(play, self.heroes, only_known=True)}
        return [hero for hero in team if hero.id in named]

    def _bring_in(self, play: SentinelPlay, heroes: list[Character]) -> None:
        state = play.state
        if self.kind != "action":
            return
        for hero in heroes:
            leave_scene(state, hero)
            hero.channel = play.channel
        for foe in state.others_in(play.channel):
            fit_to_party(state, foe)
        for mod in state.mods.values():
            if (
                mod.lifetime == "next scene"
                and state.characters[mod.holder.character].channel == play.channel
            ):
                mod.lifetime, mod.channel = "scene", play.channel
        if not self.heroes and (busy := [hero.name for hero in state.team if hero.channel != play.channel]):
            play.aside(f"In another scene: {listed(busy)}. /turn join brings a hero over.")


def is_being_played(state: SentinelState, plan: ScenePlan) -> bool:
    return plan.played and any(each.name == plan.name for each in state.scenes.values())


def _make_way(play: SentinelPlay, quiet: Scene) -> None:
    """A montage or social scene gives way to the next. What was set out in it stays, as do its choices."""
    state = play.state
    for extra in state.others_in(quiet.channel):
        if extra.kind == "extra":
            remove_foe(play, extra)
    _clear_temporary(state, quiet.channel, but=elements_in(state, quiet.channel))
    _close_scene(play, quiet.channel)


def _replace_namesakes(play: SentinelPlay, plan: ScenePlan) -> None:
    replaced = replaced_by(play.state, play.channel, plan)
    confirm_losing(play, replaced, f"{plan.name} brings its own, so starting it", "Start it anyway")
    for element in replaced:
        if isinstance(element, Character):
            remove_foe(play, element)
        else:
            del play.state.challenges[element.id]


def is_preparation(mod: Mod) -> bool:
    """A bonus made in a montage, for a fight that has yet to come."""
    return mod.lifetime == "next scene" and mod.value > 0 and not mod.origin


def _confirm_losing_preparations(play: SentinelPlay, heroes: list[Character]) -> None:
    holders = {mod.holder.character for mod in play.state.mods.values() if is_preparation(mod)}
    if names := [hero.name for hero in heroes if hero.id in holders]:
        play.confirm(
            f"A new montage ends the bonuses prepared for the next scene by {listed(names)}.",
            "Start it anyway",
        )


def _set_out(play: SentinelPlay, plan: ScenePlan) -> None:
    state = play.state
    foes = [add_foe(play, each) for each in plan.foes]
    challenges = [add_challenge(play, each) for each in plan.challenges]
    for foe, planned in zip(foes, plan.foes, strict=True):
        if foe.hidden and (earlier := comes_after(state, play.channel, planned.after)):
            earlier[0].foes_after[foe.id] = earlier[1]
        play.fact(f"{foe.name}{' (hidden)' * foe.hidden}: {describe_foe(state, foe)}", foe.id)
    public = state.view_for(None)
    for challenge in challenges:
        seen = state if challenge.plan.hidden else public
        play.fact(challenge_line(seen, seen.challenges[challenge.id]), challenge.id)


def running_scene(play: SentinelPlay) -> Scene:
    if play.channel not in play.state.scenes:
        if play.state.scenes and play.state.is_gm(play.user):
            raise Refusal("No scene is running here. Use this in the scene's own channel or thread.")
        raise Refusal("No scene is running here. Begin one with /scene start.")
    return play.state.scenes[play.channel]


class AdvanceScene(Move):
    boxes: int = 1

    def run(self, play: SentinelPlay) -> None:
        scene = running_scene(play)
        play.require_gm("advance the scene tracker")
        if scene.tracker is None:
            raise Refusal("This scene has no tracker.")
        if not require_range("The number of boxes", self.boxes, -MOST_BOXES, MOST_BOXES):
            raise Refusal("Give the number of boxes to mark, or a negative one to go back.")
        if scene.tracker.run_out and self.boxes > 0:
            raise Refusal("The tracker has already run out. End the scene with /scene end.")
        play.title(f"{scene.name}: the tracker {'advances' if self.boxes > 0 else 'goes back'}")
        advance_tracker(play, scene, self.boxes)


def _lapses_with_its_scene(prompt: Prompt) -> bool:
    return prompt.topic != UNCLAIMED and (prompt.urgency != "choice" or prompt.topic in (HAND_OFF, DECISION))


def still_open(state: SentinelState, channel: int | None, also_lapsing: tuple[str, ...] = ()) -> list[str]:
    """The choices yet to be made, in one channel or anywhere, and what an ending would do to each."""

    def fate(prompt: Prompt) -> str:
        in_a_scene = prompt.channel in state.scenes
        lapses = prompt.topic in also_lapsing or (in_a_scene and _lapses_with_its_scene(prompt))
        return "It would lapse." if lapses or prompt.urgency == "offer" else "It would stay open."

    return [
        f"{state.user_name(prompt.owner)}: {prompt.text} {fate(prompt)}"
        for prompt in state.prompts.values()
        if channel in (None, prompt.channel) and prompt.audience == "all"
        if prompt.topic not in (HAND_OFF, ENDING, RUN_OUT)
        if prompt.urgency != "offer"
        or (prompt.topic == REACTION and state.characters[prompt.character or 0].is_out)
    ]


def ask_before_ending(play: SentinelPlay, what: str, still: list[str], ending: Move) -> None:
    play.close_prompts(lambda prompt: prompt.topic == ENDING and prompt.channel == play.channel)
    play.title(f"Before the {what} ends, these are still open")
    for line in still:
        play.fact(line)
    play.ask(
        ENDING, f"End the {what} anyway?", None, [ending.option(f"End the {what} anyway")], urgency="offer"
    )


class EndScene(Move):
    anyway: bool = False

    def run(self, play: SentinelPlay) -> None:
        scene = running_scene(play)
        play.require_gm("end a scene")
        if not self.anyway and (still := still_open(play.state, play.channel)):
            ask_before_ending(play, "scene", still, EndScene(anyway=True))
            return
        confirm_ending(play, "scene", [play.channel])
        play.title(f"{scene.name} ends")
        end_scene(play, scene)
        play.aside("Its mods and foes are cleared. /scene start begins the next: action, social or montage.")


def end_scene(play: SentinelPlay, scene: Scene) -> None:
    state, channel = play.state, scene.channel
    if unresolved := [
        each.name for each in state.challenges_in(channel) if each.is_open and not each.plan.hidden
    ]:
        play.fact(f"Left unresolved: {listed(unresolved)}.")
    audience = play.audience
    if not has_run_out(scene):
        # With time still on the tracker, whether they come about is for the GM to say.
        play.audience = "gms" if scene.tracker else audience
        tell_consequences(play, scene)
    if scene.notes:
        play.audience = "gms"
        play.fact(scene.notes, lead=f"Your notes for {scene.name}:")
    play.audience = audience
    clear_channel(play, channel)


def clear_channel(play: SentinelPlay, channel: int) -> None:
    """Take away its scene, if it has one, and all that is set out there."""
    state = play.state
    for hero in state.heroes:
        if hero.channel == channel:
            leave_scene(state, hero)
            revert_if_required(play, hero)
    for foe in state.others_in(channel):
        remove_foe(play, foe)
    _clear_temporary(state, channel)
    state.challenges = {key: each for key, each in state.challenges.items() if each.channel != channel}
    _close_scene(play, channel)


def _close_scene(play: SentinelPlay, channel: int) -> None:
    state = play.state
    play.close_prompts(lambda prompt: prompt.channel == channel and _lapses_with_its_scene(prompt))
    state.scenes.pop(channel, None)
    for action in list(state.actions.values()):
        if action.channel == channel and all(
            prompt.subject != action.id for prompt in state.prompts.values()
        ):
            del state.actions[action.id]


def _clear_temporary(state: SentinelState, channel: int, but: Sequence[Element] = ()) -> None:
    kept = {each.id for each in but}
    for character in state.characters.values():
        if character.id not in kept:
            character.lasting = [rule for rule in character.lasting if rule.channel != channel]
    state.mods = {
        key: mod
        for key, mod in state.mods.items()
        if (mod.lifetime, mod.channel) != ("scene", channel) or mod.holder.character in kept
    }
    state.defends = {
        key: each
        for key, each in state.defends.items()
        if each.channel != channel or each.holder.character in kept
    }
    state.alterations = {
        key: each
        for key, each in state.alterations.items()
        if (each.lifetime, each.channel) != ("scene", channel) or each.character in kept
    }
