"""What /smallville's options offer. Each function sees only the typist's view of the campaign."""

from collections.abc import Callable, Iterable

import discord

from longbox_cogs.games.roster import cast_names, named_in, playable_names, sheet_names
from longbox_cogs.interactions.autocomplete import Suggester, suggesting, suggesting_from
from longbox_cogs.interactions.services import channel_of
from longbox_rules.core.names import DETAIL
from longbox_rules.smallville.characters.text import trigger_line
from longbox_rules.smallville.conflicts.tests import EVERYONE
from longbox_rules.smallville.dice.benefits import die_label, rerollable
from longbox_rules.smallville.dice.pool import Hand
from longbox_rules.smallville.dice.ready import borrowable, unlocked
from longbox_rules.smallville.game import Smallville
from longbox_rules.smallville.sheets.ratings import LADDER
from longbox_rules.smallville.sheets.sheet import STRESSES, Drive, Trait


def _hand(state: Smallville, interaction: discord.Interaction) -> Hand | None:
    channel = channel_of(interaction)
    actor = named_in(state, interaction, "as") or state.usual_actor(interaction.user.id, channel)
    if actor is None:
        return None
    other = named_in(state, interaction, "target") or named_in(state, interaction, "who")
    return Hand(state, actor, channel, other or state.opponent_of(actor, channel))


def _from_hand(labels: Callable[[Hand], Iterable[str]], *, several: bool = False) -> Suggester:
    def offered(state: Smallville, interaction: discord.Interaction) -> Iterable[str]:
        hand = _hand(state, interaction)
        return labels(hand) if hand else []

    return suggesting(Smallville, offered, several=several)


def _traits(pick: Callable[[Hand], Iterable[Trait]], *, several: bool = False) -> Suggester:
    def label(hand: Hand, trait: Trait) -> str:
        statement = trait.statement if isinstance(trait, Drive) else ""
        return f"{trait.name}{DETAIL}d{hand.character.rating(trait)} {statement}".strip()

    return _from_hand(lambda hand: (label(hand, each) for each in pick(hand)), several=several)


def _their_stress(state: Smallville, interaction: discord.Interaction) -> Iterable[str]:
    hand = _hand(state, interaction)
    other = hand.opponent if hand else named_in(state, interaction, "who")
    return [f"{kind}{DETAIL}d{size}" for kind, size in other.stresses] if other else []


def _trigger_labels(hand: Hand) -> Iterable[str]:
    lead = hand.character.is_lead
    return (
        f"{each.name}{DETAIL}{trigger_line(each.asset, each.trigger, lead=lead)}"
        for each in unlocked(hand.character)
    )


def _borrowable_labels(hand: Hand) -> Iterable[str]:
    heritages = (each for each in unlocked(hand.character) if each.trigger.benefit == "borrow")
    effects = (each for ready in heritages for each in borrowable(hand.character, ready))
    return dict.fromkeys(f"{each.name}{DETAIL}{each.trigger.text}" for each in effects)


def _trigger_objects(hand: Hand) -> Iterable[str]:
    dice = map(die_label, rerollable(hand.character, hand.channel))
    return dict.fromkeys([*dice, *(kind for kind, _ in hand.character.stresses)])


def _buyable(state: Smallville, interaction: discord.Interaction) -> Iterable[str]:
    if interaction.namespace.kind == "relationship":
        return cast_names(state, interaction)
    return dict.fromkeys(each.name for lead in state.leads for each in lead.sheet.resources)


anyone = suggesting(Smallville, cast_names)
several_people = suggesting(Smallville, cast_names, several=True)
sheets = suggesting(Smallville, sheet_names)
playable = suggesting(Smallville, playable_names)
leads = suggesting(Smallville, lambda state, _: (each.name for each in state.leads))
takers = suggesting(
    Smallville, lambda state, _: [*(each.name for each in state.cast), EVERYONE], several=True
)
their_stress = suggesting(Smallville, _their_stress)
buyable = suggesting(Smallville, _buyable)
opposing_extras = suggesting(
    Smallville, lambda state, _: (r.name for each in state.cast if not each.is_lead for r in each.resources)
)
trouble_details = suggesting(
    Smallville,
    lambda state, interaction: (each.name for each in state.trouble_details.get(channel_of(interaction), [])),
    several=True,
)
trouble_dice = suggesting(Smallville, lambda state, _: dict.fromkeys(f"d{size}" for size in state.trouble))
ratings = suggesting_from(*(f"d{size}" for size in LADDER))
stress_kinds = suggesting(Smallville, lambda *_: STRESSES, several=True)

several_values = _traits(lambda hand: hand.character.sheet.values, several=True)
drives = _traits(lambda hand: hand.character.sheet.drives)
assets = _traits(lambda hand: hand.character.sheet.assets)
traits = _traits(lambda hand: hand.character.traits)
several_traits = _traits(lambda hand: hand.character.traits, several=True)
pool_traits = _traits(lambda hand: hand.everything, several=True)
lowered = _traits(lambda hand: (d for d in hand.character.sheet.drives if d.name in hand.character.lowered))
advances = _traits(lambda hand: hand.character.sheet.growable)
values = _traits(lambda hand: hand.character.sheet.values)
relationships = _traits(lambda hand: hand.character.sheet.relationships)
details = _traits(lambda hand: hand.details)
pool_trait = _traits(lambda hand: hand.everything)
resources = _traits(lambda hand: hand.character.resources, several=True)
triggers = _from_hand(_trigger_labels)
borrowable_effects = _from_hand(_borrowable_labels)
trigger_objects = _from_hand(_trigger_objects)
growth_dice = _from_hand(lambda hand: dict.fromkeys(f"d{size}" for size in hand.character.growth))
