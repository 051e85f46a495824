"""Collections: each can be called on once an issue (p. 32). See also `changing_a_die`."""

from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import own_hero
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import Move, SentinelPlay, SentinelState


def unused_collections(state: SentinelState, hero: Character) -> list[str]:
    """An issue may set how many uses everyone has, whatever their own collections (p. 32)."""
    own = [name for name in hero.sheet.collections if name not in hero.collections_used]
    if state.collection_limit is None or hero.kind != "hero":
        return own
    left = max(state.collection_limit - len(hero.collections_used), 0)
    return (own + ["an earlier adventure"] * left)[:left]


def call_on_collection(play: SentinelPlay, hero: Character, typed: str | None = None) -> None:
    unused = unused_collections(play.state, hero)
    if not unused:
        if hero.collections_used:
            raise Refusal(f"{hero.name} has used every collection this issue. They come back with the next.")
        raise Refusal(f"{hero.name} has no collections yet. Add one with /hero edit, or /issue collect.")
    name = find(typed, unused, "unused collection") if typed else unused[0]
    hero.collections_used.append(name)
    play.aside(f"See {name}! Collections left this issue: {len(unused) - 1}.")


class EstablishFact(Move):
    """A collection makes one thing true of the scene."""

    fact: str
    hero: str | None = None
    collection: str | None = None

    def run(self, play: SentinelPlay) -> None:
        hero = own_hero(play, self.hero)
        announce(play, hero, f"{hero.name} establishes a fact", self.fact)
        call_on_collection(play, hero, self.collection)
