"""Saying afterwards what type an Attack's damage was, where a target has a rule that cares."""

from longbox_rules.sentinel.abilities.available import reading_of, usable_abilities
from longbox_rules.sentinel.abilities.summary import always_on_types
from longbox_rules.sentinel.actions.attack import rules_on_damage
from longbox_rules.sentinel.actions.overcome_choices import correct, recorded_action
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import DamageIs
from longbox_rules.sentinel.model.damage_types import counts_as, damage_type
from longbox_rules.sentinel.model.record import Action, Addend
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.openings import close, reactions_of
from longbox_rules.sentinel.reactions.triggers import notice_again
from longbox_rules.sentinel.reader import Reading

DAMAGE_TYPE = "damage type"


def offer_other_types(play: SentinelPlay, action: Action) -> None:
    """To each target's player, since the types on offer would give away a foe's rules."""
    state = play.state
    hits = {
        mark.target.character: damage_type(action, step)
        for step in action.steps
        for mark in step.marks
        if step.kind in ("attack", "damage") and mark.target != step.actor
    }
    for target, kind in (
        (state.characters[key], kind) for key, kind in hits.items() if key in state.characters
    ):
        moment = state.moment(target.body, play.channel).model_copy(update={"out": False})
        usable = usable_abilities(state, target, play.channel, moment, f"R{always_on_types(target)}")
        tests = [test.types for _, reading in usable for test in reading.find(DamageIs)]
        # One type for each different way in which the rules could come out.
        outcomes: dict[tuple[bool, ...], str] = {}
        for other in (kind, *(each for types in tests for each in types), "physical", "energy", "psychic"):
            outcomes.setdefault(
                tuple(any(counts_as(other, each) for each in types) for types in tests), other
            )
        if others := list(outcomes.values())[1:]:
            play.ask(
                DAMAGE_TYPE,
                f"The damage to {target.name} counts as {kind}.",
                target.owner,
                [
                    RetypeDamage(action=action.id, to=each).option(f"It was {each}, not {kind}")
                    for each in others
                ],
                urgency="offer",
                subject=action.id,
                audience="gms" if target.hidden or (target.owner is None and state.gms) else "all",
            )


def _cares(reading: Reading) -> bool:
    return bool(reading.find(DamageIs))


class RetypeDamage(Move):
    action: int
    to: str

    def run(self, play: SentinelPlay) -> None:
        action, _ = recorded_action(play, self.action)
        hits = [
            (step, mark) for step in action.steps if step.kind in ("attack", "damage") for mark in step.marks
        ]
        play.title(f"That was {self.to} damage")
        play.close_prompts(lambda prompt: (prompt.topic, prompt.subject) == (DAMAGE_TYPE, action.id))
        with made_late(play, action.id):
            _take_back_answers(play, action)
            before = [rules_on_damage(play, action, *hit) for hit in hits]
            action.damage_type = self.to
            for was, (step, mark) in zip(before, hits, strict=True):
                now = rules_on_damage(play, action, step, mark)
                mark.reduction += now.less - was.less
                mark.extra += now.more - was.more
                mark.negated = bool(now.negated_by) or (mark.negated and not was.negated_by)
            correct(play, action)
        notice_again(play, action, _cares)
        offer_other_types(play, action)


def _take_back_answers(play: SentinelPlay, action: Action) -> None:
    """Whatever went by the old type: chances that are still open, and inherents that fired by themselves."""
    state = play.state
    for opening in [each for each in state.openings.values() if each.hit and each.hit.action == action.id]:
        reactor = state.characters[opening.reactor.character]
        own = reactions_of(reactor)
        if all(name in own and _cares(reading_of(reactor.sheet, own[name])) for name in opening.abilities):
            close(play, [opening])
    for answer in state.actions.values():
        use = answer.use
        if not (use and use.hit and use.hit.action == action.id and answer.actor in state.characters):
            continue
        reading = reading_of(state.characters[answer.actor].sheet, use.ability)
        if use.ability.type == "I" and _cares(reading):
            for mark in action.steps[use.hit.step].marks[use.hit.mark :][:1]:
                mark.negated &= not reading.find(Negate)
                change = mark.late_changes.pop(answer.id, 0)
                mark.extra -= max(change, 0)
                mark.reduction += min(change, 0)
            for step in answer.steps:
                step.addends.append(Addend("taken back", -answer.total_of(step)))
            correct(play, answer)
