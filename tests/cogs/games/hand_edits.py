"""For each state field of the four smaller games: the command that sets it by hand, or why none is needed.

A field is named `Model.field`. Each edit is played by the GM, on the table that `SETUPS` lays for its game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Edit:
    command: str
    options: dict[str, Any]
    read: Callable[[Any], Any]  # the field, from the state
    becomes: Any


def edit(command, read, becomes, **options):
    return Edit(command, options, read, becomes)


def of(name, field):
    """Reads a dotted field of the character with this name."""

    def read(state):
        [found] = (each for each in state.characters.values() if each.name == name)
        for step in field.split("."):
            found = getattr(found, step)
        return found

    return read


def own(command, field, becomes, **options):
    return edit(command, of("Wren", field), becomes, **options)


def here(field):
    return lambda state: [getattr(each, field) for each in of("Wren", "scenes")(state).values()]


def names(read):
    return lambda state: [each.name for each in read(state)]


# Who, command, options. Wren is Ann's.
SETUPS = {
    "masks": [
        ("ann", "character create", {"name": "Wren"}),
        ("gm", "character create", {"name": "Gaunt", "conditions": "Angry"}),
        ("gm", "clock add", {"name": "Tide"}),
        ("gm", "mission propose", {"goal": "Free the pier"}),
        ("gm", "mission require", {"requirement": "A boat"}),
    ],
    "faserip": [
        ("ann", "character create", {"name": "Wren", "stamina": 40}),
        ("gm", "character create", {"name": "Gaunt", "npc": True, "karma": 5}),
        ("gm", "area map", {"areas": "Yard > Roof"}),
    ],
    "saga": [
        ("ann", "character create", {"name": "Wren", "abilities": "5 5 5 5"}),
        ("gm", "character create", {"name": "Gaunt", "npc": True, "health": 20}),
        ("gm", "trap start", {"name": "Winch", "hero": "Wren"}),
    ],
    "smallville": [
        ("ann", "create", {"name": "Wren", "values": "Duty d8", "abilities": "Flight d6"}),
        ("ann", "set trait", {"name": "Docks", "new": "location", "die": "2d6"}),
        ("gm", "create", {"name": "Gaunt", "feature": True}),
    ],
}

IDENTITY = "Never changes"
CHOSEN = "Written on the sheet or chosen in a command, and never changed by play"
UNDER_WAY = "A roll or conflict under way: undo takes it back, and ending or cancelling it drops it"
DEFAULTS = "Only decides what a command assumes when an option is left out"


def _troupe(game):
    return {
        "State.characters": edit(
            "smallville create" if game == "smallville" else f"{game} character create",
            lambda state: len(state.characters),
            3,
            name="Pike",
        ),
        "State.scenes": edit(
            f"{game} scene start", names(lambda s: s.scenes.values()), ["Pier"], name="Pier"
        ),
        **dict.fromkeys(("State.favourites", "State.last_made", "State.just_ended"), DEFAULTS),
        "Character.id": IDENTITY,
        "Character.owner": "Only character give changes it",
        "Character.sheet": "Its fields are listed one by one",
        "Character.retired": own(f"{game} character retire", "retired", True, name="Wren"),
        "Sheet.name": CHOSEN,
    }


def _heroic(game):
    return {
        **_troupe(game),
        "Character.hidden": edit(
            f"{game} character edit", of("Gaunt", "hidden"), True, name="Gaunt", hidden=True
        ),
        **dict.fromkeys(("Sheet.kind", "Sheet.notes"), CHOSEN),
    }


def _chosen(model, fields):
    return {f"{model}.{field}": CHOSEN for field in fields.split()}


def _set(game, field, value, option=None):
    return own(f"{game} set", field, value, name="Wren", **{option or field.removeprefix("sheet."): value})


MASKS = {
    **_heroic("masks"),
    **_chosen("Sheet", "playbook conditions moves playbook_moves adult gang boss"),
    "State.team": edit("masks team set", lambda state: state.team, 4, amount=4),
    "State.in_session": edit("masks session begin", lambda state: state.in_session, True),
    "State.rolls": UNDER_WAY,
    "State.proposal": "A vote under way: the GM can answer for anyone, or start a mission at once",
    "State.mission": edit(
        "masks mission edit",
        lambda state: [each.met for each in state.mission.requirements.values()],
        [True],
        requirement="A boat",
        met=True,
    ),
    "Character.lost": "Exists only for a gang, where set sets it: see test_hand_edits.py",
    "State.clocks": edit(
        "masks clock tick",
        lambda state: [each.filled for each in state.clocks.values()],
        [3],
        name="Tide",
        by=3,
    ),
    "Character.influenced_by": edit(
        "masks influence give",
        lambda state: len(of("Wren", "influenced_by")(state)),
        1,
        to="Gaunt",
        as_="Wren",
    ),
    "Character.forward": edit(
        "masks bonus",
        lambda s: [each.value for each in of("Wren", "forward")(s)],
        [-2],
        forward=-2,
        as_="Wren",
    ),
    "Character.ongoing": own("masks bonus", "ongoing", -1, ongoing=-1, as_="Wren"),
    "Character.out_of": edit(
        "masks set", lambda s: bool(of("Wren", "out_of")(s)), True, name="Wren", out=True
    ),
    "Sheet.labels": edit(
        "masks character edit",
        lambda state: state.someone("Wren").label("Freak"),
        3,
        name="Wren",
        labels="Freak 3",
    ),
    "Sheet.locked": own("masks character edit", "sheet.locked", ["Freak"], name="Wren", locked="Freak"),
    "Sheet.marked": own("masks condition mark", "sheet.marked", ["Angry"], condition="Angry", as_="Wren"),
    "Sheet.potential": own("masks potential", "sheet.potential", 3, amount=3, as_="Wren"),
    "Sheet.unspent_advances": _set("masks", "sheet.unspent_advances", 2),
    "Sheet.advances": own("masks set", "sheet.advances", ["A move"], name="Wren", advances="A move"),
    "Sheet.moment_of_truth": _set("masks", "sheet.moment_of_truth", True),
}

FASERIP = {
    **_heroic("faserip"),
    **_chosen("Sheet", "abilities powers health stamina armour shield"),
    **_chosen("State", "edition fudge_dice"),
    "State.hits": DEFAULTS,
    "State.attacks": UNDER_WAY,
    "State.fights": "Exists only in a fight, where fight set sets it: see test_hand_edits.py",
    "State.grounds": edit(
        "faserip area place",
        lambda state: [each.area_of(state.someone("Wren").id) for each in state.grounds.values()],
        ["Roof"],
        names="Wren",
        area="Roof",
    ),
    "Character.damage": _set("faserip", "damage", 12),
    "Character.ranks_lost": _set("faserip", "ranks_lost", 2),
    **{
        f"Character.{field}": _set("faserip", field, True)
        for field in ("unconscious", "dying", "dead", "prone", "loses_action")
    },
    "Character.held": edit(
        "faserip set",
        lambda state: (held := of("Wren", "held")(state)) and (state.someone(held.by).name, held.full),
        ("Gaunt", True),
        name="Wren",
        held_by="Gaunt",
        full_hold=True,
    ),
    "Sheet.karma": edit("faserip karma", of("Gaunt", "sheet.karma"), 0, amount=-5, as_="Gaunt"),
    "Sheet.determination": own("faserip determination", "sheet.determination", 2, amount=2, as_="Wren"),
}

SAGA = {
    **_heroic("saga"),
    **_chosen("Sheet", "calling edge hand health weapon armour shield hindrances abilities skills powers"),
    **_chosen("Sheet", "masteries spell_points"),
    **_chosen("State", "trumps magic hero_points"),
    **dict.fromkeys(
        ("Character.spell_points_left", "Character.catastrophe"),
        "Only in the Fifth Age, where magic points sets it: see test_hand_edits.py",
    ),
    "State.actions": UNDER_WAY,
    # Hands, which narrator hand sets, are in test_saga.py.
    "State.deck": edit(
        "saga narrator set",
        lambda state: [str(card) for place in ("bank", "narrator") for card in state.deck.at(place)],
        ["10 of Doom", "5 of Agility"],
        bank="10",
        card="5 of Agility",
    ),
    "State.wounds": edit(
        "saga damage",
        lambda state: [each.amount for each in state.wounds.values()],
        [1],
        amount=1,
        as_="Wren",
    ),
    "State.traps": edit(
        "saga trap set",
        lambda state: [(each.escapes, each.ticks) for each in state.traps.values()],
        [(2, 1)],
        escapes=2,
        ticks=1,
    ),
    "Character.lost": own("saga heal", "lost", 2, name="Wren", amount=-2),
}


def _die(kind, name):
    return lambda state: {each.name: each.die for each in of("Wren", f"sheet.{kind}")(state)}.get(name)


def _wrens(command, read, becomes, **options):
    return edit(f"smallville set {command}", read, becomes, as_="Wren", **options)


SMALLVILLE = {
    **_troupe("smallville"),
    **dict.fromkeys(("State.contests", "State.tests", "State.blows", "InScene.roll"), UNDER_WAY),
    **dict.fromkeys(("InScene.promised", "InScene.landed"), UNDER_WAY),
    **dict.fromkeys(("State.map", "State.pathways"), "Changed by buttons: see test_smallville_pathways.py"),
    **dict.fromkeys(
        ("InScene.lent", "Character.gained"), "Only notes which traits leave, as set trait can make them"
    ),
    "InScene.summoned": "Only stops a second summons in one scene",
    "InScene.missed_ability": "Only stops a second Plot Point in one scene, which set points can give",
    **dict.fromkeys(
        ("Character.empowered", "Character.depowered"),
        "Only the GM's own button starts one: see test_powers.py",
    ),
    "Character.stress_rolled": "Part of the Growth roll, which undo takes back",
    "Sheet.about": CHOSEN,
    "State.phase": edit("smallville episode start", lambda state: state.phase, "playing"),
    "State.trouble": edit("smallville trouble set", lambda state: state.trouble, [8, 8], dice="2d8"),
    "State.trouble_details": edit(
        "smallville set details",
        lambda state: [each.name for details in state.trouble_details.values() for each in details],
        ["Smoke"],
        details="Smoke d8",
    ),
    "State.tapped": _wrens("used", lambda state: state.dice_left("Docks"), 0, trait="Docks", amount=2),
    "Character.plot_points": _wrens("points", of("Wren", "plot_points"), 2, change=2),
    "Character.growth": _wrens("growth", of("Wren", "growth"), [8], dice="d8"),
    "Character.stress": _wrens("stress", of("Wren", "stress"), {"Angry": 8}, stress="Angry", die="d8"),
    "Character.lowered": _wrens("used", of("Wren", "lowered"), {"Duty": 1}, trait="Duty", amount=1),
    "Character.shut_down": _wrens("shutdown", of("Wren", "shut_down"), ["Flight"], traits="Flight"),
    "Character.grown": _wrens("held", of("Wren", "grown"), True, grown=True),
    "Character.borrowed": "Only buy adds one, and set trait changes or removes it",
    "Character.scenes": "Its fields are listed one by one",
    "InScene.out": _wrens("stress", here("out"), [True], out=True),
    "InScene.escrow": "Exists only in a Test or Contest, where set held sets it: see test_hand_edits.py",
    "InScene.aid": _wrens(
        "held", lambda s: [die.face for dice in here("aid")(s) for die in dice], [5], aid=5
    ),
    "InScene.gifts": _wrens("held", here("gifts"), [[6]], gifts="d6"),
    "InScene.details": _wrens(
        "held",
        lambda s: [one.name for each in here("details")(s) for one in each],
        ["Rope"],
        details="Rope d6",
    ),
    "InScene.fresh": "Only notes which bought traits drop to d4, and set trait sets their dice",
    "InScene.orders": "Secret from the GM, and only ever set by their giver",
    "Sheet.values": _wrens("trait", _die("values", "Duty"), 12, name="Duty", die="d12"),
    "Sheet.relationships": _wrens(
        "trait", _die("relationships", "Theo"), 6, name="Theo", die="d6", new="relationship"
    ),
    "Sheet.assets": _wrens("trait", _die("assets", "Flight"), 10, name="Flight", die="d10"),
    "Sheet.resources": _wrens("trait", _die("resources", "Docks"), 8, name="Docks", die="2d8"),
}

HAND_EDITS = {"masks": MASKS, "faserip": FASERIP, "saga": SAGA, "smallville": SMALLVILLE}
