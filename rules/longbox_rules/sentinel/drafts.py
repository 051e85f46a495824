"""A turn put together from menus: what each menu offers, and the command that the picks add up to."""

from dataclasses import dataclass

from longbox_rules.core.model import Model
from longbox_rules.core.names import DETAIL, without_detail
from longbox_rules.sentinel import choices
from longbox_rules.sentinel.abilities.ability_rolls import UseAbility
from longbox_rules.sentinel.abilities.aiming import slots_of
from longbox_rules.sentinel.abilities.available import on_sheet, reading_of, twist_as_ability
from longbox_rules.sentinel.abilities.uses import open_sorts
from longbox_rules.sentinel.actions import BasicRoll, TurnMove
from longbox_rules.sentinel.character import Character, Ref
from longbox_rules.sentinel.reader import Reading
from longbox_rules.sentinel.reader.effects import Act
from longbox_rules.sentinel.sheet import BASIC_ACTIONS, Ability, BasicAction
from longbox_rules.sentinel.state import SentinelState
from longbox_rules.sentinel.traits import best
from longbox_rules.sentinel.turns import is_free, turn_of, turn_takers, yet_to_act

MENU_LENGTH = 25
VALUE_LENGTH = 100  # a menu hands back no more of a name than this
# Buttons name a menu by its position here.
MENUS = ("action", "power", "quality", "target", "choice", "bonuses", "next")

_BASICS: dict[str, BasicAction] = {f"Basic {action.title()}": action for action in BASIC_ACTIONS}


class Draft(Model):
    picks: dict[str, list[str]] = {}  # by menu. One that is not on offer now is kept for when it is again
    say: str = ""
    typed_targets: str = ""
    dice: str = ""
    risky: bool = False

    def for_next_turn(self) -> "Draft":
        kept = {
            menu: picks
            for menu, picks in self.picks.items()
            if menu in ("action", "power", "quality", "target")
        }
        return Draft(picks=kept, dice=self.dice)


@dataclass(frozen=True)
class Menu:
    question: str
    labels: list[str]
    several: bool = False
    usual: str | None = None


class Panel:
    """A draft, as it stands in the scene now."""

    def __init__(self, state: SentinelState, actor: Character, channel: int, draft: Draft) -> None:
        self.state, self.actor, self.channel, self.draft = state, actor, channel, draft
        self.menus: dict[str, Menu] = {}
        basics = [] if actor.is_out else list(_BASICS)
        self._offer(
            "action",
            Menu("What do you do?", choices.abilities(*self._here)[: MENU_LENGTH - len(basics)] + basics),
        )
        if self.pick("action"):
            self._offer_traits()
            self._offer("target", Menu("At whom, or what?", self._targets(), several=True))
            answers = choices.answers(actor, self.ability) if self.ability else []
            self._offer("choice", Menu("Choose now, or after the roll", answers, several=True))
            self._offer("bonuses", Menu("Spend bonuses?", choices.bonuses(*self._here), several=True))
        self._offer("next", Menu("Who goes next?", self._next()))

    @property
    def _here(self) -> tuple[SentinelState, Character, int]:
        return self.state, self.actor, self.channel

    def _offer(self, name: str, menu: Menu) -> None:
        if menu.labels:
            self.menus[name] = Menu(menu.question, menu.labels[:MENU_LENGTH], menu.several, menu.usual)

    def picks(self, name: str) -> list[str]:
        menu = self.menus.get(name)
        offered = {each[:VALUE_LENGTH]: each for each in map(without_detail, menu.labels if menu else ())}
        picks = [offered[each] for each in self.draft.picks.get(name, ()) if each in offered]
        return picks or ([menu.usual] if menu and menu.usual else [])

    def pick(self, name: str) -> str | None:
        return ", ".join(self.picks(name)) or None

    @property
    def ability(self) -> Ability | None:
        own = [*on_sheet(self.actor.sheet), *map(twist_as_ability, self.actor.sheet.twists)]
        return next((each for each in own if each.name == self.pick("action")), None)

    @property
    def reading(self) -> Reading:
        if self.ability:
            return reading_of(self.actor.sheet, self.ability)
        return Reading(effects=(Act(_BASICS[self.pick("action") or ""]),), rolls_pool=True)

    @property
    def needs_dice(self) -> bool:
        return self.actor.kind == "hero" and not self.actor.sheet.status

    def _offer_traits(self) -> None:
        actor, moment = self.actor, self.state.moment(Ref(self.actor.id), self.channel)
        menus = {"powers": ("power", choices.powers), "qualities": ("quality", choices.qualities)}
        picks_traits = actor.kind != "environment" and not actor.rolls_one_die
        for sort in open_sorts(actor, moment, self.reading) if picks_traits else ():
            name, labels = menus[sort]
            self._offer(name, Menu(f"Which {name}?", labels(*self._here), usual=best(actor, moment, sort)))

    def _targets(self) -> list[str]:
        effects, slots = self.reading.effects, slots_of(self.reading.effects)
        goals = choices.goals(*self._here) if any(each.action == "overcome" for each in effects) else []
        if not any(slot.target.who != "all" or slot.target.nearby for slot in slots):
            return goals
        room = sum(slot.target.most or 1 for slot in slots if slot.harms == slots[0].harms)
        groups = [each for each in self.state.others_in(self.channel) if each.rolls_one_die]
        counts = [
            f"{each.name} x{count}" for each in groups for count in range(2, min(room + 1, len(each.bodies)))
        ]
        return goals + counts + choices.targets(*self._here, "friends" if slots[0].harms is False else "foes")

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

    def move(self) -> TurnMove | None:
        action, draft = self.pick("action"), self.draft
        last_pool = " ".join(f"d{size}" for size in self.actor.last_pool)
        shared = {
            "actor": self.actor.name,
            "target": ", ".join(filter(None, (self.pick("target"), draft.typed_targets.strip()))) or None,
            "say": draft.say or None,
            "dice": (draft.dice or last_pool or None) if self.needs_dice else None,
            **{name: self.pick(name) for name in ("power", "quality", "bonuses", "next")},
        }
        if self.ability:
            return UseAbility.model_validate({**shared, "ability": action, "choice": self.pick("choice")})
        return (
            BasicRoll.model_validate({**shared, "kind": _BASICS[action], "risky": draft.risky})
            if action
            else None
        )
