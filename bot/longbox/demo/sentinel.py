"""The Sentinel Comics demo: the starter adventure's first scene."""

from longbox.demo.stage import Stage

SUGGESTIONS = [
    "As Ann, whose turn it is: /roll attack power:Lightning quality:Ranged Combat target:Grandfather",
    "Or: /roll ability ability:Scattered Showers quality:Ranged Combat target:Cuckoos x2",
    "As anyone: /say, /recap, /scene show, /hero show, /undo or /help",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await gm.press("Use character posts")
    await gm.run("scene load", starter=True)
    await ann.run("hero use", name="Squall")
    await bo.run("hero use", name="Bollard")
    await gm.run("scene start", name="The Runaway Tram", first="Bollard")
    stage.dice.load(9, 8, 3)
    await bo.run(
        "roll boost",
        power="Strength",
        quality="Close Combat",
        target="Squall",
        name="Leg up",
        say="Up you go, dear. Mind the wries.",
        next_="Squall",
    )
    await bo.use("Edit post", "wries")
    await bo.fill({"The post": "Up you go, dear. Mind the wires."}, expect="is corrected")
    await ann.type("*Squall lands on the roof of the tram.* “I always mind the wires.”")
    await ann.use("Add to the story", "lands on the roof", expect="now in the story")


async def sample_round(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await gm.run("recap")
    stage.dice.load(7, 9, 1, 2, 5)
    await ann.run(
        "roll ability",
        ability="Scattered Showers",
        quality="Ranged Combat",
        target="Cuckoos x2",
        bonuses="Leg up",
        say="Today's outlook: lightning, heavy at times.",
    )
    await ann.press("Cuckoos")
    stage.dice.load(3, 5, 2)
    await gm.run("roll attack", as_="Cuckoos", target="all heroes", next_="Grandfather")
    stage.dice.load(9)
    await gm.run("roll attack", as_="Grandfather", target="Bollard", say="No standing!", next_="Mr Pell")
    await gm.run("turn next", to="Bollard")
    stage.dice.load(8, 5, 2)
    await bo.run(
        "roll overcome",
        power="Strength",
        quality="Alertness",
        principle="Safe Passage",
        target="Mr Pell Is Dangling",
        say="Hold my hand, Mr Pell. We cross together.",
    )
