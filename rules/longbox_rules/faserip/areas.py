"""Areas: the GM's sketch of the ground, who is where, and moving about on it."""

import re
from itertools import pairwise

from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import Who, entries
from longbox_rules.faserip.harm import begin_action
from longbox_rules.faserip.state import Character, FaseripPlay, FaseripState, Ground, Move
from longbox_rules.faserip.turns import take_turn

MOST_AREAS = 24
AREAS_IN_A_MOVE = 3

_LINK = re.compile(r" [-–—]+ | ?(?:<?[-–—=]*>|→|↔|[–—]) ?")


def _ground(play: FaseripPlay) -> Ground:
    if play.channel not in play.state.grounds:
        raise Refusal("There are no areas here. The GM names them with /faserip area map.")
    return play.state.grounds[play.channel]


def area_lines(state: FaseripState, channel: int) -> list[str]:
    ground, fight = state.grounds.get(channel), state.fights.get(channel)
    if ground is None:
        return []
    present = [each for each in state.cast if fight is None or each.id in fight.order]
    lines = []
    for area, neighbours in ground.neighbours.items():
        here = listed(each.name for each in present if ground.area_of(each.id) == area)
        lines.append(area + f" (next to {listed(neighbours)})" * bool(neighbours) + f": {here}" * bool(here))
    return lines


class MapAreas(Move):
    """`Dock > Crane > Ship, Dock > Office`: each is next to the one before it."""

    areas: str

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("map the areas")
        spellings: dict[str, str] = {}
        neighbours: dict[str, list[str]] = {}
        for row in entries(self.areas):
            names = (clean_name(each, "An area's name") for each in _LINK.split(row))
            chain = [spellings.setdefault(fold(name), name) for name in names]
            if len(spellings) > MOST_AREAS:
                raise Refusal(f"A map can have {MOST_AREAS} areas.")
            neighbours |= {name: [] for name in chain if name not in neighbours}
            for one, other in pairwise(chain):
                if one != other and other not in neighbours[one]:
                    neighbours[one].append(other)
                    neighbours[other].append(one)
        old = play.state.grounds.pop(play.channel, None)
        if not neighbours:
            play.fact("There are no areas here now.")
            return
        kept = {key: spellings.get(fold(old.area_of(key))) for key in play.state.characters} if old else {}
        places = {key: area for key, area in kept.items() if area}
        play.state.grounds[play.channel] = Ground(
            neighbours=neighbours, first=next(iter(neighbours)), places=places
        )
        play.title("The areas")
        for line in area_lines(play.state, play.channel):
            play.fact(line)
        if apart := [name for name, others in neighbours.items() if not others]:
            play.aside(
                f"Nothing is next to {listed(map(quoted, apart), 'or')}, so I count no distance there. "
                "Join areas like: Dock > Ship."
            )


def _put(play: FaseripPlay, character: Character, area: str, verb: str) -> None:
    _ground(play).places[character.id] = area
    # Answered late, it would pull them back from here.
    play.close_prompts(lambda prompt: (prompt.topic, prompt.subject) == ("slam", character.id))
    play.fact(f"{character.name} {verb} {area}.", character.id)


def _walk(play: FaseripPlay, character: Character, area: str) -> None:
    if character.held:
        raise Refusal(f"{character.name} is held, and can't move. Try /faserip fudge escape.")
    ground = _ground(play)
    distance = ground.distance(ground.area_of(character.id), area) or 0
    if distance > AREAS_IN_A_MOVE:
        play.confirm(
            f"{area} is {counted(distance, 'area')} away, and a move is {AREAS_IN_A_MOVE} without a power.",
            "Use a power",
        )
    _put(play, character, area, "moves to")


class Go(Move):
    to: str
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        character, ground = play.state.controlled(play, self.actor), _ground(play)
        area = find(self.to, ground.neighbours, "area")
        if area == ground.area_of(character.id):
            raise Refusal(f"{character.name} is in {area} already.")
        begin_action(character)
        take_turn(play, character)
        play.narrate(self.say, character.name)
        _walk(play, character, area)


class Place(Move):
    """It takes no action, and goes any distance."""

    names: str
    area: str

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("place someone")
        area = find(self.area, _ground(play).neighbours, "area")
        for name in entries(self.names) or [self.names]:
            _put(play, play.state.someone(name), area, "is in")


def are_together(play: FaseripPlay, one: Character, other: Character) -> bool:
    ground = play.state.grounds.get(play.channel)
    return ground is None or ground.area_of(one.id) == ground.area_of(other.id)


def reach(play: FaseripPlay, attacker: Character, target: Character, *, charging: bool) -> None:
    """Melee is within one area. A charge moves there first."""
    if are_together(play, attacker, target):
        return
    area = _ground(play).area_of(target.id)
    if charging:
        _walk(play, attacker, area)
    else:
        play.confirm(
            f"{target.name} is in {area}, out of reach. A Charge moves and attacks.", "Attack anyway"
        )


def ask_where_to(play: FaseripPlay, target: Character, attacker: Character | None) -> None:
    """For someone who is slammed into the next area."""
    ground = play.state.grounds.get(play.channel)
    areas = ground.neighbours[ground.area_of(target.id)] if ground else []
    options = [Slammed(target=target.id, area=area).option(area) for area in areas]
    if len(areas) == 1:
        _put(play, target, areas[0], "lands in")
    elif areas:
        owner, text = attacker.owner if attacker else None, f"Where does {target.name} land?"
        by = attacker and attacker.id
        play.ask("slam", text, owner, options, default=options[0], character=by, subject=target.id)


class Slammed(Move):
    target: int
    area: str

    def run(self, play: FaseripPlay) -> None:
        ground, target = play.state.grounds.get(play.channel), play.state.someone(self.target)
        if ground and self.area in ground.neighbours:
            _put(play, target, self.area, "lands in")
        else:
            play.fact(f"{self.area} is no longer on the map, so {target.name} stays put.", target.id)
