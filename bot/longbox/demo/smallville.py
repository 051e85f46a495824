"""The Smallville demo: three Rookies go through Pathways, and one Contest follows."""

from longbox.demo.stage import Person, Stage

SUGGESTIONS = [
    "As Ann: /smallville roll",
    "As anyone: /smallville map",
    "As the GM: /smallville test who:Theo threat:Injured",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo, cy = stage.people
    await gm.run("smallville pathways")
    await gm.press("Start: Rookies")
    await _join(ann, "Mara")
    with stage.briefly("Bo and Cy join in the same way"):
        await _join(bo, "Theo")
        await _join(cy, "Pia")
    await gm.press("Everyone is in")
    await _origins(stage)
    with stage.briefly("Each takes Youth, and adds a place to the map"):
        await _youth(stage, ann, "Geek", "The Courier", "works at")
        await _youth(stage, bo, "Outsider", "The reservoir", "fishes at")
        await _youth(stage, cy, "Paragon", "Town hall", "grew up in")
    for name in "Focus", "Road", "Life-Changing Event":
        with stage.briefly(f"For {name}, each presses [Choose the rest for me]"):
            for seed, player in enumerate((cy, ann, bo), len(name)):
                stage.dice.load(seed)
                await player.run("smallville pathways")
                await player.choose("Choose the rest", "Finish the stage")
    with stage.briefly("Each steps up three Values, and writes their statements"):
        await _finish(
            ann, "Justice", "Somebody has to answer for it", {"Theo": "He can't keep a secret from me"}
        )
        await _finish(bo, "Love", "Nobody gets left behind", {"Mara": "She never knows when to stop"})
        await _finish(cy, "Duty", "Finish the shift", {"Mara": "I'd follow her anywhere, once"})
    await gm.run("smallville episode start", name="Low Water")
    await gm.run(
        "smallville scene start", name="The Records Office", say="The reservoir fell ten feet overnight."
    )


async def _join(player: Person, name: str) -> None:
    await player.press("Join")
    await player.write({"Name": name})
    await player.press("Join Pathways")


async def _origins(stage: Stage) -> None:
    _, ann, bo, cy = stage.people
    await ann.choose("Take the turn: Mara", "Ordinary")
    await ann.write({"Name": "Orla Finch", "Your arrow": "interned for", "An arrow back": "underrates"})
    await ann.choose("Truth", "Truth", "Investigator", "Theo", "Investigator", "Finish the stage")
    with stage.briefly("Bo and Cy take their Origins"):
        stage.dice.load(1)  # a builder's seed, which fixes what it chooses by chance
        await bo.choose("Take the turn: Theo", "Gifted")
        await bo.write({"Name": "Gran", "Your arrow": "raised by"})
        await bo.choose("Glory", "Truth", "New Ability", "Technopathy", "Choose the rest", "Finish the stage")
        await cy.choose("Take the turn: Pia", "Rich")
        await cy.write({"Name": "The chauffeur", "Your arrow": "confides in"})
        await cy.choose("Duty", "Duty", "Wealthy", "Wealthy", "Finish the stage")


async def _youth(stage: Stage, player: Person, box: str, place: str, label: str) -> None:
    stage.dice.load(len(place))
    await player.run("smallville pathways")
    await player.press(box)
    await player.write({"Name": place, "Your arrow": label})
    await player.choose("Choose the rest", "Finish the stage")


async def _finish(player: Person, value: str, belief: str, bonds: dict[str, str]) -> None:
    await player.run("smallville pathways")
    await player.choose("Justice", "Love", "Power")
    await player.write({value: belief})
    await player.press("Skip")
    await player.write(bonds)
    await player.choose("Choose the rest", "Finish the stage")


async def sample_round(stage: Stage) -> None:
    _, ann, bo, cy = stage.people
    with stage.briefly("Cy types /smallville roll, and chooses to Aid Mara"):
        await cy.run("smallville roll")
        await cy.choose("Aid someone", "Mara", "Duty", "Mara", "No Asset", "That is all")
        stage.dice.load(3, 2)
        await cy.press("Roll")
    await ann.run("smallville roll")
    await ann.choose("Start a Contest", "Theo")
    await ann.write({"Demand": "Tell me where you were last night"})
    await ann.choose("Truth", "Theo", "Investigator", "That is all")
    stage.dice.load(4, 3, 2)
    await ann.press("Roll")
    await bo.choose("Choose traits", "Love", "Mara", "No Asset", "That is all")
    stage.dice.load(3, 3)
    await bo.choose("Roll", "Stay at")
    await ann.press("Angry")
