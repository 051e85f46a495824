"""The FASERIP demo: a hero from menus, and a brawl in turns on the classic chart."""

from longbox.demo.stage import Stage

SUGGESTIONS = [
    "As Ann: press “Take the turn”, or type /faserip roll",
    "As anyone: /faserip fudge contest rank:Great against:Decent",
    "As anyone: /faserip ladder, /undo or /help",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    create = "faserip character create"
    await gm.run("faserip setup", edition="classic")
    await ann.run(create)
    await ann.choose("Excellent", "Good")
    with stage.briefly("Ann picks the other five ranks"):
        await ann.choose("Incredible", "Remarkable", "Typical", "Good", "Good")
    await ann.press("That is all")
    await ann.write({"Karma": "26"})
    await ann.write({"Name": "Ballast"})
    await ann.press("Join the team")
    await bo.run(create, name="Skiff", abilities="10 30 6 20 10 20 10", powers="Water Jet 30", karma=40)
    await gm.run(create, name="Rivet", npc=True, abilities="20 10 30 40 10 6 6")
    await gm.run("faserip scene start", name="Dry Dock Nine", say="Rivet is stealing a ship, plate by plate.")
    await gm.run("faserip area map", areas="Dock > Gangway > Deck")
    await gm.run("faserip fight start", first="Ballast")


async def sample_round(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    await ann.choose("Take the turn", "Attack", "Rivet", "Fighting", "Blunt", "Strength", "Narration")
    await ann.write({"Your narration": "Put it back."})
    await ann.press("That is all")
    stage.dice.load(78, 35)
    await ann.press("Play it")
    stage.dice.load(62)
    await bo.run("faserip roll", rank="Water Jet", shift=1, attack="Force", target="Rivet", damage=30)
    stage.dice.load(22)
    await gm.run("faserip roll", rank="Fighting", attack="Edged", target="Skiff", damage=30, as_="Rivet")
    await gm.run("faserip karma", amount=10, reason="Saved the night shift", as_="Ballast")
