"""Logs never hold the token or what players wrote."""

import logging

from longbox.subcommands.run import RedactingFormatter
from longbox_rules.speech import Say
from tests.campaigns.kit import exported
from tests.support.loopback import open_loopback
from tests.support.standin import TOKEN

POST = "purple prose"


async def test_not_at_the_lowest_level_nor_when_things_fail(tmp_path):
    async with open_loopback(tmp_path / "longbox.db", start=False) as table:
        await table.start(LONGBOX_LOG_LEVEL="debug")
        await table.gm.run("scene start", name=POST)
        await table.ann.run("say", text=POST)
        await table.ann.refused("roll pool", dice=POST)
        await exported(table.gm)
        table.fail("POST", "/channels/*/messages", status=403, code=50013, times=None)
        await table.gm.run("xcard")
        await table.until(lambda: "Could not deliver" in table.log)
        assert await table.stop() == 0
    assert POST not in table.log
    assert TOKEN not in table.log


async def test_not_when_a_bug_quotes_them(table, monkeypatch, caplog):
    def bug(self, play):
        try:
            Say(text=[self.text])
        except ValueError as error:
            raise KeyError(self.text) from error

    monkeypatch.setattr(Say, "run", bug)
    caplog.handler.setFormatter(RedactingFormatter(TOKEN))
    with table.expect_errors():
        await table.ann.run("say", text=POST)
    logging.getLogger("longbox").warning("Logging in with %s", TOKEN)
    assert all(clue in caplog.text for clue in ("in bug", "ValidationError", "KeyError", "[token]"))
    assert POST not in caplog.text
    assert TOKEN not in caplog.text
