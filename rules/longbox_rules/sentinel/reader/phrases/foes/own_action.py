"""What a minion or lieutenant does with its action, and whom that reaches."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.filters import InTheStory, Without, all_of
from longbox_rules.sentinel.effects.flow import May, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModsOn, ModSort
from longbox_rules.sentinel.effects.riders import OfSize
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import Number, SingleDie
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import (
    act,
    clause,
    detail,
    mods,
    sentence,
    trigger,
    value,
    who,
)
from longbox_rules.sentinel.reader.markers import Amend, ThatAmount
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.sentences import governed, run
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given


@sentence.rule(
    "(as|for|with) (an|your|a special|a) action [on your turn] , <steps>|<steps> as (an|your|a) action",
    cost=0,
)
@sentence.rule("instead of (attacking|acting|taking (an|a basic) action) , <steps>", cost=0)
def _as_an_action(steps: Effects) -> Effects:
    return steps


@sentence.rule("on (your turn|each of your turns) , <steps>", cost=8)
def _on_its_turn(steps: Effects) -> Effects:
    require(isinstance(steps[0], Act) and steps[0].action in BASIC_ACTIONS)
    return steps


@governed.rule(
    "you (can|may) (use|spend|take|give up|forgo|forfeit|skip) (an|your|a) (action|turn) to <steps>", cost=0
)
def _spending_it(steps: Effects) -> Effects:
    return (May(steps),)


@clause.rule("[you] uses? your <detail_of_story> to <act>", cost=2)
def _by_some_means(detail_of_story: str, act: Effect) -> Effect:
    require(detail_of_story.islower())
    return act


detail.means(
    "(with|in|using) (a single|one|the same) (roll|action|attack|die roll)|at (once|the same time)|"
    "simultaneously|"
    "(each|every|per|on your) turn|as well|too|instead of [just|only] one",
    Amend(),
    cost=3,
)
detail.means(", if there (is|are) (any|one)|if (able|possible)|{ if (any|able|possible) }", Amend(), cost=0)


@act.rule("[you] [automatically] deals? (your|the same|that) damage to <who>")
def _its_damage(who: Selector) -> Effect:
    return Act("damage", who, ThatAmount())


@who.rule("<who> { (except|other than) (<kin:group>|other <detail_of_story> of yourself) }")
def _except_its_kind(who: Selector, kin: Kin | None = None, detail_of_story: str = "") -> Selector:
    require(isinstance(who, Some))
    assert isinstance(who, Some)
    return replace(who, sort=all_of(who.sort, Without(kin or Kin())))


@clause.rule("[you] converts? <number> [points? of] damage (to|into) a [<lasting>] penalty")
def _converts(number: int, lasting: tuple[Rider, ...] = ()) -> Effect:
    return Together((Add("result", Number(-number)), Act("hinder", Those(), OfSize(Number(number)), lasting)))


@sentence.rule(
    "[you (can|may)] moves? (to|between) (any|another|a) [<detail_of_story>] locations? [in the scene] "
    "(without [having to] (spend|spending|use|using|take|taking) an action|for free|as a free action)"
)
def _moves_freely(detail_of_story: str = "") -> Effects:
    return (Whenever((Trigger("turn start", ME),), (Relocate(ME),), optional=True),)


@value.rule("the <which=lower|higher> [of the two] (rolls?|results?)", cost=3)
def _of_two_rolls(which: str) -> Value:
    return SingleDie("own", keeps="lower" if which == "lower" else "higher")


@run.rule("[you] rolls? your die twice and <run>", cost=2)
def _rolled_twice_for(run: Effects) -> Effects:
    require(any(die.keeps for each in run for die in each.find(SingleDie)))
    return run


@sentence.rule(
    "[on your turn ,] <steps> instead of (attacking|acting|taking (an|a basic|another|your) action)", cost=0
)
def _in_place_of_an_action(steps: Effects) -> Effects:
    return steps


@mods.rule("(one|any one) of <whose> <modsort>", cost=2)
def _one_of_theirs(whose: Selector, modsort: ModSort) -> Mods:
    return ModsOn(modsort, whose)


_REACHES = "(affects?|hits?|strikes?|targets?|reach|reaches|covers?|protects?|shields?|(apply|applies) to)"


@sentence.rule(
    f"(when|whenever|each time) <trigger> , (you|it) [may|can] {_REACHES} <who> [with the same roll]", cost=6
)
def _reaches(trigger: Triggers, who: Selector) -> Effects:
    own = [Act(action, who) for action in BASIC_ACTIONS for each in trigger if each.event == action]
    require(len(own) == len(trigger) == 1 and trigger[0].by == ME and isinstance(who, Some) and who.most != 1)
    return (Whenever(trigger, tuple(own)),)


@sentence.rule(
    f"your <verb=attacks?|boosts?|hinders?|defends?> [actions] [may|can] {_REACHES} <who> "
    "[at once|instead of [just|only] one]",
    cost=6,
)
def _its_actions_reach(verb: str, who: Selector) -> Effects:
    return _reaches(tuple(Trigger(each, ME) for each in BASIC_ACTIONS if verb.startswith(each)), who)


@who.rule("your <role=boss|leader|master|commander|creator|summoner|controller|owner>", cost=14)
def _its_boss(role: str) -> Selector:
    return Some(InTheStory(f"its {role}"))


@sentence.rule("<rule:clause> (when|whenever|while) <trigger>", cost=-2)
def _only_for_some_actions(rule: Effect, trigger: Triggers) -> Effects:
    """`They ignore penalties when Overcoming` narrows a rule about all their actions."""
    every = tuple(Trigger(each, ME) for each in BASIC_ACTIONS)
    require(isinstance(rule, Whenever) and rule.triggers == every)
    require(all(each.by == ME and each.event in BASIC_ACTIONS for each in trigger))
    assert isinstance(rule, Whenever)
    return (replace(rule, triggers=trigger),)


@trigger.rule("<trigger> to <description>", cost=6)
def _overcoming_to(trigger: Triggers, description: str) -> Triggers:
    require(all(each.event == "overcome" for each in trigger))
    return given(trigger, StoryFact(f"to {description}"))


@trigger.rule("(taking|making|you (take|make)) <actions> (actions|rolls)")
def _taking_actions(actions: tuple[BasicAction, ...]) -> Triggers:
    return tuple(Trigger(each, ME) for each in actions)
