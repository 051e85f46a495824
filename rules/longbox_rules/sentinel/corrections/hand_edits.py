"""The GM sets by hand what play keeps count of. No turn starts because of it, and nobody reacts."""

from typing import TypeVar

from longbox_rules.core.english import counted, possessive, quoted
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.abilities.available import occasion, reading_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.actions.mods import LARGEST_MOD, MOST_USES, mods_held
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.characters.targets import targets
from longbox_rules.sentinel.effects.standing.lasting import add_rule
from longbox_rules.sentinel.heroes.collections import unused_collections
from longbox_rules.sentinel.heroes.hero_points import CONVERSION, MOST_POINTS, ask_to_convert
from longbox_rules.sentinel.model.character import Character, Defend, Ending, LastingRule, Lifetime, Ref
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.model.tracker import parse_tracker
from longbox_rules.sentinel.reactions.openings import close_spent
from longbox_rules.sentinel.scenes.challenges import required_challenge, set_hidden
from longbox_rules.sentinel.scenes.start_and_end import running_scene
from longbox_rules.sentinel.sheets.checks import checked_text
from longbox_rules.sentinel.turns.order import action_scene, is_hand_off, taker_named, turn_of, turn_takers

TITLE = "Set by hand"
LARGEST_DEFEND = 99
LAST_ROUND_NUMBER = 999
MOST_RULES = 10
NOBODY = "nobody"

T = TypeVar("T")


def _begin(play: SentinelPlay, command: Move, *subject: str) -> None:
    play.require_gm("set that by hand")
    if not command.model_dump(exclude_none=True, exclude=set(subject)):
        raise Refusal("Say what to set, in one of the command's other options.")


def _marked(items: list[T], item: T, is_in: bool) -> list[T]:
    return [each for each in items if each != item] + [item] * is_in


def _bodies(play: SentinelPlay, typed: str) -> dict[int, list[Ref]]:
    """By character."""
    named: dict[int, list[Ref]] = {}
    for body in dict.fromkeys(targets(play, typed, only_known=True, whole_groups=True)):
        named.setdefault(body.character, []).append(body)
    if not named:
        raise Refusal("Say who, in the target option.")
    return named


def limited_uses(character: Character) -> list[str]:
    """Its collections, and the abilities that work once a scene or issue."""
    sheet = character.sheet
    abilities = (each.name for each in on_sheet(sheet) if reading_of(sheet, each).limit)
    return list(dict.fromkeys([*sheet.collections, *character.collections_used, *abilities]))


class SetCharacter(Move):
    target: str
    points: int | None = None
    points_to_convert: int | None = None
    acted: bool | None = None
    reacted: bool | None = None
    loses_turn: bool | None = None
    used: str | None = None
    unused: str | None = None
    defend: int | None = None
    hidden: bool | None = None
    master: str | None = None
    rule: str | None = None
    end_rule: str | None = None

    def run(self, play: SentinelPlay) -> None:
        _begin(play, self, "target")
        named = _bodies(play, self.target)
        # A title is kept from the table if what it is about is hidden.
        play.title(TITLE, min(named, key=play.state.is_hidden))
        for key, bodies in named.items():
            character = play.state.characters[key]
            for words in self._set(play, character, bodies):
                play.fact(f"{words}.", key)

    def _set(self, play: SentinelPlay, who: Character, bodies: list[Ref]) -> list[str]:
        """Returns words for each change."""
        told = []
        if (self.points, self.points_to_convert) != (None, None) and who.kind != "hero":
            raise Refusal(f"{who.name} is not a hero, and has no hero points.")
        if self.points is not None:
            who.hero_points = require_range("Hero points", self.points, 0, MOST_POINTS)
            told.append(f"{who.name} has {counted(self.points, 'hero point')}")
        if self.points_to_convert is not None:
            told.append(_set_points_to_convert(play, who, self.points_to_convert))
        if self.hidden is not None:
            told.append(_set_hidden(play, who, self.hidden))
        if self.master is not None:
            told.append(_set_master(play, who, self.master))
        if self.acted is not None:
            told.append(_set_acted(play, who, bodies, self.acted))
        if self.reacted is not None:
            who.reacted = _marked(who.reacted, who.turns, self.reacted)
            close_spent(play, who)
            told.append(f"{possessive(who.name)} reaction is {'spent' if self.reacted else 'ready'}")
        if self.loses_turn is not None:
            who.skips_next_turn = self.loses_turn
            told.append(f"{who.name} {'loses' if self.loses_turn else 'keeps'} their next turn")
        if self.used is not None:
            told.append(_set_used(play, who, self.used, True))
        if self.unused is not None:
            told.append(_set_used(play, who, self.unused, False))
        if self.defend is not None:
            told += [_set_defend(play, who, body, self.defend) for body in bodies]
        if self.end_rule is not None:
            rules = play.state.lasting_on(who, play.channel)
            find(self.end_rule, rules, f"lasting rule of {possessive(who.name)}", _name).ending.expired = True
        if self.rule is not None:
            _add_rule(play, who, self.rule)
        return told


def _name(rule: LastingRule) -> str:
    return rule.name


def _add_rule(play: SentinelPlay, who: Character, text: str) -> None:
    reading = reading_of(who.sheet, Ability(name="", type="I", text=checked_text(text, "A rule")))
    if reading.by_hand or not reading.effects:
        raise Refusal(
            f"I can't play {quoted(text)} as a rule. Word it like an inherent ability, such as "
            f"“Ignore all fire damage” or “Reduce physical damage you take by 2”."
        )
    if len(play.state.lasting_on(who, play.channel)) >= MOST_RULES:
        raise Refusal(f"{who.name} has {MOST_RULES} lasting rules already. End one first, with end_rule.")
    add_rule(play, who, f"GM's rule {len(who.lasting) + 1}", reading.effects, Ending())


def _set_points_to_convert(play: SentinelPlay, hero: Character, points: int) -> str:
    hero.points_to_convert = require_range("The points to convert", points, 0, MOST_POINTS)
    play.close_prompts(lambda prompt: prompt.topic == CONVERSION and prompt.character == hero.id)
    if points:
        ask_to_convert(play, hero)
    return f"{hero.name} has {counted(points, 'point')} from the last issue to convert"


def _set_hidden(play: SentinelPlay, foe: Character, hidden: bool) -> str:
    play.require_appointed_gm("hide a foe")
    scene = play.state.scenes.get(play.channel)
    if not hidden:
        raise Refusal(f"Use /foe reveal to show the table {foe.name}.")
    if foe.kind in ("hero", "extra") or foe.owner is not None:
        raise Refusal(f"Only the GM's foes can be hidden, and {foe.name} is not one.")
    if scene and scene.turn == foe.id:
        raise Refusal(f"It is {possessive(foe.name)} turn. Hand it on first, with /turn next.")
    foe.hidden = True
    for prompt in play.state.prompts.values():
        if prompt.character == foe.id:
            prompt.audience = "gms"
    return f"{foe.name} is hidden, until /foe reveal"


def _set_master(play: SentinelPlay, group: Character, typed: str) -> str:
    if not group.rolls_one_die or group.hidden:
        raise Refusal(f"Only minions and lieutenants in view can serve a hero, and {group.name} can't.")
    if typed.strip().lower() in (NOBODY, "none"):
        group.master = group.owner = None
        return f"The GM plays {group.name}"
    hero = own_hero(play, typed)
    group.master, group.owner, group.ally, group.threat = hero.id, hero.owner, True, False
    return f"{hero.name} controls {group.name}"


def _set_acted(play: SentinelPlay, who: Character, bodies: list[Ref], acted: bool) -> str:
    scene = action_scene(play)
    turn, numbers = turn_of(who, scene), [body.number for body in bodies]
    if who.hidden or turn not in turn_takers(play.state, scene) or who.master:
        raise Refusal(f"{who.name} has no turn of their own in this scene.")
    is_up, is_whole = scene.turn == turn and not scene.turn_done, bodies == who.bodies
    # A member who has acted before the group's turn waits just as a newcomer does.
    who.newcomers = [each for each in who.newcomers if each not in numbers]
    if is_up and turn == who.id:
        scene.members_acted = [each for each in scene.members_acted if each not in numbers]
    if not is_whole:
        if not (acted or is_up) and turn in scene.acted and turn == who.id:
            scene.acted.remove(turn)
            who.newcomers = [body.number for body in who.bodies if body not in bodies]
        (scene.members_acted if is_up and turn == who.id else who.newcomers).extend(numbers * acted)
    elif turn == scene.id and (is_up or who.threat):
        scene.threats_acted = _marked(scene.threats_acted, who.id, acted)
    elif is_up:
        scene.turn_done = acted
    elif scene.turn == turn and not acted:
        _give_turn(play, scene, turn)
    else:
        scene.acted = _marked(scene.acted, turn, acted)
    name = who.name if is_whole else ", ".join(map(play.state.label, bodies))
    return f"{name}: {'has acted' if acted else 'yet to act'} this round"


def _give_turn(play: SentinelPlay, scene: Scene, taker: int) -> None:
    """Whoever had the turn and had not used it is yet to act."""
    if scene.turn is not None and not scene.turn_done:
        scene.acted = _marked(scene.acted, scene.turn, False)
    scene.turn, scene.turn_done, scene.members_acted, scene.threats_acted = taker, False, [], []
    scene.acted, scene.played_by_gm = _marked(scene.acted, taker, True), False
    scene.last_turns[taker] = play.state.new_id()
    play.close_prompts(lambda prompt: is_hand_off(prompt, scene))


def _set_used(play: SentinelPlay, who: Character, typed: str, used: bool) -> str:
    names = dict.fromkeys([*limited_uses(who), *unused_collections(play.state, who)])
    name = find(typed, names, "collection or once-only ability")
    ability = next((each for each in on_sheet(who.sheet) if each.name == name), None)
    if ability is None:
        if used and name in unused_collections(play.state, who):
            who.collections_used.append(name)
        elif not used and name in who.collections_used:
            who.collections_used.remove(name)
    elif used:
        who.spent[name] = occasion(play.state, play.channel, reading_of(who.sheet, ability))
    else:
        who.spent.pop(name, None)
    return f"{who.name} {'has used' if used else 'can use'} {name}"


def _set_defend(play: SentinelPlay, who: Character, body: Ref, value: int) -> str:
    state = play.state
    for defend in state.defends_on(body, play.channel):
        del state.defends[defend.id]
    if require_range("A Defend", value, 0, LARGEST_DEFEND):
        key, limit = state.new_id(), who.until_next_turn()
        state.defends[key] = Defend(id=key, holder=body, value=value, channel=play.channel, limit=limit)
    return f"{state.label(body)} has {f'Defend {value}' if value else 'no Defend'}"


class SetScene(Move):
    turn: str | None = None
    round_: int | None = None
    tracker: str | None = None
    tracker_held: bool | None = None
    villain_moved_tracker: bool | None = None
    point_earned: bool | None = None
    twist_used: str | None = None
    twist_unused: str | None = None
    notes: str | None = None
    cancel: str | None = None

    def run(self, play: SentinelPlay) -> None:
        _begin(play, self)
        scene = running_scene(play)
        if self.model_dump(exclude_none=True).keys() == {"notes"}:
            play.audience = "gms"
        play.title(TITLE)
        if self.tracker is not None:
            self._set_tracker(play, scene, self.tracker)
        if self.round_ is not None:
            action_scene(play).round = require_range("The round", self.round_, 1, LAST_ROUND_NUMBER)
            play.fact(f"It is round {scene.round}.")
        if self.turn is not None:
            taker = taker_named(play, action_scene(play), self.turn)
            _give_turn(play, scene, taker)
            scene.turn_done = taker in play.state.challenges
            play.fact(f"It is {possessive(turn_takers(play.state, scene)[taker])} turn.")
        if self.tracker_held is not None:
            scene.tracker_held = self.tracker_held
            play.fact(f"The tracker {'misses' if self.tracker_held else 'takes'} its next tick.")
        if self.villain_moved_tracker is not None:
            scene.villain_moved_tracker = self.villain_moved_tracker
            play.fact(f"A villain {'has' if self.villain_moved_tracker else 'has not'} moved the tracker.")
        if self.point_earned is not None:
            scene.point_earned = self.point_earned
            play.fact(f"This scene {'has' if self.point_earned else 'has not'} given its hero point.")
        for typed, used in ((self.twist_used, True), (self.twist_unused, False)):
            if typed is not None:
                name = find(typed, major_twists(play.state.environment(play.channel)), "major twist")
                scene.twists_used = _marked(scene.twists_used, name, used)
                play.audience = "gms"
                play.fact(f"{name} {'has been' if used else 'can be'} used.")
        if self.cancel is not None:
            name = find(
                self.cancel, dict.fromkeys(each.name for each in scene.pending), "twist with more to come"
            )
            scene.pending = [each for each in scene.pending if each.name != name]
            play.fact(f"Nothing more will come of {name}.")
        if self.notes is not None:
            play.require_appointed_gm("keep notes")
            scene.notes = "\n".join(filter(None, [scene.notes, checked_text(self.notes, "A note")]))
            checked_text(scene.notes, "The scene's notes")
            play.audience = "gms"
            play.fact("That is added to your notes, which /scene show has.")

    @staticmethod
    def _set_tracker(play: SentinelPlay, scene: Scene, typed: str) -> None:
        marked = scene.tracker.marked if scene.tracker else 0
        scene.tracker = parse_tracker(typed)
        if scene.tracker:
            if marked >= len(scene.tracker.boxes):
                raise Refusal(f"{marked} boxes are marked already. Go back first, with /scene advance.")
            scene.tracker.marked = marked
        play.fact(scene.tracker.summary() if scene.tracker else "The scene has no tracker.")


def major_twists(environment: Character | None) -> list[str]:
    return [each.name for each in environment.sheet.twists if each.severity == "major"] if environment else []


class SetMod(Move):
    target: str
    name: str | None = None
    value: int | None = None
    uses: int | None = None  # 0 is persistent
    exclusive: bool | None = None
    until: Lifetime | None = None

    def run(self, play: SentinelPlay) -> None:
        _begin(play, self, "target", "name")
        mods = mods_held(play, self.target, self.name)
        play.title(TITLE)
        for mod in mods:
            if self.value is not None:
                require_range("A mod's size", abs(self.value), 1, LARGEST_MOD)
                mod.value = self.value
            if self.uses is not None:
                mod.uses = require_range("The number of uses", self.uses, 0, MOST_USES) or None
            if self.exclusive is not None:
                mod.exclusive = self.exclusive
            if self.until is not None:
                if self.until != "scene" and play.state.characters[mod.holder.character].kind != "hero":
                    raise Refusal("Only a hero's mod can outlast the scene.")
                mod.lifetime, mod.channel, mod.limit, mod.ending = self.until, play.channel, None, None
            play.fact(f"{play.state.label(mod.holder)} has {mod.describe()}.", mod.holder.character)


class SetChallenge(Move):
    name: str
    hidden: bool | None = None
    consequence: str | None = None

    def run(self, play: SentinelPlay) -> None:
        _begin(play, self, "name")
        challenge, _ = required_challenge(play, self.name)
        play.audience = "all" if self.hidden is False else "gms"
        play.title(TITLE)
        if self.hidden is not None:
            play.require_appointed_gm("hide a challenge")
            scene = play.state.scenes.get(play.channel)
            if self.hidden and scene and scene.turn == challenge.id:
                raise Refusal(f"It is {possessive(challenge.name)} turn. Hand it on first, with /turn next.")
            set_hidden(play.state, challenge, self.hidden)
            play.fact(f"{challenge.describe()}{' (hidden)' * self.hidden}.")
        if self.consequence is not None:
            challenge.plan.consequence = checked_text(self.consequence, "The consequence")
            play.audience = "gms"
            play.fact(challenge.plan.consequence, lead=f"If {challenge.name} fails:")
