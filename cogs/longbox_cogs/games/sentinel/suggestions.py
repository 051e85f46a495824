"""What Sentinel's name options offer. Each function sees only the typist's view of the campaign."""

from collections.abc import Callable, Iterable, Iterator

import discord

from longbox_cogs.interactions.autocomplete import Suggester, suggesting, suggesting_from
from longbox_cogs.interactions.services import channel_of
from longbox_rules.core.names import DETAIL, matches
from longbox_rules.sentinel.characters.lookup import default_actor, hero_of
from longbox_rules.sentinel.corrections.hand_edits import limited_uses, major_twists
from longbox_rules.sentinel.dice.bare_rolls import ACTIONS
from longbox_rules.sentinel.dice.changing_a_die import die_labels
from longbox_rules.sentinel.dice.powers_and_qualities import alterable
from longbox_rules.sentinel.foes.reserves import waiting_in
from longbox_rules.sentinel.foes.roster import FOE_KINDS
from longbox_rules.sentinel.heroes.collections import unused_collections
from longbox_rules.sentinel.heroes.forms_and_modes import other_forms
from longbox_rules.sentinel.menus import choices
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.damage_types import FAMILY_OF
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.model.tracker import NO_TRACKER, PRESETS
from longbox_rules.sentinel.reactions.openings import openings_for, reactions_of
from longbox_rules.sentinel.sheets.parts import PARTS, WHOLE_SHEET
from longbox_rules.sentinel.turns.order import legal_next, turn_takers
from longbox_rules.sentinel.twists.environment import environment_twists
from longbox_rules.sentinel.twists.owed import oldest_twist, twist_choices


class Typist:
    """Someone partway through a command."""

    def __init__(self, state: SentinelState, interaction: discord.Interaction) -> None:
        self.state = state
        self.user = interaction.user.id
        self.channel = channel_of(interaction)
        self.options = interaction.namespace

    def typed(self, option: str) -> str:
        return str(getattr(self.options, option) or "")

    def named_in(self, option: str) -> Character | None:
        name = self.typed(option).partition("#")[0]
        return next(iter(matches(name, self.state.cast(self.channel), lambda each: each.name)), None)

    def readable_in(self, option: str) -> Character | None:
        """A foe's abilities are not for players to browse."""
        named = self.named_in(option)
        return (
            named if named and (named.kind == "hero" or self.state.controls(self.user, named.owner)) else None
        )

    @property
    def actor(self) -> Character | None:
        return self.readable_in("as") or default_actor(self.state, self.user, self.channel)

    @property
    def hero(self) -> Character | None:
        return self.readable_in("as") or hero_of(self.state, self.user, self.channel)

    @property
    def has_gm_rights(self) -> bool:
        return self.state.controls(self.user, None)


Labels = Callable[[Typist], Iterable[str]]


def offering(labels: Labels, *, several: bool = False) -> Suggester:
    return suggesting(
        SentinelState, lambda state, interaction: labels(Typist(state, interaction)), several=several
    )


def offering_several(labels: Labels) -> Suggester:
    return offering(labels, several=True)


def _of_actor(labels: Callable[[SentinelState, Character, int], Iterable[str]]) -> Labels:
    return lambda typist: labels(typist.state, actor, typist.channel) if (actor := typist.actor) else ()


powers = offering(_of_actor(choices.powers))
qualities = offering(_of_actor(choices.qualities))
abilities = offering(_of_actor(choices.abilities))
all_abilities = offering(
    _of_actor(lambda state, actor, channel: (each.name for each in actor.sheet.abilities))
)
forms = offering(_of_actor(other_forms))
principles = offering(_of_actor(choices.principles))
bonuses = offering_several(_of_actor(choices.bonuses))
opponents = offering_several(
    lambda typist: choices.targets(typist.state, typist.actor, typist.channel, "foes")
)
friends = offering_several(
    lambda typist: choices.targets(typist.state, typist.actor, typist.channel, "friends")
)
goals = offering(lambda typist: choices.goals(typist.state, typist.actor, typist.channel))
characters = offering(lambda typist: (each.name for each in typist.state.cast(typist.channel)))
heroes = offering(lambda typist: (hero.name for hero in typist.state.heroes))
several_heroes = offering_several(lambda typist: (hero.name for hero in typist.state.team))
foes = offering(lambda typist: (each.name for each in typist.state.others_in(typist.channel)))
hidden_foes = offering_several(
    lambda typist: (each.name for each in waiting_in(typist.state, typist.channel))
)
archived_foes = offering(
    lambda typist: (f"{each.name}{DETAIL}{each.kind}" for each in typist.state.archive.values())
)
prepared_scenes = offering(lambda typist: (plan.name for plan in typist.state.prepared.values()))
challenges = offering(lambda typist: choices.challenges(typist.state.challenges_in(typist.channel)))
locations = offering(
    lambda typist: sorted({each.location for each in typist.state.cast(typist.channel)} - {""})
)
twist_owers = offering(
    lambda typist: dict.fromkeys(
        typist.state.label(Ref(each.character)) for each in typist.state.twists.values()
    )
)
environment_twist_names = offering(
    lambda typist: (
        f"{twist.name}{DETAIL}{twist.zone} {twist.severity}"
        for twist in environment_twists(typist.state, typist.channel, None)
        if typist.has_gm_rights
    )
)

effects = suggesting_from("mid", "max", "min", "max+min", "max+mid", "mid+min", "max+mid+min")
hero_parts = suggesting_from(*PARTS["hero"], WHOLE_SHEET)
actions = suggesting_from(*ACTIONS)
foe_kinds = suggesting_from(*FOE_KINDS)
saving_kinds = suggesting_from("minion", "lieutenant")
trait_changes = suggesting_from("down", "up", "down 2", "lost", "restored", "d4", "d6", "d8", "d10", "d12")
trackers = suggesting_from(
    *(f"{name}{DETAIL}{green}/{yellow}/{red}" for name, (green, yellow, red) in PRESETS.items()), NO_TRACKER
)


@offering
def actors(typist: Typist) -> Iterator[str]:
    for each in typist.state.cast(typist.channel):
        if each.bodies and (
            typist.has_gm_rights or typist.user in (each.owner, typist.state.stand_ins.get(each.owner or 0))
        ):
            yield each.name
            yield from (typist.state.label(body) for body in each.bodies if len(each.dice) > 1)


@offering
def foe_parts(typist: Typist) -> Iterable[str]:
    return [*PARTS.get(foe.kind, {}), WHOLE_SHEET] if (foe := typist.named_in("name")) else ()


@offering
def reactions(typist: Typist) -> Iterable[str]:
    actor = typist.actor
    own = openings_for(typist.state, actor) if actor else []
    now = {name for each in own for name in each.abilities}
    names = sorted(reactions_of(actor) if actor else (), key=lambda name: name not in now)
    return [f"{name}{DETAIL}open now" if name in now else name for name in names]


@offering_several
def answers(typist: Typist) -> Iterable[str]:
    actor = typist.actor
    named = matches(typist.typed("ability"), actor.sheet.abilities if actor else (), lambda each: each.name)
    return choices.answers(actor, named[0]) if actor and named else ()


@offering_several
def aims(typist: Typist) -> Iterable[str]:
    """An ability may be aimed at anyone, or at anything that can be Overcome."""
    here = (typist.state, typist.actor, typist.channel)
    return [*choices.goals(*here), *choices.targets(*here, "foes")]


@offering
def own_heroes(typist: Typist) -> Iterator[str]:
    for each in typist.state.characters.values():
        if each.kind == "hero" and (typist.has_gm_rights or each.owner in (typist.user, None)):
            yield f"{each.name}{DETAIL}retired" if each.retired else each.name


@offering
def next_up(typist: Typist) -> Iterable[str]:
    state, scene = typist.state, typist.state.scenes.get(typist.channel)
    if scene is None:
        return [each.name for each in state.cast(typist.channel) if each.kind != "extra"]
    legal, actor = legal_next(state, scene), typist.actor
    out_of_turn = actor is not None and actor.id != scene.turn
    others = {
        key: f"{name}{DETAIL}has acted" for key, name in turn_takers(state, scene).items() if key not in legal
    }
    return [*legal.values(), *(others.values() if typist.has_gm_rights or out_of_turn else ())]


@offering
def mods_of_target(typist: Typist) -> Iterable[str]:
    holder = typist.named_in("target")
    mods = typist.state.mods_in(typist.channel)
    return dict.fromkeys(mod.label for mod in mods if holder is None or mod.holder.character == holder.id)


@offering
def traits_of_target(typist: Typist) -> Iterable[str]:
    return alterable(target) if (target := typist.readable_in("target")) else ()


@offering
def limited_uses_of_target(typist: Typist) -> Iterable[str]:
    return limited_uses(target) if (target := typist.readable_in("target")) else ()


@offering
def lasting_rules_of_target(typist: Typist) -> Iterable[str]:
    target = typist.readable_in("target")
    rules = typist.state.lasting_on(target, typist.channel) if target else ()
    return [f"{rule.name}{DETAIL}{rule.text}" for rule in rules]


@offering
def damage_types(typist: Typist) -> Iterable[str]:
    return FAMILY_OF


@offering
def major_twist_names(typist: Typist) -> Iterable[str]:
    return major_twists(typist.state.environment(typist.channel)) if typist.has_gm_rights else ()


@offering_several
def standing_or_fallen(typist: Typist) -> Iterator[str]:
    yield from choices.targets(typist.state, typist.actor, typist.channel, "friends")
    for group in typist.state.others_in(typist.channel):
        members = (Ref(group.id, number) for number in group.dice)
        yield from (f"{typist.state.label(body)}{DETAIL}fallen" for body in members if group.has_fallen(body))


@offering
def villain_statuses(typist: Typist) -> Iterable[str]:
    villain = typist.readable_in("name")
    conditions = villain.sheet.statuses.items() if villain else ()
    return [*(f"{name}{DETAIL}d{die}" for name, die in conditions), "auto", "d4", "d6", "d8", "d10", "d12"]


@offering
def ways_to_settle(typist: Typist) -> Iterable[str]:
    twist = oldest_twist(typist.state, typist.user, typist.typed("target"))
    return [label[:100] for label in twist_choices(typist.state, twist)] if twist else ()


@offering
def collections(typist: Typist) -> Iterable[str]:
    return unused_collections(typist.state, hero) if (hero := typist.hero) else ()


@offering
def dice_of_latest_roll(typist: Typist) -> Iterable[str]:
    action = typist.state.latest_action(hero.id, typist.channel) if (hero := typist.hero) else None
    return die_labels(action) if action else ()
