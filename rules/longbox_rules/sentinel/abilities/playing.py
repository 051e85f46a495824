"""Playing an ability's effects in order, as far as they go without a decision."""

from functools import partial

from longbox_rules.core.english import listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.bans import play_unless_banned
from longbox_rules.sentinel.abilities.unread import offer_by_hand
from longbox_rules.sentinel.actions.overcome_choices import offer_overcome_choices
from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.effects.kinds import Effect, slots_of
from longbox_rules.sentinel.effects.node import restored, stored
from longbox_rules.sentinel.effects.scope import Scope, Undecided
from longbox_rules.sentinel.model.record import Action, Use
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.triggers import moments_before, notice_action

DECISION = "decision"
MOST_ANSWERS = 50
MOST_EFFECTS_PLAYED = 500  # by one use; a text could multiply its repeats without end


def play_remaining_effects(play: SentinelPlay, action: Action) -> None:
    assert action.use
    use, before, first_step = action.use, moments_before(play), len(action.steps)
    is_new, use.begun = not use.begun, True
    scope, told, rolls = Scope.of(play, use, action), len(play.events), set(play.state.actions)
    try:
        _play_what_remains(play, action, use)
    except Undecided as undecided:
        _ask(scope, undecided)
    else:
        # A roll that it has granted to someone is made afterwards, so nothing of that is told yet.
        _leave_the_rest(scope, has_told=len(play.events) > told or not rolls.issuperset(play.state.actions))
    for premise in use.premises:
        scope.go_by(premise)  # with all the steps that there now are
    if any(step.kind == "overcome" for step in action.steps[first_step:]):
        offer_overcome_choices(play, action)
    if is_new:
        offer_by_hand(play, action)
    notice_action(play, action, before, first_step)


def _play_what_remains(play: SentinelPlay, action: Action, use: Use) -> None:
    remaining: list[Effect] = list(restored(use.remaining))
    try:
        for _ in range(MOST_EFFECTS_PLAYED):
            if not remaining:
                break
            scope = Scope.of(play, use, action)
            scope.later_slots = partial(slots_of, scope, remaining[1:])
            remaining[:1] = play_unless_banned(scope, remaining[0])
            use.decisions, use.picked = {}, {}
            for step in [each for each in action.steps if each.total is None]:
                resolve_step(play, action, step)
        remaining = []
    finally:
        use.remaining = [stored(each) for each in remaining]


def _ask(scope: Scope, undecided: Undecided) -> None:
    actor, labels = scope.me, undecided.labels[:MOST_ANSWERS]
    options = [Decide(action=scope.roll.id, answer=label).option(label) for label in labels]
    scope.play.ask(
        DECISION,
        f"{scope.use.ability.name}{'.' * (scope.use.ability.name[-1:] not in '.!?')} {undecided.question}",
        scope.state.characters.get(scope.use.chooser or 0, actor).owner,
        options,
        default=options[0],
        character=actor.id,
        subject=scope.roll.id,
        audience="gms" if actor.hidden else "all",
    )


def _leave_the_rest(scope: Scope, *, has_told: bool) -> None:
    play, use = scope.play, scope.use
    reading = reading_of(scope.me.sheet, use.ability)
    by_hand = reading.by_hand
    if reading.effects and not (by_hand or scope.roll.steps or has_told):
        play.fact(f"Nothing comes of it. {reading.describe()}", scope.me.id)
    for clause in by_hand:
        play.fact(clause, scope.me.id, lead="Left to the table:")
    if unused := names_of(scope.state, [body for body in use.named if body not in (*use.earlier, use.body)]):
        play.aside(f"No effect fell on {unused}.")
    if use.wishes:
        play.aside(f"Nothing called for the choice {listed(use.wishes)}.")


class Decide(Move):
    action: int
    answer: str

    def run(self, play: SentinelPlay) -> None:
        action = play.state.actions.get(self.action)
        if action is None or action.use is None:
            raise Refusal(play.state.closed_prompt_text())
        actor = play.state.characters[action.actor]
        if action.use.asking:
            action.use.decisions[action.use.asking] = self.answer
        else:  # an upgrade has lost the question's key, so it is answered as if in the command
            action.use.wishes.insert(0, self.answer)
        play.needs_gm_to_undo = True
        announce(play, actor, "The rest of it" if actor.hidden else f"{action.title}: {self.answer}")
        play_remaining_effects(play, action)
