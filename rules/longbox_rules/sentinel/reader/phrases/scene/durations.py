"""How long a GM's effect lasts, what it forbids meanwhile, and what it does again."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, Forbid
from longbox_rules.sentinel.effects.conditions import ALWAYS, StoryFact
from longbox_rules.sentinel.effects.filters import ANYONE, InTheStory, all_of
from longbox_rules.sentinel.effects.flow import Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Selector, capitalised
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import OnlyFor
from longbox_rules.sentinel.effects.scene.challenges import SetChallenge
from longbox_rules.sentinel.effects.scope import Happening, Scope
from longbox_rules.sentinel.effects.selectors import ME, Actor, Every, Me, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import Expiring, Span, UntilResolved, UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.turn import TakeTwist
from longbox_rules.sentinel.effects.turns.limits import Immobile
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.character import Ending
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import adapters, clause, span, twist
from longbox_rules.sentinel.reader.markers import Amend, EffectMarker, Marker, Using
from longbox_rules.sentinel.reader.parser import Unread, require
from longbox_rules.sentinel.reader.phrases.mods.making import stated_mod
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.triggers import counting
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.twists import ForSpan

_THEIR_NEXT = "(on|during|for) <whose> next turn"
_ACT = "(act|take (any|an) actions?|take actions|do anything)"
_BUT = "(other than|except [for|to]|but|besides)"
_ENVIRONMENT_TURN = "the (next environment ['s]|environment ['s] next) turn"


class UntilDone(Marker, Span):
    """`Until the fire is out`. A challenge stands for it, so that somebody can say when."""

    text: str = ""

    def ending(self, scope: Scope) -> Ending:
        raise AssertionError("a span was never given its challenge")


class Repeated(EffectMarker):
    """`Repeat this Attack`. With no action, it is all that the twist has done."""

    action: str = ""


@span.rule("until <description>", cost=4)
def _until_the_story_says(description: str) -> Span:
    return UntilDone(description)


@span.rule(
    "until (<who> ((succeeds?|has succeeded) (at|on|in|with) an|(makes?|takes?) a successful|"
    "(makes?|takes?) an) overcome [action]|<who> (spends?|takes?|uses?) (an|their|your) (action|turn)|"
    "<who> [successfully] overcomes? [it]|"
    "(it|this|they) (is|are) (overcome|removed (with|by) an overcome [action])) [to <description>]"
)
@span.rule("until <who> <description> (with|using|by making|by taking) (an|a successful) overcome [action]")
def _until_overcome(who: Selector = ME, description: str = "") -> Span:
    return UntilDone()


def with_a_challenge(effects: Effects) -> Effects:
    """Whatever lasts until something is done ends with the text's own challenge, or else with a new one."""
    spans = [span for each in effects for span in each.find(UntilDone)]
    if not spans:
        return effects
    require(len(set(spans)) == 1)
    has_one = any(each.find(SetChallenge) for each in effects)
    first = () if has_one else (SetChallenge(capitalised(spans[0].text)),)
    return first + rewritten(effects, lambda node: UntilResolved() if isinstance(node, UntilDone) else None)


def _as_a_twists(effects: Effects) -> Effects:
    acts = [each for each in effects if isinstance(each, Act | Together) and each.find(Act)]

    def change(node: Node) -> Node:
        if isinstance(node, Repeated):
            again = [each for each in acts if not node.action or getattr(each, "action", "") == node.action]
            require(again)
            return Together(tuple(again))
        if isinstance(node, Act):
            node = _described_by_what_they_use(node)
        return node.with_children(change)

    return with_a_challenge(Together(effects).with_children(change).effects)


def _described_by_what_they_use(act: Act) -> Act:
    """An environment has no powers, so in `Hinder all heroes using magic` it is they who use it."""
    used = [each for each in act.riders if isinstance(each, Using) and not each.trait.startswith("[")]
    if not (used and used[0].trait.islower() and isinstance(who := act.target, Some)):
        return act
    who = replace(who, sort=all_of(who.sort, InTheStory(f"using {used[0].trait}")))
    return replace(act, target=who, riders=tuple(each for each in act.riders if each not in used))


adapters["T"].append(_as_a_twists)


@clause.rule("repeat (this|that|the) (<action=attack|hinder|boost|defend>|effects?|twist)|repeat this")
def _repeat(action: str = "") -> Effect:
    return Repeated(action)


@twist.rule("(this|that) [effect] (lasts|continues|persists|remains) <span>", cost=-2)
def _this_lasts(span: Span) -> Effects:
    return (ForSpan(span),)


@twist.rule(
    "(when|once|after) (this|that|the) challenge (is|has been) (completed|complete|resolved|overcome) , "
    "(remove <made>|<made> (is|are) removed|<made> (ends?|go away|goes away))",
    cost=-3,
)
def _removed_with_the_challenge(made: Amend) -> Effects:
    return (replace(made, riders=(Expiring(UntilResolved(), every_time=False),)),)


span.means(f"before {_ENVIRONMENT_TURN}", UntilTurn())


@governed.rule(f"<steps:run> {_THEIR_NEXT}|{_THEIR_NEXT} , <steps>", cost=2)
def _on_a_next_turn(whose: Selector, steps: Effects) -> Effects:
    require(all(isinstance(each, Whenever) and each.triggers[0].by != ANYBODY for each in steps))
    return (Lasting(UntilTurn(whose, "end"), steps),)


@clause.rule(f"<who> (cannot|may not|(is|are) unable to|(do|does) not) {_ACT} [{_BUT} <actions> [actions?]]")
@clause.rule("<who> (can|may) only [take|make] <actions> [actions?]", cost=4)
def _cannot_act(who: Selector, actions: tuple[BasicAction, ...] = ()) -> Effect:
    return Whenever(tuple(Trigger(each, who) for each in BASIC_ACTIONS if each not in actions), (Forbid(),))


@clause.rule("<who> (cannot|may not|(is|are) unable to) (move|change locations?|leave (their|its) location)")
def _cannot_move(who: Selector) -> Effect:
    require(who != ME)
    return Whenever((Trigger("roll", who),), (Immobile(),))


@clause.rule(
    "(all|every|each) [<how=ranged|melee|close combat>] <events> [in the scene] "
    "(has|have|gets?|takes?|suffers?|(is|are) [made] (at|with)) [a] <signed> [bonus|penalty]",
    cost=2,
)
def _for_everyone(events: tuple[Happening, ...], signed: int, how: str = "") -> Effect:
    triggers = tuple(Trigger(each, when=StoryFact(f"it is {how}") if how else ALWAYS) for each in events)
    return Whenever(triggers, (Add("result", Number(signed)),))


@clause.rule(
    "<whose> next (action|<actions> [action|roll]) (has|gets|takes|suffers|is (at|made with)) [a] "
    "<signed> [bonus|penalty]",
    cost=4,
)
def _on_a_next_action(whose: Selector, signed: int, actions: tuple[BasicAction, ...] = ()) -> Effect:
    return stated_mod(signed, whose, (OnlyFor(actions),) if actions else ())


@governed.rule(
    "(any|each|every|a) <sort:noun> (who|that) <actions> [<on:who>] [<how=(in|with|from|"
    "at) <description>>] [<span>] [must] <act:clause>|"
    "(anyone|whoever) [who] <actions> [<on:who>] [<span>] [must] <act:clause>",
    cost=2,
)
def _whoever_does(
    actions: tuple[BasicAction, ...],
    act: Effect,
    sort: Filter = ANYONE,
    on: Selector = ANYBODY,
    span: Span | None = None,
    how: str = "",
    description: str = "",
) -> Effects:
    """`Any hero who Attacks the villain takes 2 damage`."""
    match act:
        case Act(target=target) if target in (ME, Those()):
            act = replace(act, target=Actor())
        case TakeTwist(who=Me()):
            act = replace(act, who=Actor())
        case _:
            raise Unread
    triggers = tuple(Trigger(each, Every(sort), on, StoryFact(how) if how else ALWAYS) for each in actions)
    rule = Whenever(counting(on, triggers), (act,))
    return (Lasting(span, (rule,)) if span else rule,)


@governed.rule(
    "(any|each|every|a) <sort:noun> (who|that) <edge=starts?|begins?|ends?> (their|"
    "its) turn [<where:modifier>] <act>"
)
def _whoever_is_there(sort: Filter, edge: str, act: Effect, where: Filter = ANYONE) -> Effects:
    require(isinstance(act, Act) and act.target in (ME, Those()))
    assert isinstance(act, Act)
    at = Trigger("turn end" if edge.startswith("end") else "turn start", Every(all_of(sort, where)))
    return (Whenever((at,), (replace(act, target=Actor()),)),)
