"""Limits: a Shutdown in place of the Stress that exploiting one has just caused, and the way back."""

from longbox_rules.core.english import listed
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.points import can_pay, earn, pay
from longbox_rules.smallville.dice.trigger_costs import shut_down
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Landed
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, ask, withdraw


def _within_reach(victim: Character, landed: Landed, channel: int) -> list[str]:
    """The Heritage-connected Abilities that a winner may shut down."""
    is_out = victim.seen_at(channel).out
    return [
        each.name
        for each in victim.working_abilities
        if each.heritage and (is_out or each.die <= landed.size)
    ]


def winner_options(winner: Character, victim: Character, landed: Landed, channel: int) -> list[Option]:
    is_free = victim.seen_at(channel).out
    if landed.hit_limit and _within_reach(victim, landed, channel) and (is_free or can_pay(winner, channel)):
        label = f"Shut down {victim.name}'s Heritage {'too' if is_free else 'instead (1 PP)'}"
        return [ForceShutdown(victim=victim.id).option(label)]
    return []


def victim_options(victim: Character, landed: Landed, channel: int) -> list[Option]:
    if not landed.hit_limit or victim.seen_at(channel).out:
        return []
    return [
        AcceptShutdown(victim=victim.id, ability=each.name).option(f"Shut down {each.name} instead")
        for each in victim.working_abilities
    ]


def _landed_on(play: SmallvillePlay, victim: Character) -> Landed:
    for each, landed in play.state.just_stressed(play.channel):
        if each is victim:
            victim.at(play.channel).landed = None
            return landed
    raise Refusal(f"{victim.name}'s Stress has changed since, so it is too late for a Shutdown.")


def _take_back(play: SmallvillePlay, victim: Character, landed: Landed) -> None:
    if landed.had:
        victim.stress[landed.stress] = landed.had
    else:
        del victim.stress[landed.stress]
    play.fact(f"{victim.name} takes no {landed.stress} Stress after all.", victim.id)
    withdraw(play, victim, "blackout")
    play.close_prompts(lambda each: (each.topic, each.subject) == ("stress out", victim.id))


class ForceShutdown(Move):
    victim: int

    def run(self, play: SmallvillePlay) -> None:
        victim = play.state.characters[self.victim]
        landed = _landed_on(play, victim)
        assert landed.winner, "Trouble exploits no Limit"
        winner = play.state.characters[landed.winner]
        play.title(f"{winner.name} exploits {victim.name}'s Limit", winner.id, victim.id)
        shut_down(play, victim, _within_reach(victim, landed, play.channel))
        if not victim.seen_at(play.channel).out:
            _take_back(play, victim, landed)
            pay(play, winner, 1)
            earn(play, victim)
            _offer_way_back(play, victim)


class AcceptShutdown(Move):
    victim: int
    ability: str

    def run(self, play: SmallvillePlay) -> None:
        victim = play.state.characters[self.victim]
        landed = _landed_on(play, victim)
        play.title(f"{victim.name}'s Limit takes hold", victim.id)
        shut_down(play, victim, [self.ability])
        _take_back(play, victim, landed)
        _offer_way_back(play, victim)


def _offer_way_back(play: SmallvillePlay, victim: Character) -> None:
    withdraw(play, victim, "limit")
    options = [
        RemoveLimit(character=victim.id).option(f"{victim.name}: remove the Limit (1 PP)"),
        RemoveLimit(character=victim.id, paid=False).option("Remove it with a Descriptor"),
    ]
    ask(play, victim, "limit", f"Does {victim.name} get rid of the Limit?", options, urgency="offer")


class RemoveLimit(Move):
    """With a Plot Point's Useful Detail, or for nothing with an Ability's Descriptor."""

    character: int
    paid: bool = True

    def run(self, play: SmallvillePlay) -> None:
        character = play.state.characters[self.character]
        names = [name for name in character.shut_down if name not in character.depowered]
        if not names:
            raise Refusal(f"No Limit has shut down anything of {character.name}'s.")
        play.title(f"{character.name} has {listed(names)} back", character.id)
        character.restore(names)
        pay(play, character, self.paid)
