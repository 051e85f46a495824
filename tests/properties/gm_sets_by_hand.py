"""The GM can set by hand whatever play can change.

The two tables of hand edits say how each field is set, or why none needs to be. Here they are held to what
play really does: a field that it changes must have a row that allows for that, and where the row's command
takes the value, the GM sets the field back in whatever state play has reached.
"""

from longbox_rules.core.state import CampaignState
from tests.campaigns.kit import state_in
from tests.cogs.games import hand_edits as smaller
from tests.cogs.sentinel.corrections import hand_edits as sentinel

NOT_BY_PLAY = (sentinel.FIXED, smaller.IDENTITY, smaller.CHOSEN)
SHEET_COMMANDS = {"edit", "create", "set", "add", "remove", "fudge"}
# Sentinel's fields whose command takes the value itself, and those whose command takes a difference.
BY_VALUE = {
    *(f"Character.{name}" for name in ("health", "reduction", "hero_points", "points_to_convert")),
    *(f"Scene.{name}" for name in ("round", "tracker_held", "villain_moved_tracker", "point_earned")),
}
BY_DIFFERENCE = {"Tracker.marked", "Challenge.ticks"}


async def the_gm_can_set_it_back(game, step):
    if step.after is step.before or step.is_undo:
        return
    is_sentinel = game.game == "sentinel"
    table = sentinel.HAND_EDITS if is_sentinel else smaller.HAND_EDITS[game.game]
    fields_of = sentinel.fields_of if is_sentinel else _fields_of
    old, new = fields_of(step.before), fields_of(step.after)
    for row, key in _changes(old, new):
        if row.startswith(("Scene", "Tracker")) and old["Scene.id"][key] != new["Scene.id"][key]:
            continue  # another scene in the same channel
        assert row in table, f"Play changed {row}, and no row says how the GM sets it"
        by_a_sheet_command = SHEET_COMMANDS & set(step.name.split())
        assert table[row] not in NOT_BY_PLAY or by_a_sheet_command, f"Play changed {row}, said to be fixed"
        calls = _sentinel_calls if is_sentinel else _smaller_calls
        for command, options, wanted in calls(game, row, table[row], key, old[row][key], new[row][key]):
            answer = await _insist(game.table.gm, command, options)
            got = fields_of(await state_in(game.table))[row][key]
            assert got == wanted, f"The GM can't set {row} to {wanted}: /{command} {options} gave {answer}"
            await game.table.gm.run("undo", channel=options.get("channel"))
            game.set_by_hand[row] += 1
    game.state = await state_in(game.table)


def _changes(old, new):
    return [
        (row, key)
        for row in sorted(old.keys() & new.keys())
        for key in sorted(old[row].keys() & new[row].keys())
        if old[row][key] != new[row][key]
    ]


async def _insist(gm, command, options):
    answer = await gm.run(command, **options)
    return await gm.press(answer, answer.buttons[0]) if "Cancel" in answer.buttons else answer


def _sentinel_calls(game, row, edit, key, old, new):
    """(command, options, the field's value afterwards), from the row's own example."""
    if row not in {*BY_VALUE, *BY_DIFFERENCE, "Character.dice"} or None in (old, new):
        return
    state, (command, example) = game.state, edit.there
    [option] = (name for name in example if example[name] != edit.back[1][name])
    is_of_a_scene = row.startswith(("Scene", "Tracker"))
    owner = state.scenes[key] if is_of_a_scene else (state.characters | state.challenges)[key]
    options = {name: owner.name for name in ("target", "name") if name in example}
    options["channel"] = game.thread if owner.channel == game.thread.id else None
    if row == "Character.dice":
        for number, die in old.items():
            if new.get(number) != die:
                member = {"target": f"{owner.name}#{number}", option: die}
                yield command, options | member, new | {number: die}
    else:
        yield command, options | {option: old - new if row in BY_DIFFERENCE else old}, old


def _smaller_calls(game, row, edit, key, old, _new):
    """The same, where the example gives Wren a number or a yes as it is."""
    if isinstance(edit, smaller.Edit) and isinstance(edit.becomes, int) and not row.startswith("State"):
        whose = {
            name: game.state.characters[key].name for name, each in edit.options.items() if each == "Wren"
        }
        for name, value in edit.options.items():
            if value == edit.becomes and name not in ("amount", "change") and old is not None:
                yield edit.command, whose | {name: old}, old


def _fields_of(state):
    """Like Sentinel's `fields_of`, for the four smaller games."""
    own = type(state).model_fields.keys() - CampaignState.model_fields.keys()
    found = {f"State.{name}": {0: getattr(state, name)} for name in own}
    for key, character in state.characters.items():
        for kind, model in ("Character", character), ("Sheet", character.sheet):
            for name, value in model:
                found.setdefault(f"{kind}.{name}", {})[key] = value
    return found
