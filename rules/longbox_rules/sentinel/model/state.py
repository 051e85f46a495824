"""A Sentinel Comics campaign in play: everything that the book puts on index cards."""

from collections.abc import Iterator

from longbox_rules.core.play import Command, Play
from longbox_rules.core.state import CampaignState, Document
from longbox_rules.sentinel.model.character import (
    Alteration,
    Character,
    Defend,
    Ending,
    LastingRule,
    Mod,
    Ref,
)
from longbox_rules.sentinel.model.record import Action, Moment, Opening, Twist
from longbox_rules.sentinel.model.scene import Challenge, Scene
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet, Zone
from longbox_rules.sentinel.model.zones import zone_for_status

UNSEEN = "Someone unseen"

FREE_ORDER = "free order"
THREE_USE_MODS = "three-use mods"
LAST_ROUND = "last round"
HOLD_THE_TRACKER = "hold the tracker"
MODS_ON_SAVES = "mods on saves"
ONLY_GM_EDITS = "only gm edits"
MINIONS_PLAY = "minions play themselves"
GM_APPROVES_SHEETS = "gm approves sheets"


class SentinelState(CampaignState):
    TITLE = "Sentinel Comics"
    COMMAND, CREATE, SCENE = "/roll", "/hero build", "/scene prepare"
    STORED_APART = (*CampaignState.STORED_APART, "prepared", "archive")
    SWITCHES = {
        FREE_ORDER: "Everyone acts in whatever order they post; a roll is that round's turn",
        THREE_USE_MODS: "A mod can have three uses, for a major twist",
        LAST_ROUND: "The scene ends only when a box is due and none is left",
        HOLD_THE_TRACKER: "An Overcome can stop the tracker's next own tick",
        MODS_ON_SAVES: "Mods apply to damage saves",
        MINIONS_PLAY: "The GM's minions act as soon as they are handed the turn, and pass it on",
        ONLY_GM_EDITS: "Only the GM changes Health, mods, traits and foes by hand",
        GM_APPROVES_SHEETS: "A player's change to a hero's sheet waits for the GM",
    }

    game: str = "sentinel"
    characters: dict[int, Character] = {}
    favourites: dict[int, int] = {}  # the hero that each user rolls as, where they have several
    scenes: dict[int, Scene] = {}  # by channel
    challenges: dict[int, Challenge] = {}
    mods: dict[int, Mod] = {}
    defends: dict[int, Defend] = {}
    alterations: dict[int, Alteration] = {}
    twists: dict[int, Twist] = {}
    actions: dict[int, Action] = {}  # only those that can still be corrected
    openings: dict[int, Opening] = {}

    social_casts: list[list[int]] = []  # the sets of heroes whose social scene has earned a point this issue
    head_starts: dict[int, tuple[Zone, bool]] = {}  # by channel: its next scene's zone, and if halfway in
    collection_limit: int | None = None
    issue_is_empty: bool = False  # there has been no scene or roll since /issue end
    side_drafts_played: dict[int, dict[int, int]] = {}  # by scene and GM, the number of the latest
    prepared: dict[int, ScenePlan] = {}  # for the GM's eyes only
    archive: dict[int, Sheet] = {}  # foes of earlier scenes, likewise

    def _with_shared_parts(self, document: Document) -> Document:
        """Sheets and plans are most of a campaign, and play only ever replaces them."""
        characters = {
            key: {**document["characters"][str(key)], "sheet": each.sheet}
            for key, each in self.characters.items()
        }
        return super()._with_shared_parts(document) | {"characters": characters}

    # Who is where.

    @property
    def heroes(self) -> list[Character]:
        return [each for each in self.characters.values() if each.sheet.kind == "hero" and not each.retired]

    @property
    def team(self) -> list[Character]:
        """The heroes that someone plays."""
        return [hero for hero in self.heroes if hero.owner is not None]

    def heroes_in(self, channel: int) -> list[Character]:
        scene = self.scenes.get(channel)
        in_action = scene is not None and scene.kind == "action"
        return [hero for hero in self.team if hero.channel == channel or not in_action]

    def others_in(self, channel: int) -> list[Character]:
        return [
            each for each in self.characters.values() if each.sheet.kind != "hero" and each.channel == channel
        ]

    def cast(self, channel: int) -> list[Character]:
        """Everyone who can be named in a channel."""
        return self.heroes + self.others_in(channel)

    def environment(self, channel: int) -> Character | None:
        for each in self.characters.values():
            if each.sheet.kind == "environment" and each.channel == channel and not each.hidden:
                return each
        return None

    def challenges_in(self, channel: int) -> list[Challenge]:
        return [challenge for challenge in self.challenges.values() if challenge.channel == channel]

    def label(self, body: Ref) -> str:
        character = self.characters.get(body.character)
        if character is None:
            return "someone who has left"
        return (
            f"{character.name}#{body.number}" if body.number and len(character.dice) > 1 else character.name
        )

    def public_label(self, body: Ref) -> str:
        return UNSEEN if self.is_hidden(body.character) else self.label(body)

    def is_hidden(self, key: int) -> bool:
        if key in self.challenges:
            return self.challenges[key].plan.hidden
        return key in self.characters and self.characters[key].hidden

    # What is on them.

    def mods_on(self, body: Ref, channel: int) -> list[Mod]:
        return [mod for mod in self.mods_in(channel) if mod.holder == body]

    def mods_in(self, channel: int) -> Iterator[Mod]:
        return (mod for mod in self.mods.values() if mod.lifetime != "scene" or mod.channel == channel)

    def defends_on(self, body: Ref, channel: int) -> list[Defend]:
        return [each for each in self.defends.values() if (each.holder, each.channel) == (body, channel)]

    def alterations_on(self, character: int, channel: int) -> list[Alteration]:
        return [
            each
            for each in self.alterations.values()
            if each.character == character and (each.lifetime != "scene" or each.channel == channel)
            if not (each.ending and self.is_over(each.ending, each.channel))
        ]

    def lasting_on(self, character: Character, channel: int) -> list[LastingRule]:
        here = (rule for rule in character.lasting if rule.channel == channel)
        return [rule for rule in here if not self.is_over(rule.ending, channel)]

    def is_over(self, ending: Ending, channel: int) -> bool:
        challenge = self.challenges.get(ending.challenge or 0)
        return (
            ending.expired
            or (ending.limit is not None and ending.limit.character not in self.characters)
            or (ending.mod is not None and ending.mod not in self.mods)
            or (ending.challenge is not None and (challenge is None or challenge.solved_by is not None))
            or ending.zone not in (None, self.scene_zone(channel))
            or (ending.standing is not None and self.is_down(ending.standing))
        )

    def is_down(self, body: Ref) -> bool:
        """Fallen, or no longer in play."""
        return body.character not in self.characters or self.characters[body.character].has_fallen(body)

    def scene_zone(self, channel: int) -> Zone:
        scene = self.scenes.get(channel)
        return scene.tracker.zone if scene and scene.tracker else "green"

    def status_zone(self, character: Character, channel: int) -> Zone:
        held = (each.zone for each in self.alterations_on(character.id, channel) if each.zone)
        return zone_for_status(character.own_zone, self.scene_zone(channel), next(held, None))

    def moment(self, body: Ref, channel: int) -> Moment:
        character = self.characters[body.character]
        return Moment(
            turn=character.turns,
            zone=self.status_zone(character, channel),
            own_zone=character.own_zone,
            out=character.is_out,
            form=character.form,
            alterations=[each.model_copy() for each in self.alterations_on(character.id, channel)],
            mods=[mod.model_copy() for mod in self.mods_on(body, channel)],
            lasting=[rule.name for rule in self.lasting_on(character, channel)],
        )

    def latest_action(self, character: int, channel: int) -> Action | None:
        """The latest that rolled any dice."""
        own = (each for each in self.actions.values() if (each.actor, each.channel) == (character, channel))
        return max((each for each in own if each.dice), key=lambda action: action.id, default=None)


SentinelPlay = Play[SentinelState]


class Move(Command):
    """A command of this game."""

    STATE = SentinelState
