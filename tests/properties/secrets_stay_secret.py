"""No public message, and nothing that a player can fetch, holds what they may not see."""

import io
import zipfile

from tests.campaigns.kit import everything_in

FETCHES = {
    "sentinel": ["scene show", "foe list", "challenge list", "mod list", "twist list", "turn panel"],
    "masks": ["masks scene show", "masks clock list"],
}
IN_ANY_GAME = ["waiting", "recap", "campaign export", "issue export", "privacy"]
SUGGESTING = {
    "sentinel": [("roll attack", "target"), ("roll overcome", "target"), ("foe show", "name"), ("say", "as")],
    "masks": [("masks clock tick", "name")],
}


def _revealed(game):
    state = game.state
    if game.game == "masks":
        return {each.name for each in state.clocks.values() if not each.hidden}
    things = [*state.characters.values(), *state.challenges.values()] if game.game == "sentinel" else []
    return {each.name for each in things if not state.is_hidden(each.id)}


def _all_of(reply):
    files = [_unpacked(name, data) for name, data in reply.files.items() if not name.endswith(".png")]
    return "\n".join([reply.raw, *map(str, (each.components for each in reply.messages)), *files])


def _unpacked(name, data):
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return "\n".join(_unpacked(each, archive.read(each)) for each in archive.namelist())
    return everything_in(data) if name.endswith(".json") else data.decode()


async def secrets_are_kept(game, step):
    table, pick = game.table, game.chance.choice
    game.secrets -= _revealed(game)
    player, channel = pick([table.ann, table.bo]), pick([table.channel, game.thread])
    command = pick(FETCHES.get(game.game, []) + IN_ANY_GAME)
    seen = {
        "A public message": "\n".join(map(_all_of, game.public_messages())),
        "A DM": "\n".join(map(_all_of, table.dms(player))),
        f"/{command}": _all_of(await player.run(command, channel=channel)),
    }
    if game.game in SUGGESTING:
        seen["A suggestion"] = str(await player.suggestions(*pick(SUGGESTING[game.game]), channel=channel))
    if step.reply and step.person != table.gm:
        seen["The answer"] = _all_of(step.reply)
    if step.reply and step.name.startswith("/") and step.reply.public_text:
        seen["A public answer's options"] = str(step.options)
    for where, text in seen.items():
        assert not (shown := [word for word in game.secrets if word in text]), f"{where} shows {shown}"


async def write_in_closed_channels(game):
    """The GM writes in a private thread, and in a linked channel that the players can't view."""
    table = game.table
    den = table.new_channel("den", viewers=[table.gm])
    await table.gm.run("campaign link", channel=den, channel_=table.channel)
    for channel in den, table.new_thread("plans", private=True, members=[table.gm]):
        await table.gm.run("say", text=game.secret(), channel=channel)
