"""An ability's Attacks, Overcomes, Boosts, Hinders, Defends and changes of Health, as steps of its roll."""

from dataclasses import replace

from longbox_rules.sentinel.abilities.aiming import Slot
from longbox_rules.sentinel.abilities.decisions import decide
from longbox_rules.sentinel.abilities.scope import Scope
from longbox_rules.sentinel.character import Attackers, ModTerms, Ref
from longbox_rules.sentinel.mods import spend
from longbox_rules.sentinel.reader.effects import HARMFUL, Act, Amount
from longbox_rules.sentinel.record import Addend, Goal, Step, StepKind
from longbox_rules.sentinel.rolling import new_step
from longbox_rules.sentinel.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.steps import resolve_step


def play_act(scope: Scope, act: Act, only: list[Ref] | None = None) -> None:
    """`only` narrows the targets to those of whom the act's conditions hold."""
    act = _with_action_chosen(scope, act)
    aimed_as = replace(act, variants=tuple(each for each in act.variants if "target" in each.changes))
    slot = Slot(_varied(scope, aimed_as, None).target, act.action in HARMFUL)
    aimed = [] if act.action == "overcome" else scope.aim(slot)
    standing = [body for body in aimed if body in scope.state.characters[body.character].bodies]
    at = [body for body in standing if only is None or slot.target.who != "same" or body in only]
    scope.go_by("the damage" if standing != aimed else None)
    if not at and (aimed or not (slot.takes_names or act.action == "overcome")):
        scope.play.aside(f"Nobody is left for the {act.action.title()}.")
        return
    versions: dict[Act, list[Ref]] = {} if at else {_varied(scope, act, None): []}
    for body in at:
        subject = body if slot.harms or not scope.use.those else scope.use.those[0]
        versions.setdefault(_varied(scope, act, subject), []).append(body)
    steps = [_step(scope, version, bodies) for version, bodies in versions.items()]
    # Every question has been answered by here, so nothing below happens twice.
    mods = _spend_mods(scope, next(iter(versions)), steps[0].kind)
    for step in steps:
        step.addends += mods
        scope.action.steps.append(step)
        resolve_step(scope.play, scope.action, step)


def _with_action_chosen(scope: Scope, act: Act) -> Act:
    if act.action != "basic":
        return act
    taken = {step.kind for step in scope.action.steps} if act.different else set()
    ways = {action.title(): action for action in BASIC_ACTIONS if action not in taken}
    return replace(act, action=decide(scope.use, scope.topic("action"), "Which basic action?", ways))


def _varied(scope: Scope, act: Act, target: Ref | None) -> Act:
    target = target or next(iter(scope.use.those), None)
    for variant in act.variants:
        if scope.holds(variant.when, target):
            act = replace(act, **variant.changes)
    return act


def _step(scope: Scope, act: Act, at: list[Ref]) -> Step:
    actor, use = scope.actor, scope.use
    assert act.action != "basic"
    kind: StepKind = "damage" if act.action == "lose" else act.action
    step = new_step(actor, use.body, kind, at)
    _count(scope, step, act.amount)
    if act.plus:
        scope.go_by("the dice" if act.plus.source == "pool" else None)
        step.addends.append(Addend(scope.name_of(act.plus) or "plus", scope.value(act.plus)))
    step.irreducible = act.irreducible or act.action == "lose"
    step.ignores, step.larger = act.ignores, act.larger
    if kind == "overcome":
        step.goal = use.goal or Goal()
    elif kind in ("boost", "hinder"):
        step.terms = ModTerms(
            name="" if actor.hidden else use.ability.name,
            uses=None if act.persistent or act.lasting else 1,
            exclusive=act.exclusive,
            limit=actor.until_next_turn() if act.lasting else None,
            only_for=act.only,
        )
    elif kind == "defend":
        _aim_defend(scope, act, step)
    return step


def _count(scope: Scope, step: Step, amount: Amount) -> None:
    """Dice are kept by place and not by value, so that a changed die changes the step."""
    action, value = scope.action, scope.value(amount)
    if amount.source == "size":
        step.size = value
    elif amount.source == "pool" and action.is_pool:
        step.effect = amount.dice
    elif amount.source in ("pool", "single") and len(action.dice) == 1:
        step.faces = (0,)
    else:
        step.addends.insert(0, Addend(scope.name_of(amount), value))


def _aim_defend(scope: Scope, act: Act, step: Step) -> None:
    step.lasting = act.lasting
    if act.against != "anyone":
        attackers = [mark.target.character for mark in scope.marks("attack", "hinder")]
        step.against = Attackers(act.against == "target", tuple(attackers))
    wound, blow = scope.wound, scope.blow
    if (
        wound
        and blow
        and blow.kind in ("attack", "damage")
        and any(each.target == wound.target for each in step.marks)
    ):
        step.answers = scope.use.hit
        step.marks = [each for each in step.marks if act.lasting or each.target != wound.target]


def _spend_mods(scope: Scope, act: Act, kind: StepKind) -> list[Addend]:
    """A mod alters one effect: the first rolled action that it can, unless it was moved (ruling 4)."""
    use, state = scope.use, scope.state
    only_effect = not any(each.action in (*BASIC_ACTIONS, "basic") for each in scope.reading.effects)
    takes_mods = act.amount.source in ("pool", "single") and (
        kind in BASIC_ACTIONS or (kind == "recover" and only_effect)
    )
    mods = [
        mod
        for mod in use.mods
        if (
            use.moved[mod.id] == kind
            if mod.id in use.moved
            else takes_mods and kind in (mod.only_for or (kind,))
        )
        if mod.value > 0 or "penalties" not in act.ignores
    ]
    use.mods = [mod for mod in use.mods if mod not in mods]
    if act.with_bonus:
        mods += [
            state.mods[mark.made] for mark in scope.marks("boost") if mark.made and mark.made in state.mods
        ]
    addends = [spend(scope.play, mod) for mod in mods]
    for mod in scope.view.mods_of(use.body, 1) if act.with_every_bonus else ():
        del state.mods[mod.id]
        addends += [Addend(mod.name, mod.value)] * all(mod.id != each.id for each in mods)
    return addends
