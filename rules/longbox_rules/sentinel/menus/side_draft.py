"""The GM's side put together from menus: a proposal for each member, and what the GM changed."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from longbox_rules.core.names import DETAIL
from longbox_rules.core.play import Sender
from longbox_rules.sentinel.actions.basic import BasicRoll, TurnMove
from longbox_rules.sentinel.menus.turn_draft import MENU_LENGTH, Draft, Menu, Panel
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Scene
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.tactics.policy import Policy
from longbox_rules.sentinel.turns.dry_run import preview
from longbox_rules.sentinel.turns.gm_side import PlayGmSide, SideTurn, gm_side, queued_turns
from longbox_rules.sentinel.turns.order import is_free, owner_of_turn, turn_takers, yet_to_act
from longbox_rules.sentinel.turns.queued import turn_in

# Buttons name a menu by its position here. The last four are for the member that is being changed.
SIDE_MENUS = ("acting", "next", "changing", "action", "target", "choice", "bonuses")
_OF_A_MEMBER = SIDE_MENUS[3:]


@dataclass(frozen=True)
class Proposal:
    member: int
    name: str
    move: TurnMove | None
    warnings: list[str]


def action_name(move: TurnMove) -> str:
    return f"Basic {move.kind.title()}" if isinstance(move, BasicRoll) else getattr(move, "ability", "")


def unplayed_side(draft: Draft, state: SentinelState, scene: int, user: int) -> Draft:
    """The draft, or a blank one if it has been played."""
    played = state.side_drafts_played.get(scene, {}).get(user, 0)
    return draft if draft.number > played else Draft(number=played + 1)


class SidePanel:
    """A draft, as it stands in the scene now. Picks for one member are kept as `menu id`."""

    def __init__(self, state: SentinelState, scene: Scene, draft: Draft, sender: Sender) -> None:
        self.state, self.scene, self.draft, self._sender = state, scene, draft, sender
        self.side = gm_side(state, scene)
        self._members = dict(list(self.side.members.items())[:MENU_LENGTH])
        self._queued = queued_turns(scene)

    @property
    def acting(self) -> dict[int, str]:
        later = self.draft.picks.get("later", [])
        return {key: name for key, name in self._members.items() if str(key) not in later}

    @property
    def changing(self) -> Character | None:
        keys = (key for key in self.acting if str(key) in self.draft.picks.get("changing", ()))
        return self.state.characters.get(next(keys, 0))

    def choose(self, menu: str, picks: list[str]) -> None:
        if menu == "acting":
            self.draft.picks["later"] = [str(key) for key, name in self._members.items() if name not in picks]
        elif menu == "changing":
            self.draft.picks[menu] = [str(key) for key, name in self._members.items() if name in picks]
        elif menu == "next":
            self.draft.picks[menu] = picks
        elif actor := self.changing:
            action = picks if menu == "action" else self._panel_of(actor).picks("action")
            for each in _OF_A_MEMBER if menu == "action" else ():
                self.draft.picks.pop(f"{each} {actor.id}", None)
            self.draft.picks |= {f"action {actor.id}": action, f"{menu} {actor.id}": picks}

    def menus(self) -> dict[str, tuple[Menu, list[str]]]:
        """Each with its picks."""
        acting, actor = self.acting, self.changing
        menus = {
            "acting": (Menu("Who acts now?", list(self._members.values()), several=True), [*acting.values()]),
            "changing": (
                Menu(
                    "Change what one does…", [acting[key] for key in acting if key in self.state.characters]
                ),
                [actor.name] if actor else [],
            ),
        }
        if actor:
            panel = self._panel_of(actor)
            menus |= {
                name: (panel.menus[name], panel.picks(name)) for name in _OF_A_MEMBER if name in panel.menus
            }
        following = self._following()
        labels = [name + f"{DETAIL}next round" * self._ends_the_round() for name in following.values()]
        menus["next"] = Menu("Who goes next?", labels[:MENU_LENGTH]), [following.get(self.next or 0, "")]
        return {name: each for name, each in menus.items() if each[0].labels}

    def _still_waiting(self) -> dict[int, str]:
        state, scene = self.state, self.scene
        waiting = yet_to_act(state, scene) if self.side.round == scene.round else turn_takers(state, scene)
        done = {*self.acting, *(scene.id for key in self.acting if key not in turn_takers(state, scene))}
        return {key: name for key, name in waiting.items() if key not in done}

    def _ends_the_round(self) -> bool:
        return not self._still_waiting()

    def _following(self) -> dict[int, str]:
        """Whoever could be handed the turn afterwards: heroes first, and of them who has waited longest."""
        if is_free(self.state):
            return {}
        names = self._still_waiting() or turn_takers(self.state, self.scene)
        keys = sorted(
            names, key=lambda key: (owner_of_turn(self.state, key) is None, self.scene.last_turns.get(key, 0))
        )
        return {key: names[key] for key in keys}

    @property
    def next(self) -> int | None:
        following = self._following()
        picked = (key for key, name in following.items() if name in self.draft.picks.get("next", ()))
        queued = (key for key in following if self._queued and key == self._queued.next)
        return next(chain(picked, queued, following), None)

    def _policy_of(self, actor: Character) -> Policy:
        before = list(self._members)[: list(self._members).index(actor.id)]
        aimed = sum(len(self.state.characters[key].bodies) for key in before if key in self.state.characters)
        return Policy(self.state, actor, self.scene.channel, offset=aimed)

    def _panel_of(self, actor: Character) -> Panel:
        """The member's own panel, on the action that was picked or else proposed."""
        picks = {menu: self.draft.picks.get(f"{menu} {actor.id}", []) for menu in _OF_A_MEMBER}
        if not picks["action"] and (move := self._proposed(actor).move):
            picks["action"] = [action_name(move)]
        return Panel(self.state, actor, self.scene.channel, Draft(picks=picks))

    def _queued_move(self, actor: Character) -> TurnMove | None:
        turns = self._queued.turns if self._queued else []
        return next((turn_in(each.order) for each in turns if each.member == actor.id and each.order), None)

    def _proposed(self, actor: Character) -> Proposal:
        """What is queued for it, since that is what would be played; or else the policy's choice."""
        moves = chain(filter(None, [self._queued_move(actor)]), self._policy_of(actor).moves())
        fitting = (move for move in moves if not preview(self.state, actor, move, self._sender)[1])
        return Proposal(actor.id, actor.name, next(fitting, None), [])

    def _proposal(self, key: int, name: str) -> Proposal:
        actor = self.state.characters.get(key)
        if actor is None:
            return Proposal(key, name, None, [])
        move = self._panel_of(actor).move() if self.draft.picks.get(f"action {key}") else None
        if move is None:
            return self._proposed(actor)
        queued = self._queued_move(actor)
        if not move.target and queued and action_name(queued) == action_name(move):
            move.target = queued.target
        elif not move.target:
            move = self._policy_of(actor).aimed_afresh(move)
        move.only_known = True
        return Proposal(key, name, move, preview(self.state, actor, move, self._sender)[1])

    @cached_property
    def proposals(self) -> list[Proposal]:
        return [self._proposal(key, name) for key, name in self.acting.items()]

    @property
    def stamp(self) -> int:
        """It changes when a proposal does, so that a button never rolls what its panel did not show."""
        return zlib.crc32(self.command().model_dump_json(include={"stamp", "turns", "next"}).encode())

    def command(self) -> PlayGmSide:
        turns = [
            SideTurn(
                member=each.member, order=each.move.order() if each.move else None, confirmed=each.warnings
            )
            for each in self.proposals
        ]
        return PlayGmSide(
            channel=self.scene.channel,
            stamp=self.side.stamp,
            turns=turns,
            say=self.draft.say,
            next=self.next,
            draft=self.draft.number,
        )
