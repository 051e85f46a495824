"""The FASERIP demo: a brawl on the classic chart."""

from longbox.demo.stage import Stage

SUGGESTIONS = [
    "As Ann: /faserip roll rank:Fighting attack:Blunt target:Rivet damage:40",
    "As anyone: /faserip fudge contest rank:Great against:Decent",
    "As anyone: /faserip ladder, /undo or /help",
]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    create = "faserip character create"
    await gm.run("faserip setup", edition="classic")
    await ann.run(create, name="Ballast", abilities="20 10 40 30 6 10 10", karma=26)
    await bo.run(create, name="Skiff", abilities="10 30 6 20 10 20 10", powers="Water Jet 30", karma=40)
    await gm.run(create, name="Rivet", npc=True, abilities="20 10 30 40 10 6 6")
    await gm.run("faserip scene start", name="Dry Dock Nine", say="Rivet is stealing a ship, plate by plate.")


async def sample_round(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    stage.dice.load(78, 35)
    await ann.run(
        "faserip roll", rank="Fighting", attack="Blunt", target="Rivet", damage=40, say="Put it back."
    )
    stage.dice.load(62)
    await bo.run("faserip roll", rank="Water Jet", shift=1, attack="Force", target="Rivet", damage=30)
    stage.dice.load(22)
    await gm.run("faserip roll", rank="Fighting", attack="Edged", target="Skiff", damage=30, as_="Rivet")
    await gm.run("faserip karma", amount=10, reason="Saved the night shift", as_="Ballast")
