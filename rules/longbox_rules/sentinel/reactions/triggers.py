"""Noticing what has happened that someone could react to (p. 29). `offers` takes it from there."""

from collections.abc import Callable

from longbox_rules.sentinel.abilities.available import abilities_of, reading_of, usable_abilities
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.abilities.summary import summary_of
from longbox_rules.sentinel.corrections.late_choices import note_passed_over
from longbox_rules.sentinel.effects.scope import Happening, Incident, Scope
from longbox_rules.sentinel.model.character import Character, Mod, Ref
from longbox_rules.sentinel.model.record import WHOLE_ROLL, Action, Hit, Mark, Moment, Opening
from longbox_rules.sentinel.model.scene import Deed
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay
from longbox_rules.sentinel.reactions.hit_the_deck import HIT_THE_DECK, can_be_ducked, can_hit_the_deck
from longbox_rules.sentinel.reactions.one_per_turn import can_react, spends_the_reaction
from longbox_rules.sentinel.reactions.openings import is_automatic, reactions_of
from longbox_rules.sentinel.reader import Reading

Moments = dict[int, Moment]


def _possible_reactors(play: SentinelPlay) -> list[Character]:
    state = play.state
    foes = [each for each in state.others_in(play.channel) if abilities_of(each)]
    return state.team + foes


def _moments_of(play: SentinelPlay, reactors: list[Character]) -> Moments:
    return {each.id: play.state.moment(each.bodies[0], play.channel) for each in reactors if each.bodies}


def moments_before(play: SentinelPlay) -> Moments:
    """What each possible reactor holds, taken before an action changes it."""
    return _moments_of(play, _possible_reactors(play))


def notice_action(play: SentinelPlay, action: Action, before: Moments, first_step: int = 0) -> None:
    incidents = incidents_of(play, action, first_step)
    for step in action.steps[first_step:]:
        for mod in (step.goal and step.goal.mod, *(mark.countered for mark in step.marks)):
            if mod and mod.id not in play.state.mods:
                notice_loss(play, mod, by=action.actor)
    note_passed_over(play.state, action)
    _open(play, incidents, before)
    _remember(play, incidents)
    notice_zone_changes(play, before)


def notice_marks(play: SentinelPlay, action: Action, marks: list[Mark], before: Moments) -> None:
    """For targets that an action has reached afterwards."""
    incidents = [each for each in incidents_of(play, action) if any(each.mark is mark for mark in marks)]
    _open(play, incidents, before, lambda reading: reading.is_for_each_target)
    _remember(play, incidents)
    notice_zone_changes(play, before)


def notice_again(play: SentinelPlay, action: Action, only: Callable[[Reading], bool]) -> None:
    """For the abilities that a correction of the action may have brought into it."""
    _open(play, incidents_of(play, action), moments_before(play), only)


def _remember(play: SentinelPlay, incidents: list[Incident]) -> None:
    """For texts that ask who has done what to whom in this scene."""
    if scene := play.state.scenes.get(play.channel):
        deeds = {deed[:3]: deed for deed in scene.deeds}
        for each in incidents:
            if each.on and each.action and "save" not in each.events:
                for key in ((event, each.by, each.on) for event in each.events):
                    first = deeds[key].first if key in deeds else each.action.id
                    deeds[key] = Deed(*key, first, each.action.id, scene.round)
        scene.deeds = list(deeds.values())


def reaction_ban(play: SentinelPlay, body: Ref) -> str:
    """The name of the rule that forbids them to react, if there is one."""
    return tally(play, "permission", Incident(("reaction",), body)).forbidden_by


def incidents_of(play: SentinelPlay, action: Action, first_step: int = 0) -> list[Incident]:
    body = action.use.body if action.use else action.steps[0].actor
    incidents = (
        [Incident(("roll",), body, action, Hit(action.id, WHOLE_ROLL))]
        if action.is_pool and not first_step
        else []
    )
    for step_index, step in enumerate(action.steps[first_step:], first_step):
        for mark_index, mark in enumerate(() if "reactions" in step.ignores else step.marks):
            is_a_cost = mark.target == step.actor and step.kind in ("attack", "damage", "hinder")
            events = () if is_a_cost else _events(play, step.kind, mark)
            if events:
                incidents.append(
                    Incident(events, step.actor, action, Hit(action.id, step_index, mark_index), mark)
                )
            if mark.save is not None and mark.target.character in play.state.characters:
                how: Happening = (
                    "save made" if mark.save + mark.save_bonus >= (mark.amount or 0) else "save failed"
                )
                incidents.append(
                    Incident(("save", how), mark.target, action, Hit(action.id, step_index, mark_index), mark)
                )
        if step.kind == "overcome":
            incidents.append(Incident(("overcome",), step.actor, action, Hit(action.id, step_index)))
    return incidents


def _events(play: SentinelPlay, kind: str, mark: Mark) -> tuple[Happening, ...]:
    target = play.state.characters.get(mark.target.character)
    hurt = kind in ("attack", "damage") and bool(mark.amount)
    fell = hurt and target is not None and target.has_fallen(mark.target)
    happened: dict[Happening, bool] = {
        "attack": kind == "attack",
        "damage": hurt,
        "defeat": fell,
        "hinder": kind == "hinder",
        "boost": kind == "boost",
        "defend": kind == "defend",
        "recover": kind == "recover",
    }
    return tuple(event for event, did in happened.items() if did and target)


def notice_zone_changes(play: SentinelPlay, before: Moments) -> None:
    for key, moment in before.items():
        character = play.state.characters.get(key)
        if character and character.own_zone != moment.own_zone:
            notice(play, "zone change", character)


def notice_loss(play: SentinelPlay, mod: Mod, by: int) -> None:
    maker = play.state.characters.get(mod.creator or 0)
    if maker and maker.id != by:
        notice(play, "loss", maker)


def notice(play: SentinelPlay, event: Happening, by: Character) -> None:
    """Something that no roll did, such as the start of a turn."""
    if by.bodies and not by.hidden:
        listeners = [each for each in _possible_reactors(play) if event in summary_of(each).listens_for]
        _open(play, [Incident((event,), by.bodies[0])], _moments_of(play, listeners))


def notice_in_the_scene(play: SentinelPlay, event: Happening) -> None:
    """Something that befalls everyone in it."""
    for each in play.state.cast(play.channel):
        if event in summary_of(each).listens_for and not each.is_out:
            notice(play, event, each)


def _open(
    play: SentinelPlay,
    incidents: list[Incident],
    moments: Moments,
    only: Callable[[Reading], bool] | None = None,
) -> None:
    state = play.state
    for key, moment in moments.items():
        reactor = state.characters.get(key)
        if reactor is None:
            continue
        answers: dict[tuple[tuple[int, ...], str], list[str]] = {}
        for name, indexes in _answers(play, reactor, moment, incidents):
            ability = reactions_of(reactor)[name]
            spends = spends_the_reaction(reactor, ability)
            if spends and reaction_ban(play, _part_in(incidents[indexes[0]], reactor)):
                continue
            if only is None or only(reading_of(reactor.sheet, ability)):
                # What costs no reaction is a chance of its own, which taking another does not close.
                is_its_own = not (spends or is_automatic(reactor, ability))
                answers.setdefault((indexes, name * is_its_own), []).append(name)
        for (indexes, _), names in answers.items():
            key = state.new_id()
            first, *rest = (
                Opening(
                    id=key,
                    channel=play.channel,
                    reactor=_part_in(incident, reactor),
                    moment=moment,
                    by=incident.by,
                    hit=incident.hit,
                    event="" if incident.hit else incident.events[0],
                    events=list(incident.events),
                    abilities=names,
                )
                for incident in (incidents[index] for index in indexes)
            )
            first.alike = rest
            state.openings[key] = first


def _answers(
    play: SentinelPlay, reactor: Character, moment: Moment, incidents: list[Incident]
) -> list[tuple[str, tuple[int, ...]]]:
    """Each ability with the incidents that one use of it would answer."""
    state = play.state
    answers: list[tuple[str, tuple[int, ...]]] = []
    is_here = reactor.kind != "hero" or any(hero is reactor for hero in state.heroes_in(play.channel))
    on_me = [
        index
        for index, each in enumerate(incidents)
        if each.mark and each.mark.target.character == reactor.id
    ]
    listens = summary_of(reactor).listens_for & {event for each in incidents for event in each.events}
    for ability, reading in usable_abilities(state, reactor, play.channel, moment, "RI") if listens else ():
        if not (reading.triggers and reading.effects and can_react(reactor, moment, ability)):
            continue
        is_dormant = reactor.hidden and is_automatic(reactor, ability)  # it would give its owner away
        fitting = [
            index
            for index in (range(len(incidents)) if is_here and not is_dormant else on_me)
            if _sets_off(play, reactor, ability, reading, incidents[index])
            if not _is_an_echo(ability, incidents[index])
        ]
        answers += [(ability.name, each) for each in _uses(reactor, ability, reading, incidents, fitting)]
    duckable = [index for index in on_me if can_be_ducked(incidents[index])]
    if duckable and can_hit_the_deck(play, reactor, moment):
        answers += [(HIT_THE_DECK.name, (index,)) for index in _worst(incidents, duckable)]
    return answers


def _uses(
    reactor: Character, ability: Ability, reading: Reading, incidents: list[Incident], fitting: list[int]
) -> list[tuple[int, ...]]:
    """A reaction answers the worst of several hits on one target. A fact of the story is so for them all."""
    if ability.type == "I" and not reading.is_for_each_target:
        by_step = {(hit.step if (hit := incidents[index].hit) else 0): index for index in reversed(fitting)}
        fitting = sorted(by_step.values())
    if is_automatic(reactor, ability):
        return [(index,) for index in fitting]
    if spends_the_reaction(reactor, ability) or (
        any(rule.optional for rule in reading.rules) and not reactor.rolls_one_die
    ):
        return [(index,) for index in _worst(incidents, fitting)]
    if any(rule.optional for rule in reading.rules):
        return [(index,) for index in fitting]  # each member of a group chooses
    by_target: dict[int, list[int]] = {}
    for index in fitting:
        by_target.setdefault(on.character if (on := incidents[index].on) else 0, []).append(index)
    return list(map(tuple, by_target.values()))


def _is_an_echo(ability: Ability, incident: Incident) -> bool:
    """Two inherent abilities must not set each other off for ever."""
    use = incident.action.use if incident.action else None
    return ability.type == "I" and use is not None and use.ability.type == "I"


def _worst(incidents: list[Incident], among: list[int]) -> list[int]:
    ordered = sorted(among, key=lambda index: (incidents[index].severity, index))
    marks = ((incidents[index].mark, index) for index in ordered)
    return sorted({mark.target.character if mark else 0: index for mark, index in marks}.values())


def _sets_off(
    play: SentinelPlay, reactor: Character, ability: Ability, reading: Reading, incident: Incident
) -> bool:
    state, on = play.state, incident.on
    if not any(trigger.event in incident.events for trigger in reading.triggers):
        return False
    if incident.by.character not in state.characters or (
        on and on.character != reactor.id and state.is_hidden(on.character)
    ):
        return False
    scope = Scope(play, _part_in(incident, reactor), ability, incident=incident)
    scope.assumes_the_story = True  # whether it is so is for its owner to say, by pressing the button
    # Nobody wants to hear each turn that there was no penalty to remove.
    return any(
        any(each.fits(scope) for each in rule.triggers) and rule.could_matter(scope) for rule in reading.rules
    )


def _part_in(incident: Incident, reactor: Character) -> Ref:
    """Of a group, the member whom it concerns."""
    return next(
        (each for each in (incident.on, incident.by) if each and each.character == reactor.id), reactor.body
    )
