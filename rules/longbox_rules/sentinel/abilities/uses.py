"""The start of an ability's use: its costs, its pool, and the record from which its effects are played."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold, lookup, nearest
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import occasion, reading_of
from longbox_rules.sentinel.abilities.missing_traits import parts_of
from longbox_rules.sentinel.actions.mods import declare
from longbox_rules.sentinel.dice.pool import UNTRAINED
from longbox_rules.sentinel.dice.powers_and_qualities import Sort, Trait, pool_of, sheet_dice
from longbox_rules.sentinel.dice.rolling import roll_action
from longbox_rules.sentinel.effects.node import stored
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.record import Action, Moment, Use
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.reader import Reading

SORTS: tuple[Sort, ...] = ("powers", "qualities")


def _named_traits(character: Character, moment: Moment, reading: Reading) -> dict[str, Sort]:
    """The sheet's traits that the text names: one, or several with `and` or `or` between."""
    own = {
        fold(name): (name, sort) for sort in reversed(SORTS) for name in sheet_dice(character, moment, sort)
    }
    whole = fold(reading.trait)
    parts = [whole] if whole in own else parts_of(whole)
    return dict(own[part] for part in parts) if all(part in own for part in parts) else {}


def _is_a_choice(named: dict[str, Sort], reading: Reading) -> bool:
    return len(named) > 1 and (" and " not in reading.trait or len(set(named.values())) < len(named))


def open_sorts(character: Character, moment: Moment, reading: Reading) -> list[Sort]:
    """Which of a power and a quality the roller still has to choose."""
    named = _named_traits(character, moment, reading)
    fixed = () if _is_a_choice(named, reading) else named.values()
    return [sort for sort in SORTS if reading.rolls_pool and sort not in fixed]


def ability_pool(
    state: SentinelState,
    body: Ref,
    channel: int,
    moment: Moment,
    reading: Reading,
    power: str | None,
    quality: str | None,
) -> list[Trait]:
    """A trait that the text names takes its own place in the pool."""
    character = state.characters[body.character]
    if not reading.rolls_pool:
        return []
    typed: dict[Sort, str | None] = {"powers": power, "qualities": quality}
    given = {sort: lookup(typed[sort] or "", sheet_dice(character, moment, sort)) for sort in SORTS}
    named = _named_traits(character, moment, reading)
    if _is_a_choice(named, reading):
        if not any(given[sort] == name for name, sort in named.items()):
            raise Refusal(f"That ability uses {listed(named, 'or')}. Name one of them.")
    else:
        for name, sort in named.items():
            if typed[sort] and given[sort] != name:
                raise Refusal(f"That ability uses {name}. Leave {given[sort] or typed[sort]} out.")
            typed[sort] = name
    pool = pool_of(state, body, channel, moment, typed["powers"], typed["qualities"])
    if reading.trait and not (named or reading.trait.startswith("[")) and pool[0].name == "No power":
        if near := nearest(
            reading.trait, [name for sort in SORTS for name in sheet_dice(character, moment, sort)]
        ):
            raise Refusal(f"That ability's text says {reading.trait}. If it means {near}, correct the sheet.")
        pool[0] = Trait(f"{reading.trait} (not on the sheet)", UNTRAINED)
    return pool


def new_use(
    character: Character, body: Ref, moment: Moment, ability: Ability, bonuses: str | None = None
) -> Use:
    reading = reading_of(character.sheet, ability)
    kinds = {act.action for act in reading.acts}
    declared = declare(moment.mods, bonuses, {*kinds, *BASIC_ACTIONS} if "basic" in kinds else kinds)
    return Use(
        ability=ability.model_copy(),
        body=body,
        moment=moment,
        remaining=[stored(each) for each in reading.effects if each not in reading.adjustments],
        has_basic_actions=bool(kinds & {*BASIC_ACTIONS, "basic"}),
        mods=[each.mod for each in declared],
        moved={each.mod.id: each.on for each in declared if each.on},
    )


def begin(play: SentinelPlay, use: Use, pool: list[Trait]) -> Action:
    """Roll the pool, if there is one. `playing.play_remaining_effects` plays the effects."""
    state, actor = play.state, play.state.characters[use.body.character]
    reading = reading_of(actor.sheet, use.ability)
    if reading.limit:
        actor.spent[use.ability.name] = occasion(state, play.channel, reading)
    if reading.colour and use.ability.type == "A" and not actor.hidden:
        play.aside(" ".join(reading.colour))
    earlier = state.latest_action(actor.id, play.channel)
    for step in earlier.steps if earlier else ():
        use.fought_before += [mark.target for mark in step.marks if step.kind in ("attack", "hinder")]
    kinds = [act.action for act in reading.acts]
    action = roll_action(play, actor, use.ability.name, pool, is_pool=len(pool) == 3, kinds=kinds)
    action.use, action.is_reaction = use, use.ability.type != "A"
    return action
