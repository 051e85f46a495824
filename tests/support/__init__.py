"""The real bot, on a real SQLite file, in a simulated Discord. Only this package imports simcord.

    async def test_an_attack_shows_its_damage(table):
        table.dice.load(3, 4, 6)
        reply = await table.ann.run("roll attack", dice="d10 d8 d6", target="Bots")
        assert "4 damage" in reply.text

The `table` fixture (or `async with table.open_table(path)`, for a database of your own)
    gm, ann, bo                 people with no special rights, named Gem, Ann and Bo; admin has Manage Server
    person(name), channel, new_channel(name), new_forum(name), new_thread(name, parent=)
    new_channel(name, viewers=[gm])     nobody else but the bot has View Channel
    new_thread(name, private=True, members=[ann])       the GM is a member too. The bot gets 403/50001 there
                                until `await add_bot(thread)`, or until someone mentions it there
    dice.load(3, 4, 8)          the next faces, then seeded random ones; dice.drawn lists the sizes rolled.
                                Rules tests use `dice.LoadedDice(3, 4, 8)` by itself
    messages(channel), dms(person)      the bot's public messages as Replies, oldest first
    pings, pinged               who was really notified: Ping(who, message), or just the people
    calls                       every REST call: method, path, body, status, code
    forget()                    empty calls and pings, to count from here
    bot, database, now
    await wait(hours=25), restart(), restart(hours=3)       the last is three hours of downtime
    await revoke("embed_links", channel=), grant(...)       the bot starts with what its invite asks for
    await archive(thread), lock(thread), reopen(thread), delete(message_or_channel); is_archived(thread)
    await remove_bot(outage=), return_bot(outage=)
    await delete_webhooks(), proxy(name, text)      the last is another bot's character post
    close_dms(person), open_dms(person)
    fail("POST", "/channels/*/messages", status=403, code=50013, times=1), heal()
                                times=None lasts; after_effect=True makes the call work but loses its answer
    with expect_errors() as logged: ...

A person
    await run("roll attack", as_="X", channel=thread, file=("a.toml", b"..."))      a Reply
                                A trailing underscore is dropped, and so is an option that is None.
                                A value may be a person, a channel or a Path. channel=ann.dm runs it in a DM
    await refused(...)          like run, but the answer must be private; gives its text
    await press(reply, "label or part of it", ...)          a button, or options or people in one menu
    await pick(reply, "placeholder", "label", ...)         options of one menu among several
    await submit(reply, {"label or part of it": "text"})    the form that the reply opened
    await suggest("roll attack", "target", "Bo", **options) the values offered
    await suggestions(...)                                  the same, as {label: value}
    await say("text"), edit(message, "text")        an ordinary message, as a Reply
    await use("Edit post", message)                 a message command
    id, name, mention, dm

A Reply is an answer with its follow-ups. Like a screen, it shows later edits.
    text                        all that a reader sees, without escapes, bold marks and zero-width spaces
    raw, public_text, private, pinned, embeds, parts (a Reply for each message)
    speaker, portrait           of a character post
    buttons, choices            labels of the enabled buttons and menu options
    files, form                 {name: bytes}; {label: text already filled in} or None

Time is simulated. After each step, timers that fall due within five seconds run; the rest need `wait`.

A test fails when the bot logs an error, crashes a task, leaves an interaction unanswered, or sends what
Discord would reject as malformed: by its docs (limits.py) and, where DISCORD_SPEC names it, its OpenAPI spec
(spec.py). Archived, locked and private threads, permissions, closed DMs, file sizes, pins and nonces get
Discord's own answers (strict.py).

For kills, races and timings, loopback.py runs the bot as a real process, against a stand-in that also
enforces the global rate limit and checks the token (standin.py).
"""
