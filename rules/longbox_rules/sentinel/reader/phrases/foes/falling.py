"""A minion's or lieutenant's saves, and what it does when it falls."""

from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.foes.actions import OvercomesMe, WaiveMinorTwist
from longbox_rules.sentinel.effects.foes.own_die import (
    ChangeSize,
    Escape,
    GetBackUp,
    OwnSize,
    Split,
    WhileStanding,
)
from longbox_rules.sentinel.effects.foes.saves import KeepSize, SavingAgainst
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.selectors import ME, Named, Those
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import (
    clause,
    opening,
    sentence,
    span,
    trigger,
)
from longbox_rules.sentinel.reader.markers import Note
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.foes.own_die import STARTING
from longbox_rules.sentinel.reader.phrases.sentences import run
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given

_SAVE = "[a|your|their|its|the] [damage|minion] save [roll]"


@clause.rule(
    "[you] [instead] [<story> [,] but] ((stays?|remains?) [in (the scene|play)]|(gets?|stands?) back "
    "up|rises?|returns?|reforms?|revives?|reassembles?|"
    "comes? back) [again] "
    f"[to (the scene|play)] (at|as|with|to) (a|[a] <size> [minion|lieutenant|die]|<starting=your {STARTING}>)"
)
def _gets_back_up(story: str = "", size: int = 0, starting: str = "") -> Effect:
    return GetBackUp(OwnSize(starting=True) if starting else Number(size) if size else None)


clause.means(
    "[you] (sacrifices?|destroys?|removes?) yourself [from (the scene|play)]|remove you from the scene|"
    "[you] self-destructs?|"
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


@clause.rule(
    "(a|any) hero (can|may) (make|take|use|attempt) an overcome [action] to (remove|destroy|defeat|disable|"
    "deactivate|free|dispel|banish|shut down) (you|one|it) [from (the scene|play)]",
    cost=-4,
)
def _a_hero_can_remove_it() -> Effect:
    return _open_to(("overcome",), gone="removed")


@sentence.rule(
    "(to attack you , <who> must [first]|you (cannot|can only) be attacked (unless|until|after|if|"
    "once) <who>) "
    "(makes?|takes?|succeeds? (at|on)) (an|a successful) overcome [action] [first] [[in order] to <story>]"
)
def _out_of_reach(who: Selector, story: str = "") -> Effects:
    return (Whenever((Trigger("damage", on=ME, when=StoryFact("no Overcome came first")),), (Negate(),)),)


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


@run.rule("[you] (splits?|divides?) [in (two|half)] (:|,|;) <run>")
def _splits_by_adding(run: Effects) -> Effects:
    require(run[0].find(BringIn))
    return run


@span.rule("until <who> (is|are) (defeated|destroyed|knocked out)")
def _while_standing(who: Selector) -> Span:
    require(who == ME or isinstance(who, Named | Those))
    return WhileStanding(who)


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


clause.means(
    "[you] (is|are) [automatically] (destroyed|defeated|dispelled) (by|(if|when) you takes?) any "
    "[amount of] damage",
    Whenever((Trigger("damage", on=ME),), (RemoveMinions(ME),)),
    cost=2,
)
