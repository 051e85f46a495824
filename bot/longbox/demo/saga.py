"""The SAGA demo: a hero by point buy, private hands, a trump, and Doom that comes back to bite."""

from longbox.demo.stage import Stage
from longbox_rules.saga.cards import DECKS

SUGGESTIONS = [
    "As Ann: /saga act, then answer the menus",
    "As Bo: /saga hand",
    "As anyone: /saga aura, /saga deck or /help",
]

_KESTREL = ("2 of Strength", "7 of Doom", "6 of Agility", "4 of Willpower")
_RELAY = ("5 of Intellect", "8 of Agility", "3 of Strength")
_NARRATOR = ("3 of Willpower",)
_LATER = ("9 of Strength", "3 of Agility", "6 of Strength", "4 of Intellect")


def faces_for(drawn: tuple[str, ...], skip: int = 0) -> list[int]:
    """The faces that draw these cards in turn from a full deck, less the first few."""
    pile, faces = [str(card) for card in DECKS["Marvel"]], []
    for card in drawn:
        faces.append(pile.index(card) + 1)
        pile.remove(card)
    return faces[skip:]


async def opening(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    create = "saga character create"
    await ann.run(create)
    await ann.choose("Edge 2", "9", "10", "5", "6", "A power")
    await ann.write({"Name": "Wings"})
    await ann.choose("14", "Agility", "A stunt")
    await ann.write({"Name": "Power dive"})
    await ann.press("That is all")
    await ann.write({"Name": "Kestrel"})
    stage.dice.load(*faces_for(_KESTREL + _RELAY + _NARRATOR))
    await ann.press("Join the team")
    await bo.run(create, name="Relay", abilities="4 6 10 7", powers="Static 11 Intellect")
    await gm.run(create, name="Dredge", npc=True, abilities="9 6 3 3", health=25)
    await gm.run("saga scene start", name="Pier Four", say="Something hauls itself out of the harbour.")
    await gm.run("saga narrator exchange")


async def sample_round(stage: Stage) -> None:
    gm, ann, bo = stage.gm, stage.ann, stage.bo
    dealt = _KESTREL + _RELAY + _NARRATOR
    stage.dice.load(*faces_for(dealt + _LATER, len(dealt)))
    await ann.run("saga attack", target="Dredge", cards="2 of Strength, 7 of Doom", say="Off my pier.")
    await bo.run("saga act")
    await bo.choose("Attack", "Dredge", "Static", "That is all", "Play it")
    stage.dice.load(*faces_for(dealt + _LATER, len(dealt) + 2))
    await bo.press("5 of Intellect")
    await gm.press("Doom +7")
