"""A turn put together from menus: what each menu offers, and the command that the picks add up to."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from longbox_rules.core.dice import NoDice
from longbox_rules.core.model import Model
from longbox_rules.core.names import DETAIL, matches, without_detail
from longbox_rules.core.play import NOBODY, Play, Sender
from longbox_rules.core.prompts import Order
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.available import as_played, reading_of
from longbox_rules.sentinel.abilities.on_sheet import twist_as_ability
from longbox_rules.sentinel.abilities.uses import open_sorts
from longbox_rules.sentinel.actions.basic import BasicRoll, TurnMove
from longbox_rules.sentinel.characters.targets import terms
from longbox_rules.sentinel.dice.powers_and_qualities import best
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.kinds import slots_of
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.menus import choices
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability, BasicAction
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.reader import Reading
from longbox_rules.sentinel.turns.order import is_free, turn_of, turn_takers, yet_to_act
from longbox_rules.sentinel.turns.queued import turn_in

MENU_LENGTH = 25
VALUE_LENGTH = 100  # a menu hands back no more of a name than this
# Buttons name a menu by its position here.
MENUS = ("action", "power", "quality", "target", "choice", "bonuses", "next", "gain")

_BASICS: dict[str, BasicAction] = {f"Basic {action.title()}": action for action in BASIC_ACTIONS}
_TYPED = ("power", "quality", "target", "choice", "bonuses", "next")  # menus that are also options
_COPY = re.compile(r" \([0-9]+\)$")  # tells equal bonuses apart

# What a risky action can gain (p. 19), as fields of the roll.
_SECOND_TARGET = "A second target"
_GAINS: dict[str, dict[str, str]] = {
    "The Max die instead of Mid": {"effect": "max"},
    _SECOND_TARGET: {},
    "Also Hinder the target with Min": {"also": "hinder"},
    "Also Attack the target with Min": {"also": "attack"},
    "Also Boost yourself with Min": {"also": "boost"},
    "Also Defend yourself with Min": {"also": "defend"},
    "Something else, told in your post": {},
}


class Draft(Model):
    """It outlasts the queueing of its turn, so a turn that fails to play, in whatever way, is still here."""

    number: int = 1  # rises with each new post; `Character.drafts_played` says when it has been played
    picks: dict[str, list[str]] = {}  # by menu. One that is not on offer now is kept for when it is again
    say: str = ""
    typed_targets: str = ""
    dice: str = ""
    risky: bool = False
    typed: dict[str, str] = {}  # a command's options that no menu offers
    queued: Order | None = None  # the queued turn that it last took in
    earlier: list[str] = []  # posts that another replaced before they were played

    def for_next_turn(self) -> "Draft":
        kept = {
            menu: picks
            for menu, picks in self.picks.items()
            if menu in ("action", "power", "quality", "target")
        }
        return Draft(number=self.number + 1, picks=kept, dice=self.dice, earlier=self.earlier)

    def unplayed(self, actor: Character, user: int) -> "Draft":
        """Itself, or the next turn's if it has been played."""
        played = actor.drafts_played.get(user, 0)
        return (
            self if self.number > played else self.for_next_turn().model_copy(update={"number": played + 1})
        )

    def write(self, say: str) -> None:
        self.number += say != self.say
        self.say = say

    def bring_back_a_post(self) -> None:
        """Swap the post for the latest that was replaced."""
        if self.earlier:
            *rest, latest = self.earlier
            self.earlier = [*filter(None, [self.say]), *rest]
            self.write(latest)

    def choose(self, menu: str, picks: list[str]) -> None:
        self.picks[menu] = picks
        self.typed.pop(menu, None)


@dataclass(frozen=True)
class Menu:
    question: str
    labels: list[str]
    several: bool = False
    usual: str | None = None
    most: int | None = None  # of several


def _numbered(labels: list[str]) -> list[str]:
    seen, numbered = Counter[str](), []
    for label in labels:
        name = without_detail(label)
        seen[name] += 1
        numbered.append(label.replace(name, f"{name} ({seen[name]})", 1) if seen[name] > 1 else label)
    return numbered


class Panel:
    """A draft, as it stands in the scene now."""

    def __init__(self, state: SentinelState, actor: Character, channel: int, draft: Draft) -> None:
        self.state, self.actor, self.channel, self.draft = state, actor, channel, draft
        self._offer_menus()

    def _offer_menus(self) -> None:
        self.menus: dict[str, Menu] = {}
        basics = [] if self.actor.is_out else list(_BASICS)
        abilities = choices.abilities(*self._here)[: MENU_LENGTH - len(basics)]
        self._offer("action", Menu("What do you do?", abilities + basics))
        if self.pick("action"):
            self._offer_traits()
            self._offer("gain", Menu("What does the risk gain?", self._gains() if self.is_risky else []))
            self._offer("target", self._target_menu())
            answers = choices.answers(self.actor, self.ability) if self.ability else []
            self._offer("choice", Menu("Choose now, or after the roll", answers, several=True))
            bonuses = choices.each_bonus(*self._here)
            bonuses = list(dict.fromkeys(bonuses)) if self._is_a_group else _numbered(bonuses)
            question = "Each spends its own bonuses" if self._is_a_group else "Spend bonuses?"
            self._offer("bonuses", Menu(question, bonuses, several=True))
        self._offer("next", Menu("Who goes next?", self._next()))

    @property
    def _is_a_group(self) -> bool:
        return len(self.actor.bodies) > 1

    @property
    def _here(self) -> tuple[SentinelState, Character, int]:
        return self.state, self.actor, self.channel

    def _offer(self, name: str, menu: Menu) -> None:
        if menu.labels:
            self.menus[name] = replace(menu, labels=menu.labels[:MENU_LENGTH])

    def _offered(self, name: str) -> dict[str, str]:
        labels = self.menus[name].labels if name in self.menus else []
        return {each[:VALUE_LENGTH]: each for each in map(without_detail, labels)}

    def picks(self, name: str) -> list[str]:
        menu, offered = self.menus.get(name), self._offered(name)
        if menu is None:
            return []
        picks = [offered[each] for each in self.draft.picks.get(name, ()) if each in offered]
        if name == "target":  # an Overcome's one goal comes first
            goals = set(map(without_detail, self._goals()))
            picks = [each for each in picks if each in goals][:1] + [
                each for each in picks if each not in goals
            ]
        usual = [menu.usual] if menu.usual and name not in self.draft.typed else []
        return picks[: menu.most if menu.several else 1] or usual

    def drop_stale_picks(self) -> list[str]:
        """Take out the targets and bonuses that the turn can't have now, and name them."""
        dropped: list[str] = []
        for name in ("target", "bonuses") if self.pick("action") else ():
            kept = [each[:VALUE_LENGTH] for each in self.picks(name)]
            dropped += [each for each in self.draft.picks.get(name, ()) if each not in kept]
            self.draft.picks[name] = kept
        return dropped

    def pick(self, name: str) -> str | None:
        return ", ".join(self.picks(name)) or None

    @property
    def ability(self) -> Ability | None:
        own = [*as_played(self.actor.sheet), *map(twist_as_ability, self.actor.sheet.twists)]
        return next((each for each in own if each.name == self.pick("action")), None)

    @property
    def reading(self) -> Reading:
        if self.ability:
            return reading_of(self.actor.sheet, self.ability)
        return Reading(effects=(Act(_BASICS[self.pick("action") or ""]),), rolls_pool=True)

    @property
    def needs_dice(self) -> bool:
        return self.actor.kind == "hero" and not self.actor.sheet.status

    @property
    def lacks_dice(self) -> bool:
        return self.needs_dice and self.reading.rolls_pool and not (self.draft.dice or self.actor.last_pool)

    def _offer_traits(self) -> None:
        actor, moment = self.actor, self.state.moment(Ref(self.actor.id), self.channel)
        menus = {"powers": ("power", choices.powers), "qualities": ("quality", choices.qualities)}
        picks_traits = actor.kind != "environment" and not actor.rolls_one_die
        for sort in open_sorts(actor, moment, self.reading) if picks_traits else ():
            name, labels = menus[sort]
            self._offer(name, Menu(f"Which {name}?", labels(*self._here), usual=best(actor, moment, sort)))

    @property
    def can_be_risky(self) -> bool:
        return self.actor.kind == "hero" and self.pick("action") in _BASICS

    @property
    def is_risky(self) -> bool:
        return self.draft.risky and self.can_be_risky

    def _gains(self) -> list[str]:
        kind = _BASICS[self.pick("action") or ""]
        extras = {"attack", "hinder"} if kind in ("attack", "hinder") else {"boost", "defend"}
        return [
            label
            for label, fields in _GAINS.items()
            if fields.get("also") in {None, *extras} - {kind}
            and (label, kind) != (_SECOND_TARGET, "overcome")
        ]

    def _goals(self) -> list[str]:
        overcomes = any(each.action == "overcome" for each in self.reading.acts)
        return choices.goals(*self._here) if overcomes else []

    def _target_menu(self) -> Menu:
        goals, slots = self._goals(), slots_of(self._scope(), self.reading.effects)
        if not any(slot.takes_names for slot in slots):
            return Menu("Overcome what?", goals)
        if self.ability or self._is_a_group:
            return Menu("At whom, or what?", goals + self._targets(slots), several=True)
        singles = [each for each in self._targets(slots) if self._is_one_target(each)]
        if self.is_risky and self.pick("gain") in (None, _SECOND_TARGET):
            return Menu("At whom? One or two", singles, several=True, most=2)
        return Menu("At whom?", singles)

    def _scope(self) -> Scope:
        looking = Play(self.state, Sender(NOBODY, "", self.channel), NoDice())
        return Scope(looking, self.actor.body, self.ability or Ability(name=""))

    def _is_one_target(self, label: str) -> bool:
        names = {each.name for each in self.state.cast(self.channel)}
        return without_detail(label) in names or not label.startswith(("all ", "everyone"))

    def _targets(self, slots: list[Slot]) -> list[str]:
        room = sum(slot.most or 1 for slot in slots if slot.harms == slots[0].harms)
        groups = [each for each in self.state.others_in(self.channel) if each.rolls_one_die]
        counts = [
            f"{each.name} x{count}" for each in groups for count in range(2, min(room + 1, len(each.bodies)))
        ]
        return counts + choices.targets(*self._here, "friends" if slots[0].harms is False else "foes")

    def _next(self) -> list[str]:
        """Whoever could be handed the turn after this one, whenever that comes."""
        state, scene = self.state, self.state.scenes.get(self.channel)
        if scene is None or is_free(state):
            return []
        own = turn_of(self.actor, scene)
        waiting = [name for key, name in yet_to_act(state, scene).items() if key != own]
        everyone = [
            f"{name}{DETAIL}next round" for key, name in turn_takers(state, scene).items() if key != own
        ]
        is_this_round = own not in scene.acted or (own == scene.turn and not scene.turn_done)
        return waiting if waiting and is_this_round else everyone

    @property
    def lacks_a_target(self) -> bool:
        """An ability asks for one after the roll; a basic action would simply be wasted."""
        aimed = self.pick("target") or self.draft.typed_targets.strip()
        return _BASICS.get(self.pick("action") or "") in ("attack", "hinder") and not aimed

    def _option(self, name: str) -> str | None:
        picks = [_COPY.sub("", each) for each in self.picks(name)] if name == "bonuses" else self.picks(name)
        typed = self.draft.typed_targets.strip() if name == "target" else self.draft.typed.get(name)
        return ", ".join(filter(None, [*picks, typed])) or None

    def move(self) -> TurnMove | None:
        action, draft = self.pick("action"), self.draft
        if action is None:
            return None
        last_pool = " ".join(f"d{size}" for size in self.actor.last_pool)
        shared = {
            "actor": self.actor.name,
            "say": draft.say or None,
            "dice": (draft.dice or last_pool or None) if self.needs_dice else draft.typed.get("dice"),
            **{name: self._option(name) for name in _TYPED if name != "choice"},
        }
        if self.ability:
            return UseAbility.model_validate({**shared, "ability": action, "choice": self._option("choice")})
        basic = {"kind": _BASICS[action], "risky": self.is_risky, "from_panel": True}
        return BasicRoll.model_validate({**shared, **basic, **_GAINS.get(self.pick("gain") or "", {})})

    def take_in(self, order: Order, number: int) -> None:
        """Make the draft that of a queued turn, which may have been typed as a command."""
        draft, move = self.draft, turn_in(order)
        posts = dict.fromkeys([*draft.earlier, draft.say])
        draft.earlier = [each for each in posts if each and each != move.say]
        draft.number, draft.queued, draft.say = number, order, move.say or ""
        draft.picks, draft.typed, draft.risky = {}, {}, isinstance(move, BasicRoll) and move.risky
        if isinstance(move, BasicRoll):
            draft.picks["action"] = [f"Basic {move.kind.title()}"]
            fields = move.model_dump(include={"effect", "also"}, exclude_none=True)
            draft.picks["gain"] = [label for label, each in _GAINS.items() if fields and each == fields]
        elif isinstance(move, UseAbility):
            draft.picks["action"] = matches(move.ability, self._offered("action"))[:1]
        self._offer_menus()
        for name in _TYPED:
            if typed := getattr(move, name, None):
                self._take_in_option(name, typed)
        draft.typed_targets = draft.typed.pop("target", "")
        if dice := getattr(move, "dice", None):
            if self.needs_dice:
                draft.dice = dice
            else:
                draft.typed["dice"] = dice

    def _take_in_option(self, name: str, typed: str) -> None:
        """As picks, if the menu has them all; or else as it was typed."""
        offered, picks = self._offered(name), list[str]()
        wanted = list(terms(typed, list(offered)))
        for term in wanted:
            unpicked = [each for each in offered if each not in picks]
            picks += matches(term, unpicked, lambda each: _COPY.sub("", each))[:1]
        self.draft.picks[name] = picks
        if len(picks) < len(wanted) or self.picks(name) != picks:
            self.draft.picks[name], self.draft.typed[name] = [], typed

    @property
    def differs_from_the_queued_turn(self) -> bool:
        if self.actor.queued is None:
            return False
        queued = Panel(*self._here, Draft(dice=self.draft.dice))
        queued.take_in(self.actor.queued.order, self.actor.queued.draft)
        return queued.move() != self.move()
