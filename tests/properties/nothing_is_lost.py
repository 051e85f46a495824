"""What a person wrote is posted, or they can get it back. What a GM set out never goes without a warning."""

from tests.campaigns.kit import rows

_UNPLAYED = ("Your side's post", "A post for a foe or scene")  # the labels of /waiting's buttons


async def posts_can_be_had(game, step):
    if step.asks_to_confirm:
        return  # it is behind the warning's buttons, one of which is pressed next
    posted = "\n".join(each.text for each in game.public_messages()) if game.posts else ""
    is_panel = step.reply and any(label.endswith(" post") for label in step.reply.buttons)
    for word, author in list(game.posts.items()):
        if word in posted or (author == step.person and word in step.shown and not is_panel):
            del game.posts[word]
    for author in dict.fromkeys(game.posts.values()):
        wanted = {word for word, each in game.posts.items() if each == author}
        if game.fetched.get(author) != (wanted, _where_posts_are_kept(game, author)):
            assert not (lost := await _not_found(game, author, wanted)), f"{author} has lost the post {lost}"
            game.fetched[author] = wanted, _where_posts_are_kept(game, author)


def _where_posts_are_kept(game, author):
    """Fetching takes many presses, so it is done again only when this changes."""
    drafts = rows(game.table.database, "SELECT * FROM drafts WHERE user = ?", author.id)
    turns = [(each.id, each.owner, each.channel, each.queued, each.drafts_played) for each in _cast(game)]
    return drafts, turns, game.state.gms


async def _not_found(game, author, wanted):
    async for text in _texts_to_be_had(game, author):
        if not (wanted := {word for word in wanted if word not in text}):
            break
    return wanted


async def _texts_to_be_had(game, author):
    for each in _cast(game):
        if game.state.controls(author.id, each.owner):
            channel = game.thread if each.channel == game.thread.id else None
            async for post in _posts_in(
                author, await author.run("turn panel", as_=each.name, channel=channel)
            ):
                yield post
    waiting = await author.run("waiting")
    yield waiting.text
    for label in (each for each in waiting.buttons + waiting.choices if each.startswith(_UNPLAYED)):
        answer = await author.press(waiting, label)
        yield answer.text
        async for post in _posts_in(author, answer):
            yield post


async def _posts_in(author, panel):
    """The one in its form, then each that Earlier post brings back."""
    seen = []
    while label := next((each for each in panel.buttons if each in ("Write post", "Edit post")), None):
        if (post := str((await author.press(panel, label)).form)) in seen:
            return
        seen.append(post)
        yield post
        if "Earlier post" in panel.buttons:
            await author.press(panel, "Earlier post")


def _cast(game):
    return game.state.characters.values() if game.game == "sentinel" else ()


def _set_out(state):
    """What the players have yet to meet, by id: it is hidden, or its fight has not begun."""
    things = [each for each in state.characters.values() if each.kind not in ("hero", "extra")]
    fights = {channel for channel, scene in state.scenes.items() if scene.kind == "action"}
    return {
        each.id: each.name
        for each in [*things, *state.challenges.values()]
        if state.is_hidden(each.id) or each.channel not in fights
    }


async def preparation_is_kept(game, step):
    """A warning counts only if it named what goes."""
    if game.game != "sentinel" or step.is_undo:
        return
    remaining = step.after.characters.keys() | step.after.challenges.keys()
    for key, name in _set_out(step.before).items():
        announced = name in step.warning or name == step.options.get("name")
        assert key in remaining or announced, f"{name} went unannounced"
