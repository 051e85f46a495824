"""The Sentinel Comics demo: the starter adventure's first scene."""

from longbox.demo.stage import Stage

SUGGESTIONS = [
    "As Ann: /roll attack dice:d10 d10 d6 target:Grandfather",
    "As Ann: /odds dice:d10 d8 d6",
    "As anyone: /scene show, /undo or /help",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await ann.run("hero create", name="Squall", health=30)
    await bo.run("hero create", name="Bollard", health=34)
    await gm.run("scene start", name="The Runaway Tram")
    await gm.run("foe add", name="Cuckoos", kind="minion", die="d6", count=4)
    await gm.run("foe add", name="Grandfather", kind="lieutenant", die="d10")
    await gm.press("Bollard")
    stage.dice.load(8, 9, 3)
    await bo.run(
        "roll boost",
        dice="d10 d10 d6",
        target="Squall",
        name="Leg up",
        say="Up you go, dear. Mind the wires.",
        next_="Squall",
    )


async def sample_round(stage: Stage) -> None:
    gm, ann = stage.gm, stage.ann
    stage.dice.load(7, 4, 2, 5)
    await ann.run(
        "roll attack",
        dice="d10 d10 d6",
        target="Grandfather",
        bonuses="Leg up",
        say="Today's outlook: lightning.",
    )
    await ann.press("Cuckoos")
    await gm.run("roll attack", as_="Cuckoos", target="all heroes", next_="Grandfather")
    await gm.run("roll attack", as_="Grandfather", target="Bollard")
