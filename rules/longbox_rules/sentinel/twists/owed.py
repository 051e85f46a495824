"""Twists that are owed, and the ways to settle one (pp. 29-30, 154-156, 202-203)."""

from collections.abc import Iterator

from longbox_rules.core.names import find
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.overcome import takes_twists_like_a_hero
from longbox_rules.sentinel.characters.lookup import character_named
from longbox_rules.sentinel.heroes.collections import call_on_collection, unused_collections
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.record import Action, Twist
from longbox_rules.sentinel.model.sheet import Severity
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState
from longbox_rules.sentinel.reactions.triggers import moments_before, notice, notice_zone_changes
from longbox_rules.sentinel.twists.environment import environment_twists, spring
from longbox_rules.sentinel.twists.mechanical import effects_for

TWIST = "twist"
MOST_OPTIONS = 25  # one menu
MOST_OWED = 50


def owe_twist(
    play: SentinelPlay,
    body: Ref,
    severity: Severity,
    reason: str,
    action: Action | None = None,
    *,
    to_gm: bool = False,
) -> Twist:
    state, character = play.state, play.state.characters[body.character]
    if sum(twist.character == character.id for twist in state.twists.values()) >= MOST_OWED:
        raise Refusal(f"{character.name} already owes {MOST_OWED} twists. Settle some first: /twist list.")
    twist = Twist(
        id=state.new_id(),
        character=character.id,
        number=body.number,
        channel=play.channel,
        severity=severity,
        reason=reason,
        action=action.id if action else None,
        dice=[die.model_copy() for die in action.dice] if action else [],
    )
    state.twists[twist.id] = twist
    play.fact(f"{character.name} owes a {severity} twist, for {reason}.", character.id)
    is_a_visitor = character.kind == "extra" and bool(state.gms)  # whose twist could change the scene
    ask_which_twist(play, twist, None if to_gm or is_a_visitor else character.owner)
    notice(play, "twist", character)
    return twist


def ask_which_twist(play: SentinelPlay, twist: Twist, owner: int | None) -> None:
    character = play.state.characters[twist.character]
    play.close_prompts(lambda prompt: prompt.subject == twist.id)
    play.ask(
        TWIST,
        f"Which {twist.severity} twist does {character.name} take?",
        owner,
        list(_ways(play.state, twist).values())[:MOST_OPTIONS],
        default=None if owner is None else LeaveTwistToGm(twist=twist.id).option("The GM chooses"),
        channel=twist.channel,
        character=character.id,
        subject=twist.id,
        audience="gms" if character.hidden else "all",
    )


def offer_carried_twists(play: SentinelPlay) -> None:
    """A twist that is owed from an earlier scene is asked again, when this one gives it other choices."""
    state, scene = play.state, play.state.scenes.get(play.channel)
    for prompt in [each for each in state.prompts.values() if each.topic == TWIST]:
        twist = state.twists.get(prompt.subject or 0)
        if scene is None or twist is None:
            continue
        is_here = (state.characters[twist.character].channel or twist.channel) == play.channel
        if is_here and (twist.id < scene.id or twist.channel != play.channel):
            twist.channel = play.channel
            orders = [each.order for each in _ways(state, twist).values()][:MOST_OPTIONS]
            if prompt.channel != play.channel or orders != [each.order for each in prompt.options]:
                ask_which_twist(play, twist, prompt.owner)


def principle_questions(character: Character, severity: Severity) -> dict[str, str]:
    questions = {each.name: getattr(each, f"{severity}_twist") for each in character.sheet.principles}
    return {name: question for name, question in questions.items() if question}


def _ways(state: SentinelState, twist: Twist) -> dict[str, Option]:
    return {way: SettleTwist(twist=twist.id, way=way).option(label) for way, label in _labels(state, twist)}


def _labels(state: SentinelState, twist: Twist) -> Iterator[tuple[str, str]]:
    character = state.characters[twist.character]
    for name, question in principle_questions(character, twist.severity).items():
        yield f"principle:{name}", question
    if twist.severity == "minor" and unused_collections(state, character):
        yield "collection", "Avoid it with a collection"
    yield "story", "Something in the story"
    if takes_twists_like_a_hero(character):
        for each in environment_twists(state, twist.channel, twist.severity)[:4]:
            yield f"environment:{each.name}", f"Environment: {each.name}"
    for key, effect in effects_for(state, twist).items():
        yield key, effect.label


def twist_choices(state: SentinelState, twist: Twist) -> list[str]:
    return [label for _, label in _labels(state, twist)]


class SettleTwist(Move):
    twist: int
    way: str
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state = play.state
        twist = state.twists.get(self.twist)
        if twist is None:
            raise Refusal("That twist has already been settled.")
        play.channel = twist.channel
        character = state.characters[twist.character]
        play.require_control(character.owner, character.name)
        if character.kind == "extra" and self.way != "story":
            play.require_gm("choose the twist of someone who has no hero")
        if self.way not in dict(_labels(state, twist)):
            raise Refusal("That twist no longer fits the scene. Choose another, or use /twist settle.")
        play.audience = "gms" if character.hidden else "all"
        play.narrate(self.say, character.name, character.sheet.portrait)
        play.title(f"{character.name}'s {twist.severity} twist", character.id)
        self._take(play, twist, character)
        drop_twist(play, twist.id)

    def _take(self, play: SentinelPlay, twist: Twist, character: Character) -> None:
        sort, _, name = self.way.partition(":")
        if sort == "principle":
            play.fact(principle_questions(character, twist.severity)[name], lead=f"{name}:")
        elif sort == "environment":
            spring(
                play,
                next(
                    each for each in environment_twists(play.state, play.channel, None) if each.name == name
                ),
                twist,
            )
        elif sort == "collection":
            play.fact("Experience pays: the twist is avoided.")
            call_on_collection(play, character)
        elif sort == "story":
            play.fact("It plays out in the story.")
        else:
            before = moments_before(play)
            effects_for(play.state, twist)[self.way].take(play)
            notice_zone_changes(play, before)


def drop_twist(play: SentinelPlay, twist: int) -> None:
    del play.state.twists[twist]
    play.close_prompts(lambda prompt: prompt.subject == twist)


class LeaveTwistToGm(Move):
    twist: int

    def run(self, play: SentinelPlay) -> None:
        twist = play.state.twists[self.twist]
        play.title(f"{play.state.characters[twist.character].name}'s {twist.severity} twist goes to the GM")
        ask_which_twist(play, twist, None)


def oldest_twist(state: SentinelState, user: int, typed: str | None) -> Twist | None:
    """Of the named character; or else the user's own, or for a GM anyone's."""

    def name(twist: Twist) -> str:
        return state.characters[twist.character].name

    owed = [
        each for each in state.twists.values() if state.is_gm(user) or not state.is_hidden(each.character)
    ]
    if typed and owed:
        return find(typed, owed, "one who owes a twist", name)
    own = [twist for twist in owed if state.characters[twist.character].owner == user]
    return next(iter(own or (owed if state.is_gm(user) or not state.gms else [])), None)


class SettleOldestTwist(Move):
    target: str | None = None
    effect: str | None = None
    say: str | None = None

    def run(self, play: SentinelPlay) -> None:
        twist = oldest_twist(play.state, play.user, self.target)
        if twist is None:
            raise Refusal("No twist is owed. If an Overcome offers one, accept it first: see /waiting.")
        labels = dict(_labels(play.state, twist))
        way = find(self.effect, labels, "twist", lambda way: labels[way][:100]) if self.effect else "story"
        SettleTwist(twist=twist.id, way=way, say=self.say).run(play)


class AddTwist(Move):
    target: str
    severity: Severity = "minor"

    def run(self, play: SentinelPlay) -> None:
        character = character_named(play, self.target)
        play.require_control(character.owner, character.name)
        if not character.bodies:
            raise Refusal(f"{character.name} is already defeated.")
        play.title("A twist", character.id)
        action = play.state.latest_action(character.id, play.channel)
        owe_twist(play, character.bodies[0], self.severity, "what the story demands", action)
