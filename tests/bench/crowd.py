"""A big database, made by copying one campaign that was really played."""

import sqlite3
from contextlib import closing

NEVER = 4e9  # a time that no run reaches


def copy_campaign(database, channels):
    """Give each channel its own copy of campaign 1, with its reminders far off. No bot may be running."""
    with closing(sqlite3.connect(database)) as connection, connection:
        [(home,)] = connection.execute("SELECT id FROM channels WHERE campaign = 1")
        for channel in channels:
            names = {"home": str(home), "channel": channel, "never": NEVER}
            [(names["copy"],)] = connection.execute(
                "INSERT INTO campaigns (guild, version, entries, played, state)"
                " SELECT guild, version, entries, played, replace(state, :home, :channel)"
                " FROM campaigns WHERE id = 1 RETURNING id",
                names,
            )
            connection.execute(
                "INSERT INTO fields_apart SELECT :copy, name, value FROM fields_apart WHERE campaign = 1",
                names,
            )
            connection.execute("INSERT INTO channels VALUES (:channel, :copy)", names)
            connection.execute(
                "INSERT INTO timers SELECT :copy, key, since, stage, :never FROM timers WHERE campaign = 1",
                names,
            )
            connection.execute(
                "INSERT INTO members SELECT user, :copy FROM members WHERE campaign = 1", names
            )


def lengthen_journal(database, entries):
    """Repeat campaign 1's longest entry until it has this many."""
    with closing(sqlite3.connect(database)) as connection, connection:
        [(played,)] = connection.execute("SELECT entries FROM campaigns WHERE id = 1")
        [longest] = connection.execute(
            "SELECT channel, scene, issue, user, author, at, events FROM journal"
            " WHERE campaign = 1 ORDER BY length(events) DESC LIMIT 1"
        )
        connection.executemany(
            "INSERT INTO journal (campaign, number, interaction, channel, scene, issue, user, author, at,"
            " events) VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((number, number, *longest) for number in range(played + 1, entries + 1)),
        )
        connection.execute("UPDATE campaigns SET entries = ? WHERE id = 1", (entries,))


def make_sheets_unique(database, channels):
    """An ability is read afresh for an owner with other traits, as it is in campaigns that are no copies."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "UPDATE campaigns SET state = replace(state, ?1, ?1 || 'Knack ' || id || ?2)"
            " WHERE id = (SELECT campaign FROM channels WHERE id = ?3)",
            [('"powers":{"', '":6,"', each) for each in channels],
        )
