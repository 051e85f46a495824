"""The Fifth Age's spells, and the styles of magic that pay for them. The table works out a spell's cost."""

from longbox_rules.core.english import counted
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who
from longbox_rules.saga.actions import AVERAGE, Attempt, opposition
from longbox_rules.saga.cards import DRAGONS, Card, named, worth
from longbox_rules.saga.combat import Hit
from longbox_rules.saga.deck import DISCARDS, played_on
from longbox_rules.saga.hands import chosen_cards, draw, flip
from longbox_rules.saga.sheet import HIGHEST_NUMBER
from longbox_rules.saga.state import AVERAGE_SPELLS, Art, Character, MagicStyle, Move, SagaPlay, SagaState
from longbox_rules.saga.wounds import gauge

CAST_WITH: dict[Art, str] = {"sorcery": "Reason", "mysticism": "Spirit"}
# A hero's ability that resists each art, and an NPC's.
RESISTED_WITH: dict[Art, tuple[str, str]] = {
    "sorcery": ("Perception", "Intellect"),
    "mysticism": ("Presence", "Essence"),
}
_ALIGNED = {
    "Swords": ("Pyromancy", "Channeling"),
    "Helms": ("Cryomancy", "Healing"),
    "Arrows": ("Aeromancy", "Alteration"),
    "Shields": ("Geomancy", "Animism"),
    "Orbs": ("Enchantment", "Meditation"),
    "Moons": ("Divination", "Sensitivity"),
    "Hearts": ("Spectramancy", "Spiritualism"),
    "Crowns": ("Hydromancy", "Mentalism"),
}
# The art and suit of each school or sphere. An art's own name stands for any other.
SCHOOLS: dict[str, tuple[Art, str | None]] = {
    school: (art, suit)
    for place, art in enumerate(CAST_WITH)
    for school, suit in [(art.capitalize(), None), *((pair[place], suit) for suit, pair in _ALIGNED.items())]
}
CATASTROPHES = {
    32: "A major disaster",
    28: "A minor disaster",
    24: "A major injury",
    20: "A minor injury",
    16: "A major setback",
    12: "A minor setback",
    8: "A major mishap",
    4: "A minor mishap",
}
PAID_IN_POINTS: tuple[MagicStyle, ...] = ("spell points", "life")
LIFE_POINTS = 2  # for each point of a card's value


def style_of(state: SagaState, art: Art) -> MagicStyle:
    return state.magic.get(art, "spell points")


def _require_fifth_age(play: SagaPlay) -> None:
    if play.state.is_marvel:
        raise Refusal(
            "Spells belong to the Fifth Age. With the Marvel deck, magic is a power: use /saga act."
        )


def _add_points(play: SagaPlay, character: Character, amount: int) -> None:
    left = character.spell_points + amount
    if left < 0:
        raise Refusal(
            f"That takes {-amount} spell points, and {character.name} has {character.spell_points}. "
            "/saga magic points changes that."
        )
    character.spell_points_left = require_range("Spell points", left, 0, HIGHEST_NUMBER)
    deed = f"{character.name} {'gains' if amount > 0 else 'spends'} {counted(abs(amount), 'spell point')}"
    play.fact(f"{deed}." if character.hidden else f"{deed}, and has {left}.", character.id)


class Cast(Attempt):
    school: str
    cost: int
    target: str | None = None
    against: str | None = None
    damage: int | None = None
    extra: int | None = None  # points put toward the target's resistance
    free: int = 0  # points from a place of power, a component or the like

    def run(self, play: SagaPlay) -> None:
        _require_fifth_age(play)
        state, hero = play.state, play.state.own_hero(play, self.actor)
        school = find(self.school, SCHOOLS, "school or sphere")
        art, suit = SCHOOLS[school]
        style, trait = style_of(state, art), CAST_WITH[art]
        require_range("The cost", self.cost, 1, HIGHEST_NUMBER)
        for what, number in (("Damage", self.damage), ("Extra", self.extra), ("Free", self.free)):
            require_range(what, number or 0, 0, HIGHEST_NUMBER)
        opposed, foe = opposition(play, self.target, self.against, RESISTED_WITH[art])
        is_average = style == "memorized" or AVERAGE_SPELLS in state.switches
        resisting = opposed if style == "gathering" or not is_average else None
        resistance = resisting[1] if resisting else 0
        if self.extra and not resisting and style != "memorized":
            play.confirm("No resistance has to be paid for, so the extra points buy nothing.", "Spend them")
        if foe and self.damage and foe.health == 0:
            play.confirm(f"{foe.name} is already down, so the damage would do nothing.", "Cast it anyway")
        extra = resistance if self.extra is None else self.extra
        points = max(self.cost + extra - self.free, 0)
        title = f"{hero.name}: {school}" + (f" → {foe.name}" if foe else "")
        self.announce(play, hero, title, foe)
        if style == "gathering" and not _gather(play, hero, hero.score(trait), suit, points):
            return
        if style == "catastrophe":
            _risk_catastrophe(play, hero, hero.score(trait), points)
        if paid := points * (style in PAID_IN_POINTS):
            _add_points(play, hero, -paid)
        if extra < resistance:
            play.fact("Too few points went to the target's resistance.", lead="The spell fails.", tone="bad")
            return
        hit = Hit(target=foe.id, damage=self.damage) if foe and self.damage else None
        if self.damage and not foe:
            play.fact(
                f"It deals {self.damage} damage on a success. No sheet is named, so the table applies it."
            )
        difficulty = AVERAGE if is_average else self.cost
        self.declare(play, hero, title, trait, difficulty, opposed, hit, foe=foe).paid = paid


def _gather(play: SagaPlay, hero: Character, most: int, suit: str | None, needed: int) -> bool:
    """Draw until there are points enough. The school's suit counts in full, and any other card as 1."""
    values = sorted((card.value if card.suit == suit else 1 for card in play.state.deck.cards), reverse=True)
    if needed > (best := sum(values[:most])):
        play.confirm(f"The best {counted(most, 'card')} would gather only {best} points.", "Try anyway")
    cards: list[Card] = []
    points, misfires = 0, False
    while points < needed and len(cards) < most and not misfires:
        cards.append(card := draw(play, played_on(0)))
        points += card.value if card.suit == suit else 1
        misfires = (card.suit, card.value) == (DRAGONS, 10)
    play.state.deck.move(cards, DISCARDS)
    if cards:
        time = counted(len(cards) - 1, "minute") if cards[1:] else "no time"
        play.fact(f"{hero.name} gathers {points} of {counted(needed, 'spell point')}, in {time}.")
        play.aside(f"The {named(cards)}.")
    if misfires:
        play.fact("The Narrator says how.", lead="The spell misfires.", tone="bad")
    elif points < needed:
        play.fact("It does no harm.", lead="The power fades.", tone="bad")
    return points >= needed and not misfires


def _risk_catastrophe(play: SagaPlay, hero: Character, score: int, points: int) -> None:
    hero.catastrophe += points
    play.fact(f"{hero.name}'s catastrophe pool is {hero.catastrophe}, of a safe {score**2}.")
    if (excess := hero.catastrophe - score**2) <= 0:
        return
    cards = flip(play, [DRAGONS], played_on(0))
    play.state.deck.move(cards, DISCARDS)
    total = excess + worth(cards)
    sum_shown = f"{excess} over, and the {named(cards)}: {total}."
    if effect := next((each for least, each in CATASTROPHES.items() if total >= least), None):
        play.fact(f"{sum_shown} The Narrator says what it is.", lead=f"{effect}.", tone="bad")
    else:
        play.fact(f"{sum_shown} Nothing comes of it.")


class GivePoints(Move):
    """A source's own spell points or, with life magic, a hero's cards."""

    to: str
    amount: int | None = None
    cards: str | None = None
    actor: Who = None
    say: str | None = None

    def run(self, play: SagaPlay) -> None:
        _require_fifth_age(play)
        giver, magician = play.state.controlled(play, self.actor), play.state.someone(self.to)
        if (self.amount is None) == (self.cards is None):
            raise Refusal("Give an amount of your own spell points or, with life magic, cards. Not both.")
        if giver is magician and not self.cards:
            raise Refusal(f"Those points are {giver.name}'s already. Name someone else.")
        if not any(style_of(play.state, art) in PAID_IN_POINTS for art in CAST_WITH):
            play.confirm("With this table's style of magic, no spell is paid for with those.", "Give them")
        play.narrate(self.say, giver.name)
        play.title(f"{giver.name} gives power to {magician.name}", giver.id, magician.id)
        if self.cards:
            amount = LIFE_POINTS * worth(_give_life(play, giver, self.cards))
        else:
            amount = require_range("The amount", self.amount or 0, 1, HIGHEST_NUMBER)
            _add_points(play, giver, -amount)
        _add_points(play, magician, amount)


def _give_life(play: SagaPlay, giver: Character, typed: str) -> list[Card]:
    if "life" not in play.state.magic.values():
        raise Refusal("Cards are given only with life magic. The Narrator chooses it with /saga magic style.")
    cards = chosen_cards(play, play.state.own_hero(play, giver.id), typed)
    if len(cards) == giver.hand_size:
        play.confirm(f"With no cards, {giver.name} falls into a coma and is dying.", "Give them all")
    play.state.deck.move(cards, DISCARDS)
    giver.lost += len(cards)
    dying = ", and dying" * (not giver.hand_size)
    play.fact(f"{giver.name} gives up the {named(cards)}: {gauge(giver)}{dying}.", giver.id, tone="bad")
    return cards


class SetPoints(Move):
    """With neither number, spell points are back to the sheet's."""

    points: int | None = None
    catastrophe: int | None = None
    actor: Who = None

    def run(self, play: SagaPlay) -> None:
        _require_fifth_age(play)
        character = play.state.controlled(play, self.actor)
        if self.catastrophe is not None:
            character.catastrophe = require_range("The catastrophe pool", self.catastrophe, 0, HIGHEST_NUMBER)
        if self.points is not None:
            character.spell_points_left = require_range("Spell points", self.points, 0, HIGHEST_NUMBER)
        elif self.catastrophe is None:
            if character.spell_points >= character.sheet.spell_points:
                raise Refusal(f"{character.name} has no spell points to regain. Give the number to set.")
            character.spell_points_left = None
        play.audience = character.audience
        play.fact(f"{character.name}: {play.state.status(character)}.", character.id)


class SetStyle(Move):
    style: MagicStyle
    art: Art | None = None

    def run(self, play: SagaPlay) -> None:
        play.require_gm("choose a style of magic")
        _require_fifth_age(play)
        play.state.magic |= dict.fromkeys([self.art] if self.art else CAST_WITH, self.style)
        play.title("How spells are paid for")
        for art in CAST_WITH:
            play.fact(style_of(play.state, art), lead=f"{art.capitalize()}:")
