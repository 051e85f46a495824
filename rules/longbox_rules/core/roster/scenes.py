"""Starting and ending the scene of a RosterState."""

from longbox_rules.core.names import clean_name
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.state import Character, RosterState, Scene


class StartScene(Command):
    STATE = RosterState

    name: str
    say: str | None = None

    def run(self, play: Play[RosterState[Character]]) -> None:
        play.require_gm("start a scene")
        if running := play.state.scenes.get(play.channel):
            raise Refusal(f"“{running.name}” is still running here. End it first, or use a thread.")
        scene = Scene(id=play.state.new_id(), name=clean_name(self.name, "A scene's name"))
        play.state.scenes[play.channel] = scene
        play.state.just_ended = False
        play.narrate(self.say)
        play.title(f"Scene: {scene.name}")
        play.claim_gm_seat()
        play.state.scene_started(play)


class EndScene(Command):
    STATE = RosterState

    say: str | None = None

    def run(self, play: Play[RosterState[Character]]) -> None:
        play.require_gm("end a scene")
        scene = play.state.scenes.get(play.channel)
        if scene is None:
            raise Refusal("No scene is running here, so there is none to end.")
        play.narrate(self.say)
        play.title(f"End of scene: {scene.name}")
        play.state.scene_ending(play)
        del play.state.scenes[play.channel]
