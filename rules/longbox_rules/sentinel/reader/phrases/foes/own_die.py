"""A minion's or lieutenant's die, its saves, and what it does when it falls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import Compare, Relation, StoryFact, both
from longbox_rules.sentinel.effects.filters import ANYONE, Other, Without, all_of
from longbox_rules.sentinel.effects.flow import If, May, Together
from longbox_rules.sentinel.effects.foes.actions import OvercomesMe, WaiveMinorTwist
from longbox_rules.sentinel.effects.foes.own_die import (
    ChangeSize,
    DidSomething,
    Escape,
    GetBackUp,
    OwnSize,
    Split,
    WhileStanding,
)
from longbox_rules.sentinel.effects.foes.saves import KeepSize, SavingAgainst
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModsOn, ModSort
from longbox_rules.sentinel.effects.riders import OfSize
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.selectors import ME, Named, Some, Those
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import Number, SingleDie
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import (
    act,
    clause,
    condition,
    detail,
    modifier,
    mods,
    name,
    opening,
    sentence,
    span,
    trigger,
    value,
    who,
)
from longbox_rules.sentinel.reader.markers import Amend, Note, ThatAmount
from longbox_rules.sentinel.reader.owner import KIN
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.sentences import governed, run
from longbox_rules.sentinel.reader.phrases.triggers import given
from longbox_rules.sentinel.reader.phrases.who import noun, nouns

Triggers = tuple[Trigger, ...]

sizes = Category[int]("sizes")  # `by one die size`
die_of = Category[Selector]("die_of")  # `its die size`
resizing = Category[ChangeSize]("resizing")

_SAVE = "[a|your|their|its|the] [damage|minion] save [roll]"
_STARTING = "(starting|original|full) [die] size"
_DOWN = (
    "reduces?|lowers?|decreases?|degrades?|downgrades?|reducing|lowering|shrinks?|drops?|loses?|reduced|"
    "degraded"
)


@noun.scanner
@nouns.scanner
def _kin(words: Sequence[str], start: int) -> Iterator[Found]:
    if words[start].startswith(KIN):
        yield Found(start + 1, 1, Kin(words[start].removeprefix(KIN)))


@name.scanner
def _kin_by_name(words: Sequence[str], start: int) -> Iterator[Found]:
    return (each._replace(cost=4, value=each.value.name) for each in _kin(words, start))


modifier.means("active|standing|remaining|left|still (active|standing)", ANYONE, cost=2)


@who.rule("the <sort:noun> you are <detail_of_story>")
def _whom_it_is_about(sort: Kin, detail_of_story: str) -> Selector:
    require(detail_of_story.endswith("ing") and " " not in detail_of_story)
    return Some(all_of(Other(), sort))


# Its die.

sizes.means("[by] (a|one|1) ([die] (size|step)|die)|by (one|1) [size|step]", 1)
sizes.means("[by] (two|2) [die] (sizes|steps)|by (two|2)", 2)
die_of.means("your [own] [current] (die [size]|size)", ME)
die_of.means("(its|their) [current] die [size]", Those(), cost=2)
value.means("your [current] die size|the size of your die", OwnSize())
value.means(f"your {_STARTING}", OwnSize(starting=True))


@die_of.rule("<who> ('s|') [current] die [size]|the die [size] of <who>")
def _die_of(who: Selector) -> Selector:
    return who


@resizing.rule(f"[you] <verb=increases?|raises?|upgrades?|increasing|{_DOWN}> (<who:die_of>|<who>) <sizes>")
@resizing.rule(
    f"(<who:die_of>|<who>) [is|are] <verb=increases?|increased|grows?|gains?|recovers?|regains?|rises?|"
    f"goes up|{_DOWN}> "
    f"[in size] <sizes>"
)
def _by_sizes(verb: str, who: Selector, sizes: int) -> ChangeSize:
    return ChangeSize(
        who, -sizes if verb.startswith(("red", "low", "de", "do", "sh", "dr", "los")) else sizes
    )


@resizing.rule("<resizing> { [to a] (maximum|max) [of] [a] }")  # its die was a picture
@resizing.rule("<resizing> [{] [to a|with a] (minimum|min) [of] [a] [d4] [}]")
def _no_lower_than_ever(resizing: ChangeSize) -> ChangeSize:
    return resizing


@resizing.rule(
    f"<resizing> [{{] ([up] [to a|with a] (maximum|max) [of]|up to) ([a] <size>|<starting=(your|its|"
    f"their) {_STARTING}>) [}}]"
)
def _no_higher_than(resizing: ChangeSize, size: int = 0, starting: str = "") -> ChangeSize:
    require(resizing.steps > 0)
    return ChangeSize(resizing.who, resizing.steps, Number(size) if size else OwnSize(starting=True))


@resizing.rule(f"[you] (restores?|returns?|resets?) (<who:die_of>|<who>) to (your|its|their) {_STARTING}")
@resizing.rule(f"(<who:die_of>|<who>) (returns?|resets?|(is|are) restored) to (your|its|their) {_STARTING}")
def _restored(who: Selector) -> ChangeSize:
    return ChangeSize(who)


@clause.rule("<resizing>", cost=0)
def _resized(resizing: ChangeSize) -> Effect:
    return resizing


@run.rule("<clause> by <resizing>")
def _at_the_price(clause: Effect, resizing: ChangeSize) -> Effects:
    require(resizing.steps < 0)
    return (clause, resizing)


@condition.rule(
    "(your die [size] is|you are) [at|<relation>] [a] <size> [or <way=larger|higher|greater|smaller|"
    "lower|less>]"
)
def _die_is(size: int, relation: Relation = "exactly", way: str = "") -> Condition:
    if way:
        relation = "at least" if way in ("larger", "higher", "greater") else "at most"
    return Compare(OwnSize(), relation, Number(size))


@condition.rule("your die [size] is [at|<relation>] a", cost=4)
def _lost_its_icon(relation: Relation = "exactly") -> Condition:
    """The book prints a die as a picture, which a paste loses."""
    return StoryFact(f"its die is {relation} the size that the book prints")


@condition.rule(f"(your die [size] is|you are) (at|<relation>) your {_STARTING}")
def _as_it_started(relation: Relation = "exactly") -> Condition:
    return Compare(OwnSize(), relation, OwnSize(starting=True))


condition.means(
    f"(your die [size] (is|has been)|you (are|have been)) (reduced|degraded|lowered) [from your {_STARTING}]",
    _as_it_started("less than"),
    cost=2,
)


@governed.rule("if you do so (while|and) <condition> , <steps>", cost=0)
def _if_done_while(condition: Condition, steps: Effects) -> Effects:
    return (If(both(DidSomething(), condition), steps),)


@condition.rule("(you rolls?|the (roll|result) is) [a|an] <faces>", cost=2)
def _shows(faces: Condition) -> Condition:
    return faces


@condition.rule("(you|it) rolls? <relation> <value>|the (roll|result) is <relation> <value>")
def _rolls_more(relation: Relation, value: Value) -> Condition:
    return Compare(ThatAmount(), relation, value)


# Falling, and not falling.


@clause.rule(
    "[you] [instead] [<story> [,] but] ((stays?|remains?) [in (the scene|play)]|(gets?|stands?) back "
    "up|rises?|returns?|reforms?|revives?|reassembles?|"
    "comes? back) [again] "
    f"[to (the scene|play)] (at|as|with) (a|[a] <size> [minion|lieutenant|die]|<starting=your {_STARTING}>)"
)
def _gets_back_up(story: str = "", size: int = 0, starting: str = "") -> Effect:
    return GetBackUp(OwnSize(starting=True) if starting else Number(size) if size else None)


clause.means(
    "[you] (sacrifices?|destroys?|removes?) yourself [from (the scene|play)]|[you] self-destructs?|"
    "(you (is|are)|be) [then] (destroyed|defeated|knocked out|removed [from (the scene|play)])",
    RemoveMinions(ME),
)


@clause.rule("[both] <who> (escapes?|flees?|leaves?|retreats?) [from] the scene|<who> (escapes?|flees?)")
def _escapes(who: Selector) -> Effect:
    return Escape(who)


@clause.rule(
    "you can be (<gone=destroyed|defeated|disabled|knocked out|removed|freed|deactivated|shut down|"
    "banished|dispersed|"
    "dispelled>|(reduced|degraded) <sizes>) "
    "(with|by) "
    "(a|an) [single] [successful] <actions> [action] [, removing (you|it) from (the scene|play)]",
    cost=0,
)
def _open_to(actions: tuple[BasicAction, ...], gone: str = "", sizes: int = 0) -> Effect:
    """It is offered, since a twist may yet be refused."""
    triggers = tuple(
        Trigger("overcome", when=OvercomesMe())
        if each == "overcome"
        else Trigger("damage" if each == "attack" else each, on=ME)
        for each in actions
    )
    return Whenever(triggers, (RemoveMinions(ME) if gone else ChangeSize(ME, -sizes),), optional=True)


@sentence.rule(
    "(to attack you , <who> must [first]|you (cannot|can only) be attacked (unless|until|after|if|"
    "once) <who>) "
    "(makes?|takes?|succeeds? (at|on)) (an|a successful) overcome [action] [first] [[in order] to <story>]"
)
def _out_of_reach(who: Selector, story: str = "") -> Effects:
    return (Whenever((Trigger("damage", on=ME, when=StoryFact("no Overcome came first")),), (Negate(),)),)


# Saves.


@trigger.rule(
    f"[<who>] (<made=(succeeds?|succeeding) (at|on|in)|pass|passes|passing|(makes?|rolls?) a "
    f"successful>|<failed=fails?|failing>|"
    f"rolls?|makes?|rolling|making) {_SAVE}|[<who>] (<made=successfully> (saves?|saving)|saves?|"
    f"saving|<failed=fails?> to save)",
    cost=0.5,
)
def _saves(who: Selector = ME, made: str = "", failed: str = "") -> Triggers:
    return (Trigger("save made" if made else "save failed" if failed else "save", who),)


@trigger.rule(
    "<trigger> against ((an|the) attack|attacks|damage) [(from|by|made by) <who>]|<trigger> against <who>"
)
def _saving_against(trigger: Triggers, who: Selector = ANYBODY) -> Triggers:
    require(all(each.event.startswith("save") for each in trigger))
    return trigger if who == ANYBODY else given(trigger, SavingAgainst(who))


@sentence.rule("(on|after) a <how=successful|failed> [damage|minion] save [roll] , <steps>")
def _on_a_save(how: str, steps: Effects) -> Effects:
    return (Whenever(_saves(ME, made=how * (how == "successful"), failed=how), steps),)


clause.means(
    "[you] do not (reduce|lower|degrade) your die [size]|your die [size] (is not (reduced|lowered)|does "
    "not (degrade|drop|change))|"
    "you (do not|never) (degrade|(lose|drop) a die size)|you keep your die size",
    KeepSize(),
)
clause.means("[you] (do not have to|do not|never|need not) takes? [a] minor twists?", WaiveMinorTwist())


# Its action.


@sentence.rule(
    "(as|for|with) (an|your|a special|a) action [on your turn] , <steps>|<steps> as (an|your|a) action",
    cost=0,
)
@sentence.rule("instead of (attacking|acting|taking (an|a basic) action) , <steps>", cost=0)
def _as_an_action(steps: Effects) -> Effects:
    return steps


@governed.rule("you (can|may) (use|spend|take) (an|your|a) (action|turn) to <steps>", cost=0)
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


@trigger.rule("<who> would [otherwise] be (defeated|destroyed)")
def _would_fall(who: Selector) -> Triggers:
    """A rule on it corrects the defeat, which comes to the same."""
    return (Trigger("defeat", on=who),)


@opening.rule("the first time [that] <trigger> , <steps>", cost=2)
def _the_first_time(trigger: Triggers, steps: Effects) -> Effects:
    """A foe is in play for one scene."""
    require(all(each.on == ME and each.event == "defeat" for each in trigger))
    return (Note(limit="scene"), Whenever(trigger, steps))


@clause.rule(
    "[you] (splits?|divides?) into <number> [<name>] [minions|copies|dice] [,] [each] [of] "
    "((a|one) [die] size (smaller|lower)|the next (smaller|lower) [die] size|one smaller [die] size)"
)
def _splits(number: int, name: str = "") -> Effect:
    require(1 < number < 10)
    return Split(number)


@sentence.rule(
    "[on your turn ,] <steps> instead of (attacking|acting|taking (an|a basic|another|your) action)", cost=0
)
def _in_place_of_an_action(steps: Effects) -> Effects:
    return steps


@mods.rule("(one|any one) of <whose> <modsort>", cost=2)
def _one_of_theirs(whose: Selector, modsort: ModSort) -> Mods:
    return ModsOn(modsort, whose)


@span.rule("until <who> (is|are) (defeated|destroyed|knocked out)")
def _while_standing(who: Selector) -> Span:
    require(who == ME or isinstance(who, Named | Those))
    return WhileStanding(who)
