"""The start of an ability's use: its costs, its pool, and the record from which its effects are played."""

from longbox_rules.core.names import fold, lookup
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities import occasion, reading_of
from longbox_rules.sentinel.character import Character, Ref
from longbox_rules.sentinel.mods import declare
from longbox_rules.sentinel.pool import UNTRAINED
from longbox_rules.sentinel.reader import Reading
from longbox_rules.sentinel.reader.effects import Act
from longbox_rules.sentinel.record import Action, Moment, Use
from longbox_rules.sentinel.rolling import roll_action
from longbox_rules.sentinel.sheet import BASIC_ACTIONS, Ability
from longbox_rules.sentinel.state import SentinelPlay, SentinelState
from longbox_rules.sentinel.traits import Sort, Trait, pool_of, sheet_dice

SORTS: tuple[Sort, ...] = ("powers", "qualities")


def required_trait(character: Character, moment: Moment, reading: Reading) -> tuple[Sort, str] | None:
    """The trait that the text names, if the sheet has it."""
    for sort in SORTS:
        for name in sheet_dice(character, moment, sort):
            if fold(name) == fold(reading.trait):
                return sort, name
    return None


def open_sorts(character: Character, moment: Moment, reading: Reading) -> list[Sort]:
    """Which of a power and a quality the roller still has to choose."""
    required = required_trait(character, moment, reading)
    return [sort for sort in SORTS if reading.rolls_pool and not (required and required[0] == sort)]


def ability_pool(
    state: SentinelState,
    body: Ref,
    channel: int,
    moment: Moment,
    reading: Reading,
    power: str | None,
    quality: str | None,
) -> list[Trait]:
    """The trait that the text names takes its own place in the pool."""
    character = state.characters[body.character]
    if not reading.rolls_pool:
        return []
    typed: dict[Sort, str | None] = {"powers": power, "qualities": quality}
    if required := required_trait(character, moment, reading):
        sort, name = required
        other = lookup(typed[sort] or "", sheet_dice(character, moment, sort))
        if typed[sort] and other != name:
            raise Refusal(
                f"That ability uses {name}. Leave {other or typed[sort]} out, or choose another action."
            )
        typed[sort] = name
    pool = pool_of(state, body, channel, moment, typed["powers"], typed["qualities"])
    if (
        reading.trait
        and not (required or power or reading.trait.startswith("["))
        and pool[0].name == "No power"
    ):
        pool[0] = Trait(f"{reading.trait} (not on the sheet)", UNTRAINED)
    return pool


def new_use(
    character: Character, body: Ref, moment: Moment, ability: Ability, bonuses: str | None = None
) -> Use:
    reading = reading_of(character.sheet, ability)
    kinds = {effect.action for effect in reading.effects if isinstance(effect, Act)}
    declared = declare(moment.mods, bonuses, {*kinds, *BASIC_ACTIONS} if "basic" in kinds else kinds)
    return Use(
        ability=ability.model_copy(),
        body=body,
        moment=moment,
        mods=[each.mod for each in declared],
        moved={each.mod.id: each.on for each in declared if each.on},
    )


def begin(play: SentinelPlay, use: Use, pool: list[Trait]) -> Action:
    """Roll the pool, if there is one. `performance.go_on` plays the effects."""
    state, actor = play.state, play.state.characters[use.body.character]
    reading = reading_of(actor.sheet, use.ability)
    if reading.limit:
        actor.spent[use.ability.name] = occasion(state, play.channel, reading)
    earlier = state.latest_action(actor.id, play.channel)
    for step in earlier.steps if earlier else ():
        use.fought_before += [mark.target for mark in step.marks if step.kind in ("attack", "hinder")]
    action = roll_action(play, actor, use.ability.name, pool, is_pool=len(pool) == 3)
    action.use, action.is_reaction = use, use.ability.type != "A"
    return action
