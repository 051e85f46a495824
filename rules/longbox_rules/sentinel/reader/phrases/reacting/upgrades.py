"""A villain's upgrades: how the heroes end them, and what the villain does meanwhile."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.dice.standing_sizes import CountInZone
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.selectors import ME, Named
from longbox_rules.sentinel.effects.standing.other_dice import LargestPower
from longbox_rules.sentinel.effects.standing.recovery import CountedHealth
from longbox_rules.sentinel.effects.standing.removal import Removable, SourceStands
from longbox_rules.sentinel.effects.standing.spans import UntilResolved
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.limits import Requires
from longbox_rules.sentinel.effects.values import Number
from longbox_rules.sentinel.model.sheet import BasicAction, Zone
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import clause, opening, sentence, span, trigger
from longbox_rules.sentinel.reader.markers import Alternative, Amend, Revise
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.dice.sizes import standing
from longbox_rules.sentinel.reader.phrases.triggers import Triggers

means = Category[Removable]("means")  # `three Overcome successes`

_END = "(remove|end|disable|deactivate|break|dispel|shut down)"
_ENDED = "(removed|ended|disabled|deactivated|broken|dispelled|shut down|destroyed)"
_THIS = "(this [ability|effect|upgrade]|it)"


more_health = Category[int]("more_health")  # `+20 Health`


@more_health.rule(
    "[[you] (gains?|gets?|has|have|adds?)] <amount:signed> [max|maximum] health|health [:] <amount:signed>|"
    "[you] (gains?|gets?|has|have) [an] <amount:number> (additional|extra|more|maximum) health|"
    "add <amount:number> [to your [max|maximum]] health|"
    "[you] increases? [your] [max|maximum] health by <amount:number>|"
    "your [max|maximum] health (increases|is increased) by <amount:number>"
)
def _more_health(amount: int) -> int:
    return amount


@sentence.rule("(<more_health>|{ <more_health> }) [(:|;|,|and) <more:opening>]")
def _counted(more_health: int, more: Effects = ()) -> Effects:
    return (CountedHealth(more_health), *more)


@means.rule(
    "(with|by|after) (<number>|an) (overcome (success|successes)|successful overcomes? [actions?]|"
    "successes on overcome actions)"
)
def _overcomes(number: int = 1) -> Removable:
    require(number)
    return Removable(steps=number)


@sentence.rule(f"[the] heroes (may|can) (shut {_THIS} down|(turn|switch) {_THIS} off) <means>")
@sentence.rule(f"[the] heroes (may|can) {_END} {_THIS} <means>|{_THIS} (may|can) be {_ENDED} <means>")
def _removable(means: Removable) -> Effects:
    return (means,)


@sentence.rule(f"<clause> until (the|your) <source:story> is {_ENDED}", cost=0)
def _until_destroyed(clause: Effect, source: str) -> Effects:
    require(isinstance(clause, Whenever) and not source.endswith("challenge"))
    return (clause, Removable(source=source))


@sentence.rule("(while|as long as) (the|your) <source:story> is (active|running|working) , <clause>", cost=-4)
def _while_its_source_works(source: str, clause: Effect) -> Effects:
    """Dice are resized before any roll, so this can't be left to a question afterwards."""
    require(isinstance(clause, Alter) and clause.traits.owner != ME)
    assert isinstance(clause, Alter)
    return (standing(clause), Removable(source=source))


@sentence.rule(f"(the|your) <source:story> has <number> health [(or|and) (can|may) be {_ENDED} <means>]")
def _its_source(source: str, number: int, means: Removable | None = None) -> Effects:
    return (Revise(Removable(means.steps if means else 0, number, source)),)


@sentence.rule(
    "(if|when|whenever) <trigger> , you (may|can) "
    "(use (a|your) reaction to <steps>|<act> as a reaction [<detail>])",
    cost=0,
)
@opening.rule("(if|when|whenever) <trigger> , you (may|can) use (a|your) reaction to <steps>", cost=0)
def _as_a_reaction(
    trigger: Triggers, steps: Effects = (), act: Effect | None = None, detail: Amend | None = None
) -> Effects:
    done = (amended(act, detail) if detail else act,) if act else steps
    return (Whenever(trigger, done, optional=True, is_a_reaction=True),)


@sentence.rule("if <trigger> , <steps>", cost=6)
def _if_it_happens_later(trigger: Triggers, steps: Effects) -> Effects:
    """Past the first sentence `if` is a condition, but a twist or a fall can only be an event."""
    require(all(each.event in ("twist", "defeat") and each.by != ME for each in trigger))
    return (Whenever(trigger, steps),)


@trigger.rule("<trigger> while this ability is (active|in effect)", cost=0)
def _while_it_lasts(trigger: Triggers) -> Triggers:
    return trigger


span.means(f"until this ability is {_ENDED}", UntilResolved(), cost=0)


@sentence.rule(
    "<who> (acts?|counts?|(is|are) treated) as [being|if they (are|were)] in <zones> "
    "[for status (die|dice) [and] access to abilities] [and] "
    "[for [the purposes? of] all (abilities|purposes)]"
)
def _in_another_zone(who: Selector, zones: tuple[Zone, ...]) -> Effects:
    require(len(zones) == 1)
    return (Whenever((Trigger("roll", who),), (CountInZone(zones[0]),)),)


@sentence.rule("[alternatively] instead of [a|an|the] <actions> [action] , [you (may|can)] <steps>")
def _in_its_place(actions: tuple[BasicAction, ...], steps: Effects) -> Effects:
    require(len(actions) == 1)
    return (Alternative(actions[0], steps),)


@clause.rule("use <pool> to (recover|restore) [that much of] (the|your) <source:story> 's health")
def _mend_its_source(pool: Value, source: str) -> Effect:
    return Act("recover", Named(source.title()), pool)


@sentence.rule(
    f"this ability cannot be used (if|once) (the|your) <source:story> (is|has been) [completely] {_ENDED}"
)
def _only_while_it_stands(source: str) -> Effects:
    return (Requires(SourceStands(source.title())),)


@clause.rule(
    "create a [new] minion (using|with) <whose> (highest|largest|best) power die [to represent <story>]",
    cost=0,
)
def _minion_like_them(whose: Selector, story: str = "") -> Effect:
    return MakeMinions(Number(1), LargestPower(whose))
