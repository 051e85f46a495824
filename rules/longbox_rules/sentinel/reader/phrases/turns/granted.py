"""Actions that are granted, forced or borrowed, and limits on when an ability can be used."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Forbid
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.filters import ANYONE, DamagedByThis, OfKind, OneOf, OnSide, Other
from longbox_rules.sentinel.effects.flow import Choose, ForEach
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import GainHeroPoints, TakeTwist
from longbox_rules.sentinel.effects.turns.forced import Compel, LoseTurn, PickWhoFollows, TheirChoice, Trap
from longbox_rules.sentinel.effects.turns.granted import ActAgain, Borrow, Grant
from longbox_rules.sentinel.effects.turns.limits import Immobile, LoseThisAbility, Requires, YourCall
from longbox_rules.sentinel.effects.values import DICE, PoolDice, SingleDie
from longbox_rules.sentinel.model.sheet import BasicAction, Zone
from longbox_rules.sentinel.reader.categories import clause, sentence
from longbox_rules.sentinel.reader.markers import Revise
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.actions import verbs
from longbox_rules.sentinel.reader.phrases.reacting.defences import banned
from longbox_rules.sentinel.reader.phrases.sentences import governed, run

taker = Category[Selector]("taker")  # someone else who is made to act
deed = Category[Grant]("deed")  # what they do: `Attacks an ally using their Max die`

_THEIR = "(their|its|his|her)"
_NOW = "(now|right away|at once|out of turn|for free)"
_IF_ABLE = "[if (possible|able|(it|they) can)]"


@taker.rule("<who>")
def _someone_else(who: Selector) -> Selector:
    """A bare name or pronoun may be part of the story, whose dice are the ability's own."""
    require(
        isinstance(who, Some | Those)
        and any(who.find(each) for each in (OnSide, OfKind, OneOf, DamagedByThis))
    )
    return who


taker.means("one of them", Some(OneOf(Those())))
taker.means("(that|the) target [of (the|that|this|your) attack]", Those())
taker.means("each target|those targets|each of them|they each", Those(several=True))


def _one(actions: tuple[BasicAction, ...]) -> BasicAction:
    require(len(actions) == 1)
    return actions[0]


@deed.rule("[(makes?|takes?|performs?) (a|an|one) [free|immediate] [basic]] <actions> [action]")
def _an_action(actions: tuple[BasicAction, ...]) -> Grant:
    return Grant(ME, _one(actions))


deed.means(
    "(makes?|takes?|performs?) (a|an|one|any) [free|extra|immediate] basic action [of their choice]",
    Grant(ME),
)
deed.means("(takes?|gets?) (an|another|an extra|a free) action|acts? again", Grant(ME))
deed.means("(makes?|takes?|performs?) (that|the) same [basic] action", Grant(ME, None))


@deed.rule(f"rolls? {_THEIR} [single] <die:their_die> (and|to|as (a|an)) <deed>")
@deed.rule(f"<deed> ([by] rolling|using|with) {_THEIR} [single] <die:their_die>")
def _with_one_die(deed: Grant, die: SingleDie) -> Grant:
    return replace(deed, die=die.die)


their_die = Category[SingleDie]("their_die")


@their_die.rule("<single>")
def _their_die(single: SingleDie) -> SingleDie:
    return single


@deed.rule(f"<deed> (using|with) {_THEIR} <ranks=(max|mid|min) [+ (max|mid|min)]> (die|dice)")
def _with_their_pool(deed: Grant, ranks: str) -> Grant:
    return replace(deed, dice=tuple(die for die in DICE if die in ranks))


@deed.rule("<deed> [against|on] (<who>|<themselves=themselves|themself|itself|himself|herself>)")
def _aimed(deed: Grant, who: Selector = UNSTATED, themselves: str = "") -> Grant:
    require(deed.target == UNSTATED and not deed.on_themselves and deed.action != "overcome")
    return replace(deed, target=who, on_themselves=bool(themselves))


@deed.rule(f"<deed> [against] (one of|another of) {_THEIR} [own] (allies|teammates)")
def _on_their_ally(deed: Grant) -> Grant:
    return _aimed(deed, Some(OnSide("ally")))


@deed.rule(
    f"<deed> ({_NOW}|back|<reacts=(as|using|with) (a|{_THEIR}) reaction>|with (it|that die|the result))"
)
def _when(deed: Grant, reacts: str = "") -> Grant:
    return replace(deed, as_a_reaction=deed.as_a_reaction or bool(reacts))


@clause.rule("<taker> [each] [<may=may|can>|must] [then] <deed>", cost=4)
@clause.rule("(have|let|make|order) <taker> [to] <deed>|(force|compel|allow|command) <taker> to <deed>")
def _grant(taker: Selector, deed: Grant, may: str = "") -> Effect:
    is_on_own_side = deed.on_themselves or OnSide("ally") in deed.target.walk()
    is_harm = deed.action in ("attack", "hinder") and is_on_own_side
    return replace(deed, who=taker, optional=bool(may), forced=is_harm and not may)


@clause.rule("they [each] (<may=may|can>|must) [then] <deed>", cost=6)
def _grant_them(deed: Grant, may: str = "") -> Effect:
    return _grant(Those(), deed, may)


clause.means(
    "they (reroll|re-roll) (all|any) 1s [they roll] [(as part of|for|on|in) (this|that) (action|roll)]",
    Revise(Grant(ME, rerolls_ones=True)),
)


@clause.rule("[you] takes? (another|a second|an (extra|additional)) action (using|with) <pool>")
def _another_with_these_dice(pool: PoolDice) -> Effect:
    return Act("basic", amount=pool)


@clause.rule("[you] (takes?|makes?) (a|an|any) basic action (using|with) that (power|quality)", cost=0)
def _with_that_trait() -> Effect:
    return Grant(ME, with_that_trait=True)


clause.means(
    "[you] takes? (an action in (the|that|your) new (mode|form)|"
    f"(another|an (extra|additional)|a second) action [{_NOW}|this turn|after this one])|"
    "act again",
    ActAgain(),
)


@clause.rule(
    "(use|copy|borrow|mimic) (a|an|one|any) [<zones>] [action] ability (of|from|belonging to) <who> "
    "[{ using the same [size] (power|power / quality|power or quality) die (they would use|as them) [.] }]"
)
@clause.rule(
    "(use|copy|borrow|mimic) one of <who:whose> [<zones>] [action] abilities "
    "[as (if it were your own|your own)]"
)
def _borrow(who: Selector, zones: tuple[Zone, ...] = ()) -> Effect:
    require(isinstance(who, Some) and len(zones) < 2)
    return Borrow(who, next(iter(zones), None))


@verbs.rule("<verbs> or use (one of your principles|a principle) to overcome")
def _or_on_principle(verbs: Effect) -> Effect:
    return Choose(((verbs,), (Act("overcome"), GainHeroPoints())))


# Forced actions.

victim = Category[Selector]("victim")  # of a forced action

victim.means("you", ME)
victim.means("(a|one|another) (target|hero|character) of your choice", Some(Other()))
victim.means(
    f"(one of|another of) {_THEIR} [own] allies|(an|one) ally [of (theirs|their choice|your choice)]",
    Some(OnSide("ally")),
)

_DOES = "[(take|make|use) (a|an|the)] <actions> [action] [[against|on] <whom:victim>]"


@clause.rule(
    f"<who> (must|has to|have to) {_DOES} (on|as|during|with) {_THEIR} next (turn|action) {_IF_ABLE}"
)
@clause.rule(f"<who> must (use|spend) {_THEIR} next (turn|action) [to] {_DOES} {_IF_ABLE}")
@clause.rule(f"(on|during) {_THEIR} next turn <who> must {_DOES} {_IF_ABLE}")
@clause.rule(f"the next time <who> (acts|takes a turn) , (they|it|he|she) must {_DOES} {_IF_ABLE}", cost=0)
def _compel(who: Selector, actions: tuple[BasicAction, ...], whom: Selector | None = None) -> Effect:
    require(who != ME)
    return Compel(who, _one(actions), whom)


_GOES_NEXT = "if (<who> (go|goes|acts?)|you (choose|pick) <who> to (go|act)) next ,"


@governed.rule(f"{_GOES_NEXT} (they|it) must {_DOES} [on {_THEIR} turn] {_IF_ABLE}", cost=0)
def _compel_if_next(who: Selector, actions: tuple[BasicAction, ...], whom: Selector | None = None) -> Effects:
    require(who != ME and whom in (None, ME))
    return (Compel(who, _one(actions), whom, only_if_next=True),)


@governed.rule(
    f"{_GOES_NEXT} you (decide|choose|pick) who (takes the next turn|goes|acts) [next] after (that|them|it)",
    cost=0,
)
def _pick_who_follows(who: Selector) -> Effects:
    return (PickWhoFollows(who),)


@clause.rule(f"<who> (loses?|skips?|must skip|miss|misses) {_THEIR} next (turn|action)")
def _lose_a_turn(who: Selector) -> Effect:
    require(who != ME)
    return LoseTurn(who)


clause.means("[you] (lose|skip) your next turn", LoseTurn(ME))


@banned.rule("[take|make|use] [a|an|any] <actions> [actions?]", cost=2)
def _no_actions(actions: tuple[BasicAction, ...]) -> tuple[Happening, ...]:
    return actions


@clause.rule("<who> (cannot move|(is|are) (immobile|immobilized|unable to move|rooted in place))", cost=2)
def _cannot_move(who: Selector) -> Effect:
    return Whenever((Trigger("roll", who),), (Immobile(),))


@run.rule("<who> (cannot|may not) (move or <banned>|<banned> or move)")
def _cannot_move_or_more(who: Selector, banned: tuple[Happening, ...]) -> Effects:
    return (_cannot_move(who), Whenever(tuple(Trigger(each, who) for each in banned), (Forbid(),)))


_TRAPPED = (
    "((is|are|be) unable to|cannot) (take any [other] actions?|act|do anything) "
    "(other than|except [for]|but) "
    "[using|making|to] [an] overcome [action] to [attempt to|try to] (escape|break free)"
)


@clause.rule(f"<who> ({_TRAPPED}|can only overcome to (escape|break free))")
def _trap(who: Selector) -> Effect:
    require(who != ME)
    return Trap(who)


fate = Category[Effect]("fate")  # what a target may choose to suffer

fate.means(_TRAPPED, Trap(Those()))
_GIVES_UP_A_BONUS = RemoveMods(ModsOn(ModSort("bonus"), Those()))
_GIVE_UP = "(destroy|discard|lose|give up)"
fate.means(f"{_GIVE_UP} (a|one|one of their) (bonus|bonuses)", _GIVES_UP_A_BONUS)
fate.means("take a minor twist", TakeTwist("minor", Those()))


@fate.rule(
    "(be hindered|<damage=take damage>) (equal to|using|with) <value>|<damage=take> <value:much> damage"
)
def _suffer(value: Value, damage: str = "") -> Effect:
    return Act("damage" if damage else "hinder", Those(), value)


@sentence.rule(
    "((that|the) target|they) (can|must|may) (either|choose to [either]) <first:fate> or <second:fate>",
    cost=0,
)
def _their_choice(first: Effect, second: Effect) -> Effects:
    return (TheirChoice(((first,), (second,))),)


@sentence.rule(
    f"(any|each|every) <noun> must [choose to] [either] (<first:fate>|{_GIVE_UP} (it|that bonus)) "
    "or <second:fate>"
)
def _each_chooses(noun: Filter, second: Effect, first: Effect | None = None) -> Effects:
    require(first or ModSort("bonus") in noun.walk())
    who = Those(several=True) if noun == ANYONE else Every(noun)
    return (ForEach(who, _their_choice(first or _GIVES_UP_A_BONUS, second)),)


# When an ability can be used.

_ONLY = (
    "(you (can|may) only use this ability|[you (can|may)] use this ability only|only use this "
    "ability|this ability (can|may) only be used)"
)


@sentence.rule(f"{_ONLY} (if|when|while) <condition>")
def _only_if(condition: Condition) -> Effects:
    return (Requires(YourCall(condition.text) if isinstance(condition, StoryFact) else condition),)


@sentence.rule(f"{_ONLY} <where=in|on|at|near|during> <story>")
def _only_there(where: str, story: str) -> Effects:
    return (Requires(YourCall(f"{where} {story}")),)


@sentence.rule("if you have (any penalties|a penalty) (that|which) <story> , you cannot use this ability")
def _not_with_such_penalties(story: str) -> Effects:
    return (Requires(YourCall(f"no penalties that {story}")),)


clause.means(
    "(you cannot use this ability [again]|[you] lose (access to|the use of) this ability) "
    "(for the rest of|until the end of) (the|this) scene",
    LoseThisAbility(),
    cost=0,
)
clause.means(
    "(you cannot use this ability|this ability cannot be used) "
    "([again] (on|during) your next turn|(two turns|twice) in a row|on consecutive turns)",
    Lasting(UntilTurn(ME, "end"), (LoseThisAbility(),)),
)
clause.means("[you] (use|repeat) this ability again [this turn]", ActAgain(same_ability=True))
