"""Stands in for the Smallville demo, whose Pathways is slow. It leaves a stage open, and has a Feature."""


async def opening(stage):
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await ann.run(
        "smallville create",
        name="Mara",
        values="truth d10, justice d8, love d6, duty d6",
        relationships="Theo d10, Orla Finch d8",
        distinctions="Nosy d8",
    )
    await bo.run(
        "smallville create",
        name="Theo",
        values="love d10, duty d8, justice d6, power d6",
        relationships="Mara d10, Orla Finch d6",
        abilities="Static Touch d8",
    )
    await gm.run(
        "smallville create",
        name="Orla Finch",
        values="power d10, glory d8",
        relationships="Mara d8",
        feature=True,
    )
    await gm.run("smallville pathways")
    await gm.press("A season passes")
    await ann.run("smallville pathways")
    stage.dice.load(7, 5, 4, 3)
    await gm.run("smallville episode start", name="Low Water")
    await gm.run(
        "smallville scene start", name="The Records Office", say="The reservoir fell ten feet overnight."
    )


async def sample_round(stage):
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await gm.run("smallville orders", as_="Orla Finch", give_in_at=18)
    stage.dice.load(3, 1)
    await bo.run("smallville aid", target="Mara", value="Love", relationship="Mara")
    await gm.press("GM: activate")
    stage.dice.load(4, 3, 2, 8, 5)
    await ann.run(
        "smallville contest",
        target="Orla Finch",
        demand="Open the files",
        value="Truth",
        relationship="Orla Finch",
        asset="Nosy",
        say="Where did the water go, Councilwoman?",
    )
    stage.dice.load(7, 5, 4, 6, 2)
    await ann.press("Roll Truth")
    await ann.press("Spend 1 PP")
    stage.dice.load(3, 7, 2)
    await ann.press("Afraid")
