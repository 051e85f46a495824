"""Whatever state play has reached, the GM's export of it can be imported."""

import json

from tests.campaigns.kit import exported, state_in


async def the_export_imports(game, step):
    if step.after is step.before:
        return
    table = game.table
    elsewhere, file = table.new_channel("elsewhere"), await exported(table.gm)
    await table.grant("create_public_threads", channel=elsewhere)
    importer = table.person("Importer", create_public_threads=True)
    answer = await importer.run("campaign import", file=file, channel=elsewhere)
    assert "continues here" in answer.public_text, f"The export was refused: {answer.text}"
    imported = await state_in(table, elsewhere)
    assert _names(imported) == _names(step.after), "The import lost someone"
    assert json.loads(file[1])["history"], "The export has no history"


def _names(state):
    return sorted(each.name for each in state.personas())
