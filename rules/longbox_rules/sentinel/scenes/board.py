"""The table at a glance, in plain lines. Give these functions a view: they show all that they are given."""

from longbox_rules.core.english import counted, listed, possessive
from longbox_rules.core.state import Board
from longbox_rules.sentinel.foes.roster import describe_foe
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Challenge, Scene
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.challenges import is_due, is_locked
from longbox_rules.sentinel.turns.order import has_run_out, is_free, turn_takers, yet_to_act

ZONE_MARKS = {"Green": "🟢", "Yellow": "🟡", "Red": "🔴", "Out": "⚫"}


def board_of(state: SentinelState, scene: Scene) -> Board:
    channel, others = scene.channel, state.others_in(scene.channel)
    fighters = [each for each in others if each.kind != "extra"]
    return Board(
        scene.id,
        scene.name if scene.kind == "action" else f"{scene.name}: a {scene.kind} scene",
        {
            "": ([scene.tracker.summary()] if scene.tracker else []) + order_lines(state, scene),
            "Heroes": [hero_line(hero, scene) for hero in state.heroes_in(channel)],
            "Allies": [foe_line(state, each, scene) for each in fighters if each.ally],
            "Foes": [foe_line(state, each, scene) for each in fighters if not each.ally],
            "Challenges": [challenge_line(state, each) for each in state.challenges_in(channel)],
            "Mods": mod_lines(state, channel),
            "Twists owed": twist_lines(state, channel),
            "GM's notes": scene.notes.splitlines(),
        },
    )


def whose_turn(state: SentinelState, scene: Scene) -> str:
    name = turn_takers(state, scene).get(scene.turn or 0, "")
    if has_run_out(scene):
        return "The tracker has run out"
    if not scene.turn_done:
        return f"{possessive(name)} turn"
    if is_free(state):
        return "Act in any order"
    return f"{name} hands off" if name else "The GM picks who is next"


def order_lines(state: SentinelState, scene: Scene) -> list[str]:
    if scene.kind != "action":
        return []
    waiting = yet_to_act(state, scene).values()
    return [f"Round {scene.round} · {whose_turn(state, scene)}"] + [f"Yet to act: {listed(waiting)}"] * bool(
        waiting
    )


def _turn_mark(character: Character, scene: Scene | None) -> str:
    if scene is None or character.id not in scene.acted or character.hidden:
        return ""
    return " ← up" if scene.turn == character.id and not scene.turn_done else " ✓"


def _where(location: str) -> str:
    return f", at {location}" if location else ""


def _reduction(character: Character) -> str:
    return f", damage reduction {character.reduction}" if character.reduction else ""


def hero_line(hero: Character, scene: Scene | None = None) -> str:
    health = "" if hero.health is None else f" {hero.health}/{hero.sheet.health} {hero.condition}"
    form = f", {hero.form}" if hero.form else ""
    points = f", {counted(hero.hero_points, 'point')}" if hero.hero_points else ""
    details = f"{health}{form}{points}{_reduction(hero)}{_where(hero.location)}"
    return f"{ZONE_MARKS[hero.condition]} {hero.name}{details}{_turn_mark(hero, scene)}"


def foe_line(state: SentinelState, foe: Character, scene: Scene | None = None) -> str:
    tags = " (hidden)" * foe.hidden + " (threat)" * foe.threat
    reserve = f", {len(foe.reserve)} in reserve" * bool(foe.reserve)
    details = f"{reserve}{_reduction(foe)}{_where(foe.location)}{_entrance(state, foe)}"
    return f"{foe.name}{tags}: {describe_foe(state, foe)}{details}{_turn_mark(foe, scene)}"


def _entrance(state: SentinelState, foe: Character) -> str:
    earlier = (each for each in state.challenges.values() if foe.hidden and foe.id in each.foes_after)
    return "".join(f", after {each.name}: {each.foes_after[foe.id]}".removesuffix(": ") for each in earlier)


def challenge_line(state: SentinelState, challenge: Challenge) -> str:
    locked = f", after {challenge.plan.after}" if is_locked(state, challenge) else ""
    consequence = challenge.plan.consequence if challenge.solved_by is None else ""
    lead = "" if is_due(state, challenge) else "If it fails: "
    return (
        f"{challenge.describe()}{locked}{_where(challenge.plan.location)}"
        + " (hidden)" * challenge.plan.hidden
        + f". {lead}{' '.join(consequence.split())}" * bool(consequence)
    )


def mod_lines(state: SentinelState, channel: int, only: int | None = None) -> list[str]:
    """A line for each character with mods, Defends, altered traits or lasting rules."""
    held: dict[int, dict[str, list[int]]] = {}
    things = [(mod.holder, mod.describe()) for mod in state.mods_in(channel)]
    things += [
        (each.holder, f"Defend {each.value}") for each in state.defends.values() if each.channel == channel
    ]
    for holder, words in things:
        if holder.number and not state.characters[holder.character].dice.get(holder.number):
            continue  # kept on a fallen minion, whom a correction may yet bring back
        held.setdefault(holder.character, {}).setdefault(words, []).append(holder.number)
    lines = []
    for character in state.cast(channel):
        parts = [_held_by(character, words, numbers) for words, numbers in held.get(character.id, {}).items()]
        parts += [each.describe() for each in state.alterations_on(character.id, channel)]
        parts += [rule.describe() for rule in state.lasting_on(character, channel)]
        if parts and only in (None, character.id):
            lines.append(f"{character.name}: {'; '.join(parts)}")
    return lines


def _held_by(character: Character, words: str, numbers: list[int]) -> str:
    if len(character.dice) <= 1:
        return words if len(numbers) == 1 else f"{words} x{len(numbers)}"
    if sorted(numbers) == [body.number for body in character.bodies]:
        return f"{words} on each"
    return f"{words} on {listed(f'#{number}' for number in numbers)}"


def twist_lines(state: SentinelState, channel: int | None = None) -> list[str]:
    return [
        f"{state.characters[twist.character].name}: a {twist.severity} twist, for {twist.reason}"
        for twist in state.twists.values()
        if channel in (None, twist.channel)
    ]


def point_lines(state: SentinelState) -> list[str]:
    lines = []
    for hero in state.team:
        bonuses = [mod for mod in state.mods.values() if mod.holder.character == hero.id]
        kept = " ".join(f"{mod.value:+}" for mod in bonuses if mod.origin == "hero points")
        parts = [counted(hero.hero_points, "hero point")]
        parts += [f"{hero.points_to_convert} from the last issue to convert"] * bool(hero.points_to_convert)
        lines.append(f"{hero.name}: {', '.join(parts)}" + (f"; bonuses {kept}" if kept else ""))
    return lines
