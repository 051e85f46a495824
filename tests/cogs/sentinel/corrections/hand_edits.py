"""For each field of a Sentinel campaign, how the GM sets it by hand, or why nobody needs to.

A key is `Model.field`. A collection of models, such as `State.mods`, stands for adding and removing one;
the fields of those models have their own rows. test_hand_edits.py plays every `Edit`.
"""

from dataclasses import dataclass, field

from pydantic import BaseModel

Call = tuple[str, dict]


@dataclass(frozen=True)
class Edit:
    """Slash commands that change a field and change it back, in the fight of test_hand_edits.py."""

    there: Call
    back: Call
    first: list[Call] = field(default_factory=list)


def _both(command, option, there, back, first=(), **same):
    return Edit((command, {**same, option: there}), (command, {**same, option: back}), list(first))


def _character(option, there, back, target="Tide", first=()):
    return _both("set character", option, there, back, first, target=target)


def _uses(name):
    return Edit(
        ("set character", {"target": "Tide", "used": name}),
        ("set character", {"target": "Tide", "unused": name}),
    )


def _mod(option, there, back):
    return _both("set mod", option, there, back, [_ADD_MOD], target="Tide")


_ADD_MOD = ("mod add", {"target": "Tide", "value": 2})
_TO_BOTS = [("turn next", {"to": "Bots"})]
_TO_THE_ENVIRONMENT = [("turn next", {"to": "Pier"})]
_SHEET = "/hero edit and /foe edit have every part of a sheet"
FIXED = "given when it is made: remove it and make another"
_RECORD = "a record of rolls, by which late choices are worked out"
_SETTING = "a setting of the table, not a result of play"
_PLAYERS = "its player's own plan, which is not yet play"

HAND_EDITS: dict[str, Edit | str] = {
    "State.characters": Edit(
        ("foe add", {"name": "Crab", "kind": "minion", "die": "d6"}), ("foe remove", {"name": "Crab"})
    ),
    "State.scenes": Edit(("scene end", {}), ("scene start", {"name": "Again"})),
    "State.challenges": Edit(("challenge add", {"name": "Leak"}), ("challenge remove", {"name": "Leak"})),
    "State.mods": Edit(_ADD_MOD, ("mod remove", {"target": "Tide"})),
    "State.defends": _character("defend", 4, 0),
    "State.alterations": _both("trait", "change", "down", "restored", target="Tide", trait="Water"),
    "State.twists": Edit(("twist add", {"target": "Tide"}), ("twist settle", {"target": "Tide"})),
    "State.social_casts": _both("points award", "amount", 1, -1, heroes="Tide"),
    "State.collection_limit": _both("issue limit", "uses", 2, None),
    "State.head_starts": "only where the next tracker starts, which /scene advance then moves",
    "State.issue": "/issue end counts it, and the transcripts go by it; /undo takes an ending back",
    "State.issue_is_empty": "only decides whether /issue end asks first",
    "State.prepared": "the GM's own files, from /scene load",
    "State.archive": "copies of sheets, which /foe add brings back",
    **dict.fromkeys(["State.notes", "State.tags"], "people's own words, which /notes changes"),
    **dict.fromkeys(["State.side_drafts_played", "Scene.queued_side"], _PLAYERS),
    "State.prompts": "open questions, any of which the GM can answer",
    **dict.fromkeys(["State.actions", "State.openings"], _RECORD),
    **dict.fromkeys(["State.last_id", "State.names"], "bookkeeping of ids and display names"),
    **{
        f"State.{name}": _SETTING
        for name in ["game", "name", "switches", "gms", "pace", "x_carded", "away", "stand_ins", "favourites"]
    },
    "Character.health": _both("health", "to", 0, 30, target="Tide"),
    "Character.dice": _both("health", "to", 0, 8, target="Bots#2"),
    "Character.reduction": _both("health", "reduction", 2, 0, target="Tide"),
    "Character.location": _both("move", "location", "Roof", None, target="Tide"),
    "Character.form": _both("hero form", "form", "Mist", "Base form", as_="Tide"),
    "Character.channel": Edit(("turn leave", {"as_": "Moth"}), ("turn join", {"as_": "Moth"})),
    "Character.owner": _character("master", "Tide", "nobody", "Bots"),
    "Character.master": _character("master", "Tide", "nobody", "Bots"),
    "Character.reacted": _character("reacted", True, False),
    "Character.spent": _uses("Last Wave"),
    "Character.collections_used": _uses("Vol. 1"),
    "Character.hero_points": _character("points", 3, 0),
    "Character.points_to_convert": _character("points_to_convert", 3, 0),
    "Character.skips_next_turn": _character("loses_turn", True, False),
    "Character.newcomers": _character("acted", True, False, "Bots#2"),
    "Character.hidden": Edit(
        ("set character", {"target": "Tank", "hidden": True}), ("foe reveal", {"name": "Tank"})
    ),
    "Character.ally": _both("foe set", "ally", True, False, name="Tank"),
    "Character.threat": _both("foe set", "threat", True, False, name="Tank"),
    "Character.status_pick": _both("foe set", "status", "d12", "auto", name="Baron"),
    "Character.standing_orders": _both("react", "standing", "always", "ask", ability="Spray", as_="Tide"),
    "Character.retired": "/hero retire and /hero use, which are its player's choice",
    "Character.lasting": "/set character adds a rule and ends one; a test of its own plays both",
    "Character.sheet": _SHEET,
    "Character.reserve": "/foe reveal takes any count, whatever is left in reserve",
    "Character.sized_for": "bookkeeping, until a group enters play",
    "Character.id": FIXED,
    **dict.fromkeys(["Character.queued", "Character.drafts_played", "Character.last_pool"], _PLAYERS),
    **dict.fromkeys(["Character.recent_health", "Character.rest"], _RECORD),
    **dict.fromkeys(
        ["Character.turns", "Character.actions_taken"], "counters that tell one turn from the next"
    ),
    "Scene.turn": _both("set scene", "turn", "Moth", "Tide"),
    "Scene.turn_done": _character("acted", True, False),
    "Scene.acted": _character("acted", True, False, "Moth"),
    "Scene.members_acted": _character("acted", True, False, "Bots#2", _TO_BOTS),
    "Scene.threats_acted": _character("acted", True, False, "Pier", _TO_THE_ENVIRONMENT),
    "Scene.round": _both("set scene", "round", 4, 1),
    "Scene.tracker": _both("set scene", "tracker", "none", "standard"),
    "Scene.tracker_held": _both("set scene", "tracker_held", True, False),
    "Scene.villain_moved_tracker": _both("set scene", "villain_moved_tracker", True, False),
    "Scene.point_earned": _both("set scene", "point_earned", True, False),
    "Scene.twists_used": Edit(
        ("set scene", {"twist_used": "Collapse"}), ("set scene", {"twist_unused": "Collapse"})
    ),
    "Scene.pending": "a twist adds to it, and /set scene cancels that; a test of its own plays both",
    "Scene.notes": "the GM's own words, to which /set scene adds",
    **dict.fromkeys(["Scene.turns_before", "Scene.deeds"], _RECORD),
    **dict.fromkeys(
        ["Scene.played_by_gm", "Scene.stolen_hand_off"],
        "only says who is asked for the hand-off, which the GM can always make",
    ),
    "Scene.last_turns": "only picks the default hand-off",
    "Scene.unnoticed": "is empty again by the end of each command",
    **{f"Scene.{name}": FIXED for name in ("id", "channel", "name", "kind")},
    "Tracker.marked": _both("scene advance", "boxes", 2, -2),
    "Tracker.run_out": _both("scene advance", "boxes", 8, -8),
    **{
        f"Tracker.{zone}": _both("set scene", "tracker", "3/5/3", "2/4/2")
        for zone in ("green", "yellow", "red")
    },
    "Challenge.successes": _both(
        "challenge mark", "successes", 1, -1, [("challenge mark", {"name": "Bomb"})], name="Bomb"
    ),
    "Challenge.ticks": _both("challenge mark", "timer", 1, -1, name="Bomb"),
    "Challenge.plan": _both("set challenge", "hidden", True, False, name="Bomb"),
    **dict.fromkeys(
        ["Challenge.revealed_by_unlocking", "Challenge.foes_after"],
        "what to reveal or hide as its boxes change",
    ),
    **dict.fromkeys(["Challenge.id", "Challenge.channel"], FIXED),
    "Mod.value": _mod("value", -3, 2),
    "Mod.uses": _mod("uses", 0, 1),
    "Mod.exclusive": _mod("exclusive", True, False),
    "Mod.lifetime": _mod("until", "next scene", "scene"),
    "Mod.ending": "/set mod puts a lifetime in its place",
    **dict.fromkeys(["Mod.only_against", "Mod.damage_type", "Mod.made_with"], FIXED),
    "Mod.channel": "follows from its lifetime",
    **{f"Mod.{name}": FIXED for name in ("id", "holder", "name", "creator", "limit", "only_for", "origin")},
}

# Where there are rows for a model's fields. Anything else is set whole.
_MODELS = ("Character", "Scene", "Tracker", "Challenge", "Mod")


def fields_of(state):
    """Every value in a state, as {row: {id: value}}."""
    found = {}

    def visit(model, kind, key):
        for name, value in model:
            inner = value if isinstance(value, dict) else {key: value}
            parts = {k: each for k, each in inner.items() if type(each).__name__ in _MODELS}
            for part_key, part in parts.items():
                visit(part, type(part).__name__, part_key)
            plain = value.model_dump() if isinstance(value, BaseModel) else value
            found.setdefault(f"{kind}.{name}", {})[key] = len(parts) if parts else plain

    visit(state, "State", 0)
    return found


def changed_fields(before, after):
    """The rows in which two states differ, for whatever is in both."""
    old, new = fields_of(before), fields_of(after)
    return {
        row
        for row in old.keys() & new.keys()
        if any(old[row][key] != new[row][key] for key in old[row].keys() & new[row].keys())
    }
