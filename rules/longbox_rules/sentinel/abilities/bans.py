"""What a character can't or must do: a form's bans, a made minion's one action, and other people's rules."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.standing import tally
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.flow import Choose
from longbox_rules.sentinel.effects.kinds import Effect
from longbox_rules.sentinel.effects.scope import Incident, Scope
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.model.state import SentinelPlay


def banned_by(play: SentinelPlay, body: Ref, action: str) -> str:
    """The name of whatever rules that action out, or nothing."""
    character = play.state.characters[body.character]
    form = character.sheet.form_named(character.form)
    if form and action in form.bans:
        return form.name
    for event in (each for each in BASIC_ACTIONS if each == action):
        rules = tally(play, "permission", Incident((event,), body))
        return rules.forbidden_by or ("" if rules.is_versatile else rules.limited_by)
    return ""


def require_allowed(play: SentinelPlay, body: Ref, action: str) -> None:
    if reason := banned_by(play, body, action):
        name = play.state.characters[body.character].name
        raise Refusal(f"{name} can't {action.title()} now, because of {reason}. Do something else.")


def play_unless_banned(scope: Scope, effect: Effect) -> Sequence[Effect]:
    """A banned action is passed over, and is not among the choices for `a basic action`."""
    if isinstance(effect, Act) and effect.action == "basic":
        taken = {step.kind for step in scope.roll.steps} if effect.different else set()
        allowed = [each for each in BASIC_ACTIONS if not banned_by(scope.play, scope.body, each)]
        options = tuple((replace(effect, action=each),) for each in allowed if each not in taken)
        if len(allowed) < len(BASIC_ACTIONS):
            return (Choose(options),) if options else ()
    elif isinstance(effect, Act) and (reason := banned_by(scope.play, scope.body, effect.action)):
        scope.play.fact(f"No {effect.action.title()}, because of {reason}.", scope.me.id)
        return ()
    return effect.play(scope) or ()


def confirm_duties(play: SentinelPlay, body: Ref, actions: Collection[str], at: Sequence[Ref]) -> None:
    """A forced action binds only `if possible`, which is for the table to say."""
    for duty in tally(play, "permission", Incident(("roll",), body)).duties:
        is_aimed = not duty.targets or not at or any(each in at for each in duty.targets)
        if not (is_aimed and {duty.action, "basic"} & {*actions}):
            whom = "".join(f" {play.state.public_label(each)}" for each in duty.targets[:1])
            play.confirm(
                f"Because of {duty.reason}, {play.state.label(body)} must {duty.action.title()}{whom} if "
                "possible.",
                "It isn't possible",
            )


def held_in_place_by(play: SentinelPlay, body: Ref) -> str:
    character = play.state.characters[body.character]
    form = character.sheet.form_named(character.form)
    return (
        form.name
        if form and form.immobile
        else tally(play, "permission", Incident(("roll",), body)).immobile_by
    )
