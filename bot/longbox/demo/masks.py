"""The Masks demo: two young heroes, one villain, and a roll that teamwork saves."""

from longbox.demo.stage import Stage

SUGGESTIONS = [
    "As Ann: /masks move, then answer the menus",
    "As Bo: press “Gantry helps” on Ann's roll",
    "As anyone: /masks scene show, /undo or /help",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await ann.run("masks character create")
    await ann.choose("+1", "+2", "+0", "-1", "+1", "Add a move")
    await ann.write(
        {"Name": "Between the frames", "On 10+": "You are there, unseen.", "On 7-9": "You are there."}
    )
    await ann.choose("Freak", "That is all")
    await ann.write({"Name": "Flicker", "Playbook": "Runaway"})
    await ann.press("Join the team")
    await bo.run("masks character create", name="Gantry", labels="0 -1 2 1 1")
    await gm.run("masks character create", name="Tollman", conditions="Afraid, Angry, Insecure")
    await gm.run("masks session begin")
    await gm.run("masks scene start", name="The Toll Bridge", say="Nobody crosses until the city pays.")
    await gm.run("masks clock add", name="The bridge gives way", segments=4)
    await bo.run("masks team battle", purpose=True)


async def sample_round(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    stage.dice.load(2, 3)
    await ann.run("masks roll", move="Directly engage a threat", target="Tollman", say="Keep the change!")
    await bo.press("Gantry helps")
    await ann.press("Avoid harm")
    await gm.run("masks condition mark", condition="Angry", as_="Tollman")
    await gm.run("masks clock tick", name="The bridge gives way")
    await bo.run("masks move")
    await bo.choose("Defend", "Flicker", "That is all")
    stage.dice.load(4, 5)
    await bo.press("Roll")
    await bo.press("Gain Influence")
