"""Playing an ability's effects in order, as far as they go without a decision."""

from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.refusal import Refusal, listed
from longbox_rules.sentinel.abilities.acts import play_act
from longbox_rules.sentinel.abilities.aiming import Slot
from longbox_rules.sentinel.abilities.decisions import Undecided, decide
from longbox_rules.sentinel.abilities.scope import Scope
from longbox_rules.sentinel.aftermath import correct, follow_up
from longbox_rules.sentinel.cast import names_of
from longbox_rules.sentinel.character import Mod
from longbox_rules.sentinel.clock import advance_tracker
from longbox_rules.sentinel.foes import add_minions, usual_sheet
from longbox_rules.sentinel.forms import BASE_FORM, change_form, other_forms
from longbox_rules.sentinel.outcomes import Band
from longbox_rules.sentinel.points import award_points
from longbox_rules.sentinel.pool import effect_value, ranked, stepped
from longbox_rules.sentinel.reader import effects
from longbox_rules.sentinel.record import Action, Mark
from longbox_rules.sentinel.rolling import announce, show_dice
from longbox_rules.sentinel.sheet import DIE_SIZES
from longbox_rules.sentinel.state import Move, SentinelPlay
from longbox_rules.sentinel.steps import resolve_step
from longbox_rules.sentinel.traits import status
from longbox_rules.sentinel.triggers import moments_before, notice_action
from longbox_rules.sentinel.twists import owe_twist

DECISION = "decision"
MOST_ANSWERS = 50


def go_on(play: SentinelPlay, action: Action) -> None:
    scope, before, first_step = Scope(play, action), moments_before(play), len(action.steps)
    use = scope.use
    use.begun = True
    try:
        while use.played < len(scope.reading.effects):
            _play(scope, scope.effect)
            use.played += 1
    except Undecided as undecided:
        _ask(scope, undecided)
    else:
        _leave_the_rest(scope)
    for premise in use.premises:
        scope.go_by(premise)  # with all the steps that there now are
    if any(step.kind == "overcome" for step in action.steps[first_step:]):
        follow_up(play, action)
    notice_action(play, action, before, first_step)


def _ask(scope: Scope, undecided: Undecided) -> None:
    actor, labels = scope.actor, undecided.labels[:MOST_ANSWERS]
    options = [Decide(action=scope.action.id, answer=label).option(label) for label in labels]
    scope.play.ask(
        DECISION,
        f"{scope.use.ability.name}. {undecided.question}",
        actor.owner,
        options,
        default=options[0],
        character=actor.id,
        subject=scope.action.id,
        audience="gms" if actor.hidden else "all",
    )


def _leave_the_rest(scope: Scope) -> None:
    play, use = scope.play, scope.use
    for clause in scope.reading.by_hand:
        play.fact(clause, scope.actor.id, lead="Left to the table:")
    if scope.reading.by_hand and scope.action.dice:
        play.aside("/roll also applies an effect from these dice.")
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
        action.use.decisions[action.use.asking] = self.answer
        play.needs_gm_to_undo = True
        announce(play, actor, "The rest of it" if actor.hidden else f"{action.title}: {self.answer}")
        go_on(play, action)


def _play(scope: Scope, effect: effects.AnyEffect) -> None:
    play, use = scope.play, scope.use
    subjects = [body for body in use.those if scope.holds(effect.when, body)]
    if not (subjects or (not use.those and scope.holds(effect.when, use.by))):
        if len(scope.reading.effects) == 1 and all(each.test != "option" for each in effect.when):
            play.fact(f"Nothing comes of it. {scope.reading.describe()}", scope.actor.id)
        return
    match effect:
        case effects.Act():
            play_act(scope, effect, subjects or None)
        case effects.AlterMods():
            _alter_mods(scope, effect)
        case effects.MakeMinions():
            _make_minions(scope, effect)
        case effects.ChangeForm():
            forms = (
                [BASE_FORM] if effect.to == "base" else other_forms(scope.state, scope.actor, play.channel)
            )
            form = decide(
                use, scope.topic("form"), "Which form?", {name: name for name in forms or [BASE_FORM]}
            )
            change_form(play, scope.actor, form)
        case effects.TakeTwist():
            owe_twist(play, use.body, effect.severity, use.ability.name, scope.action)
        case effects.Move():
            if movers := names_of(scope.state, scope.aim(Slot(effect.target, None))):
                play.fact(f"{movers} can move; /move sets a location.")
        case effects.Redirect():
            _redirect(scope, effect)
        case effects.Plain():
            _plain(scope, effect)


def _plain(scope: Scope, effect: effects.Plain) -> None:
    play, use, cause = scope.play, scope.use, scope.cause
    match effect.action:
        case "hero_points":
            award_points(play)
        case "acts_next" if use.those:
            use.next = use.those[0].character
            play.fact(f"{scope.state.label(use.those[0])} goes next.", use.next)
        case "advance_scene" if scene := scope.state.scenes.get(play.channel):
            advance_tracker(play, scene, 1)
        case "negate" if cause and scope.blow and scope.wound:
            scope.wound.negated = True
            resolve_step(play, cause, scope.blow)
        case "reroll" | "reroll_min" if cause:
            own = [cause.dice[index] for index in scope.blow.faces] if scope.blow else []
            for die in [ranked(cause.dice)["min"]] if effect.action == "reroll_min" else own or cause.dice:
                die.face = play.roll(die.size)
            show_dice(play, cause)
            correct(play, cause)


def _redirect(scope: Scope, effect: effects.Redirect) -> None:
    cause, blow, wound, use = scope.cause, scope.blow, scope.wound, scope.use
    if cause and blow and wound and use.hit:
        use.earlier += [wound.target, blow.actor] * effect.target.other
        for body in set(scope.aim(Slot(effect.target, None))[:1]) - {wound.target}:
            scope.play.fact(f"The Attack falls on {scope.state.label(body)} instead.", body.character)
            wound.negated = True
            blow.marks.append(Mark(target=body))
            use.hit = use.hit._replace(mark=len(blow.marks) - 1)
            resolve_step(scope.play, cause, blow)


def _alter_mods(scope: Scope, effect: effects.AlterMods) -> None:
    state, slot = scope.state, Slot.of(effect)
    assert slot
    anywhere = effect.target == effects.Target("all", most=None)
    holders = [body for each in scope.view.present() for body in each.bodies] if anywhere else scope.aim(slot)
    mods = [
        mod
        for mod in state.mods_in(scope.play.channel)
        if mod.holder in holders and effect.applies_to(mod.value)
    ]
    if mods and not effect.every:
        ways: dict[str, list[Mod]] = {"None": []} if anywhere and scope.use.ability.type == "I" else {}
        ways |= {f"{mod.label} on {state.public_label(mod.holder)}": [mod] for mod in mods}
        mods = decide(scope.use, scope.topic("mod"), f"Which {effect.sort}?", ways)
    if not mods:
        scope.play.fact(f"There is no {effect.sort} to change.")
    for mod in mods:
        label, holder = mod.label, state.label(mod.holder)
        scope.use.removed += abs(mod.value)
        scope.use.mods = [each for each in scope.use.mods if each.id != mod.id]
        if effect.action == "remove_mods":
            del state.mods[mod.id]
            scope.play.fact(f"{holder} is rid of {label}.", mod.holder.character)
        else:
            mod.value = -mod.value
            scope.play.fact(f"{holder}'s {label} is now {mod.value:+}.", mod.holder.character)


def _make_minions(scope: Scope, effect: effects.MakeMinions) -> None:
    actor, dice = scope.actor, scope.action.dice
    scope.go_by("the dice" if dice and (effect.dice or effect.count.source != "number") else None)
    match effect.size:
        case "chart":
            size = DIE_SIZES[Band.of(effect_value(dice, effect.dice))]
        case "die":
            size = ranked(dice)[effect.dice[0]].size
        case "status" if die := status(scope.state, actor, scope.play.channel, scope.use.moment):
            size = stepped(die.size, -effect.smaller)
        case "ask" if usual := usual_sheet(scope.play, effect.name, effect.kind):
            size = usual.dice[0]
        case int():
            size = effect.size
        case _:
            size = decide(
                scope.use, scope.topic("size"), "Of which size?", {f"d{each}": each for each in DIE_SIZES}
            )
    if count := scope.value(effect.count):
        owner = "Unseen" if actor.hidden else f"{actor.name[: NAME_LENGTH - 15]}'s"
        name = effect.name[:NAME_LENGTH] or f"{owner} {effect.kind}s"
        add_minions(scope.play, name, [size] * count, kind=effect.kind, master=actor)
