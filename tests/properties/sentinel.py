"""Random moves for Sentinel Comics. Most are by whoever has the turn, so that fights get somewhere."""

from tests.cogs.sentinel.tables import sheet_file
from tests.support.reply import MENU

ABILITIES = [
    ("Undertow", "A", "Attack using Water. Hinder that target using your Min die."),
    ("Downpour", "A", "Attack multiple targets using Water, using your Min die against each."),
    ("Lift", "A", "Boost an ally using Flight. Use your Max die."),
    ("Spray", "R", "When you are Attacked, Defend by rolling your single Flight die."),
    ("Backwash", "R", "When you are Attacked, Attack the attacker by rolling your single Water die."),
]
ACTIONS = ("attack", "attack", "attack", "overcome", "overcome", "boost", "hinder", "defend")
ROLLS = ("Roll", "Queue it")


async def set_up(game):
    table = game.table
    await table.gm.run("campaign start", name="Random tales")
    for person, name in (table.ann, "Tide"), (table.bo, "Moth"):
        await person.run("hero import", file=sheet_file(name, *ABILITIES, collections=["Vol. 1", "Vol. 2"]))
    await table.gm.run("foe add", name="Bots", kind="minion", die="d6", count=2)
    await table.gm.run("scene start", name="Docks", first="Tide")


def _any_channel(game):
    return game.thread if game.chance.random() < 0.15 else game.table.channel


def _any_name(game, things, person=None):
    """Players name what they can see. The GM may name anything."""
    seen = [each.name for each in things if person == game.table.gm or not game.state.is_hidden(each.id)]
    return game.chance.choice(seen or [None])


def _any_actor(game, channel):
    state, scene = game.state, game.state.scenes.get(channel.id)
    actor = state.characters.get(scene.turn) if scene and game.chance.random() < 0.75 else None
    actor = actor or game.chance.choice(state.cast(channel.id) or [None])
    owner = next((each for each in game.people if actor and each.id == actor.owner), game.table.gm)
    return game.maybe(None, None, game.table.gm) or owner, actor and actor.name


def _any_target(game, person, channel, action):
    if action == "overcome":
        return _any_name(game, game.state.challenges_in(channel.id), person)
    return game.maybe(None, None, "all foes") or _any_name(game, game.state.cast(channel.id), person)


async def roll(game):
    channel, action = _any_channel(game), game.chance.choice(ACTIONS)
    person, actor = _any_actor(game, channel)
    options = {
        "as_": actor,
        "target": _any_target(game, person, channel, action),
        "say": game.post_by(person),
    }
    if ability := game.maybe(*(name for name, kind, _ in ABILITIES if kind == "A")):
        await game.run(person, "roll ability", channel, ability=ability, **options)
    else:
        await game.run(person, f"roll {action}", channel, power=game.maybe("Water"), **options)


async def queue(game):
    hero, action = game.chance.choice(game.state.heroes), game.chance.choice(ACTIONS)
    person = next((each for each in game.people if each.id == hero.owner), game.table.gm)
    person = game.maybe(None, game.table.gm) or person
    target = _any_target(game, person, game.table.channel, action)
    await game.run(
        person, "turn queue", action=action, as_=hero.name, target=target, say=game.post_by(person)
    )


async def use_the_panel(game):
    channel = _any_channel(game)
    person, actor = _any_actor(game, channel)
    panel = await game.run(person, "turn panel", channel, as_=actor)
    for position in range(4):
        menus = [menu for _, menu in panel.controls(MENU)]
        if position < len(menus) and game.chance.random() < 0.8:
            labels = [each["label"] for each in menus[position]["options"]]
            if labels := [label for label in labels if (panel.choices + panel.buttons).count(label) == 1]:
                await game.press(person, panel, game.chance.choice(labels))
    for wanted in ("post",), ROLLS:
        label = next(
            (each for each in panel.buttons if each.endswith(wanted) or each.startswith(wanted)), None
        )
        if label and game.chance.random() < 0.9:
            await game.press(person, panel, label)


async def hand_on(game):
    person, _ = _any_actor(game, game.table.channel)
    to = _any_name(game, game.state.cast(game.table.channel.id))
    await game.run(person, "turn next", to=to, say=game.maybe(True) and game.post_by(person))


async def spend_something(game):
    person = game.chance.choice(game.people[1:])
    command = game.chance.choice(["react", "react", "collection die", "twist settle"])
    await game.run(person, command, say=game.post_by(person))


async def do_some_bookkeeping(game):
    person = game.chance.choice(game.people[1:])
    command = game.chance.choice(["turn cancel", "turn join", "turn leave", "undo", "recap", "say"])
    await game.run(person, command, _any_channel(game))


async def set_something_out(game):
    pick, hidden = game.chance.choice, game.chance.random() < 0.4
    name = game.secret() if hidden else game.new_word("Open")
    command, options = pick(
        [
            ("foe add", {"kind": "minion", "die": "d6", "count": pick([1, 3])}),
            ("foe add", {"kind": "lieutenant", "die": "d8", "threat": game.maybe(True)}),
            ("foe add", {"kind": "villain", "health": 12}),
            ("challenge add", {"steps": pick([1, 2]), "timer": game.maybe(1, 2)}),
        ]
    )
    await game.run(game.table.gm, command, _any_channel(game), name=name, hidden=hidden, **options)


async def strike_from_hiding(game):
    hidden = [each for each in game.state.characters.values() if game.state.is_hidden(each.id)]
    foe = _any_name(game, hidden, game.table.gm)
    await game.run(game.table.gm, "roll attack", as_=foe, target=game.chance.choice(["Tide", "Moth"]))


async def run_the_table(game, only=None):
    gm, pick, channel = game.table.gm, game.chance.choice, _any_channel(game)
    anyone = _any_name(game, game.state.cast(channel.id), gm) or "Tide"
    foe = _any_name(game, game.state.others_in(channel.id), gm) or "Bots"
    challenge = _any_name(game, game.state.challenges_in(channel.id), gm) or "Fire"
    start = {"name": game.new_word("Scene"), "kind": pick(["action", "action", "montage", "social"])}
    calls = [
        *[("scene start", start)] * (1 if channel.id in game.state.scenes else 12),
        ("scene end", {}),
        ("scene advance", {}),
        ("issue end", {"anyway": pick([None, True])}),
        ("foe reveal", {"name": foe}),
        *[("foe remove", {"name": foe})] * 2,
        ("challenge reveal", {"name": challenge}),
        ("challenge mark", {"name": challenge}),
        ("challenge remove", {"name": challenge}),
        *[("health", {"target": anyone, "change": pick([-40, -9, 40])})] * 2,
        ("mod add", {"target": anyone, "value": pick([-2, 2])}),
        ("turn skip", {}),
        ("undo", {}),
    ]
    command, options = pick([each for each in calls if only is None or each[0] in only])
    await game.run(gm, command, channel, **options)


MOVES = {
    roll: 20,
    use_the_panel: 5,
    queue: 7,
    hand_on: 8,
    spend_something: 6,
    do_some_bookkeeping: 4,
    set_something_out: 9,
    strike_from_hiding: 1,
    run_the_table: 14,
}
