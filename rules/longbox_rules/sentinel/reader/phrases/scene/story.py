"""Words of the story in a GM's text: those that pick out a target, and those that lead in to a rule."""

import re
from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.filters import (
    ANYONE,
    AnyOf,
    InTheStory,
    Nearby,
    OfKind,
    OnSide,
    Without,
    all_of,
)
from longbox_rules.sentinel.effects.flow import If, Select, Together
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import ModEffect
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.scene.story import ActedLast, AtPlace, AtRandom, Called, LastDid
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import UNSTATED, Both, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import NextTime
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import AdvanceTracker, Relocate, TakeTwist
from longbox_rules.sentinel.effects.values import Number, PoolDice, VictimsDice
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import (
    act,
    adapters,
    adjective,
    amendment,
    clause,
    colour,
    detail,
    detail_of_story,
    modifier,
    pool,
    predicate,
    twist,
    who,
)
from longbox_rules.sentinel.reader.caution import has
from longbox_rules.sentinel.reader.colour import is_an_aside, is_colour, is_plain_story
from longbox_rules.sentinel.reader.markers import Amend, Instead, Note, OthersLikeThem
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.terms import STORY_COST
from longbox_rules.sentinel.reader.phrases.who import noun, nouns
from longbox_rules.sentinel.reader.words import BOX, joined

LONGEST_DETAIL = 6  # words

acting = Category[Effect]("acting")  # `Hindering them with the Max die`
lead_in = Category[Selector]("lead_in")  # story before a rule, with whom it last mentions

_DETERMINER = re.compile(r"an?|one|two|three|all|each|every|any|nearby|other|multiple|against", re.IGNORECASE)
# These narrow a target by something that the rules record, so the story is not asked.
_NO_ADJECTIVE = re.compile(
    r"\w+est|most|least|last|next|first|random|same|previous|original|chosen|defeated|destroyed|fallen|damaged|"
    r"injured|wounded|affected|remaining|unaffected|hit|out|more|fewer|of|such|own|adjacent|close|active|different"
)


@detail_of_story.scanner
def _detail(words: Sequence[str], start: int) -> Iterator[Found]:
    for end in range(start + 1, min(start + LONGEST_DETAIL, len(words)) + 1):
        word, before = words[end - 1].lower(), words[end - 2].lower() if end > start + 1 else ""
        if word in ("you", "them", "it") and before in ("from", "of", "near", "around", "below", "above"):
            yield Found(end, STORY_COST + end - start, joined(words[start:end]))
        if not (is_plain_story(word) or (before and word in ("to", "powers", "abilities"))):
            return
        if word not in ("a", "an", "the", "or", "of", "in", "on", "near", "by", "to", "from"):
            yield Found(end, STORY_COST + end - start, joined(words[start:end]))


@colour.scanner
def _colour(words: Sequence[str], start: int) -> Iterator[Found]:
    for end in range(start + 1, len(words) + 1):
        if words[start] == "," or words[end - 1] == BOX:
            return
        if words[end - 1] != "," and is_colour(words[start:end], "T"):
            yield Found(end, 2 * STORY_COST + end - start, joined(words[start:end]))


@adjective.scanner
def _adjective(words: Sequence[str], start: int) -> Iterator[Found]:
    """Only after a word that begins a noun phrase, since a verb would look the same."""
    for found in _detail(words, start) if start and _DETERMINER.fullmatch(words[start - 1]) else ():
        own = words[start : found.end]
        is_one_quality = len(own) == 1 or (len(own) < 5 and own[1] == "or")
        if is_one_quality and not any(
            _NO_ADJECTIVE.fullmatch(word.lower()) or word in ("the", "a") for word in own
        ):
            yield found._replace(value=InTheStory(found.value))


@modifier.rule(
    "[still] <how=in|on|at|inside [of]|within|near|under|aboard|outside [of]|(caught|standing|"
    "trapped) (in|on|near|under)> "
    "<detail_of_story>"
)
def _at_a_place(how: str, detail_of_story: str) -> Filter:
    return AtPlace(f"{how} {detail_of_story}", inside=not how.startswith("outside"))


@noun.rule(
    "<sort:noun> <how=(who|that) (is|cannot|can|lacks)|with|without|made of|wearing|holding> "
    "<detail_of_story>",
    cost=2,
)
@nouns.rule(
    "<sort:nouns> <how=(who|that) (are|cannot|can|lack)|with|without|made of|wearing|holding> "
    "<detail_of_story>",
    cost=2,
)
def _so_in_the_story(sort: Filter, how: str, detail_of_story: str) -> Filter:
    words = re.sub("^(?:who|that) (?:is|are) ?", "", how)
    words = re.sub("^(?:who|that) (.*)", r"one who \1", words)
    return all_of(sort, InTheStory(f"{words} {detail_of_story}".strip()))


@noun.rule("member of [the] <name>")
@nouns.rule("members of [the] <name>")
def _member(name: str) -> Filter:
    return all_of(Without(OfKind("hero")), InTheStory(f"a member of {name}"))


@noun.scanner
@nouns.scanner
def _a_noun_of_the_story(words: Sequence[str], start: int) -> Iterator[Found]:
    """`All pirates`, `each Glass Wasp`."""
    for found in _detail(words, start) if start and _DETERMINER.fullmatch(words[start - 1]) else ():
        own = words[start : found.end]
        is_one_noun = len(own) == 1 or all(word[0].isupper() for word in own)
        if is_one_noun and not _NO_ADJECTIVE.fullmatch(own[0].lower()):
            name = found.value.removeprefix("non-")
            sort = Called(name) if name == found.value else Without(Called(name))
            yield Found(found.end, found.cost + STORY_COST, sort)


def _refused_in_a_heros(effects: Effects) -> Effects:
    """There, a noun that the rules don't know is more likely a rule than a crowd."""
    require(not any(each.find(Called) for each in effects))
    return effects


for _letter in "ARI":
    adapters[_letter].append(_refused_in_a_heros)


@who.rule("the <number> <sort:nouns>")
def _the_two(number: int, sort: Filter) -> Selector:
    require(number and Nearby() in sort.walk())
    return Some(sort, number)


@clause.rule("<who> [each] [must] (takes?|suffers?|accepts?) (a|one) <severity=minor|major> twist", cost=2)
def _they_take_a_twist(who: Selector, severity: str) -> Effect:
    return TakeTwist("minor" if severity == "minor" else "major", who)


_ELSEWHERE = (
    "((to|into) (another|a (different|new|random)) (location|part of the scene|area)|elsewhere|somewhere "
    "else|away) [in the scene]"
)


@clause.rule(f"<who> (is|are) (moved|teleported|pulled|pushed|thrown|swept|carried|sent) {_ELSEWHERE}")
@clause.rule(
    f"[you] (moves?|teleports?|pulls?|push|pushes|throws?|carry|carries|sends?|brings?) <who> {_ELSEWHERE}",
    cost=2,
)
def _is_moved(who: Selector) -> Effect:
    return Relocate(who)


@clause.rule("<who> [each] [must] <clause>", cost=4)
def _to_their_own(who: Selector, clause: Effect) -> Effect:
    """`All heroes lower their power dice`."""
    require(
        isinstance(who, Some)
        and Those() in clause.walk()
        and isinstance(clause, Alter | ChangeSize | ModEffect)
    )

    def theirs(node: Node) -> Node:
        return who if node == Those() else node.with_children(theirs)

    return clause.with_children(theirs)


@governed.rule("if <condition> , (instead [,] <run>|<run> instead)", cost=-1)
def _if_so_instead(condition: Condition, run: Effects) -> Effects:
    require(
        all(
            isinstance(each, BringIn | AdvanceTracker) or (each.find(Act) and each.find(PoolDice))
            for each in run
        )
    )
    return (If(condition, (Instead(run),)),)


modifier.means(
    "(near|around|close to|next to|adjacent to) (it|them|(your|its|the|that) [original] target)",
    Nearby(),
    cost=3,
)
adjective.means("nearest|closest", Nearby())
adjective.means("non-hero", Without(OfKind("hero")))
adjective.means("non-villain", Without(OfKind("villain")))
adjective.means("non-environment", Without(OnSide("environment")))
adjective.means("hostile|villainous", OnSide("foe"))
modifier.means("(opposed|hostile) to the heroes|of the heroes", OnSide("foe"))
modifier.means("present|in (play|the area)|in (that|this|a single|the) location", ANYONE, cost=2)
predicate.means("most recently acted|acted (last|most recently)|just acted|last acted|went last", ActedLast())
who.means("the last hero to (act|have acted)", Some(all_of(OfKind("hero"), ActedLast())))
who.means(
    "(each|every|all) villains? and [all [of]] their minions and lieutenants", Every(OnSide("foe")), cost=0
)


@predicate.rule(
    "[<no=(has|have|did) not|hasn't|haven't|didn't>|has|have] <did=attacked|attack|hindered|hinder|"
    "boosted|boost|defended|defend> "
    "((in|on|during) (the|their) (last|previous) turn|last (turn|round))"
)
def _last_did(did: str, no: str = "") -> Filter:
    quality = LastDid(tuple(action for action in BASIC_ACTIONS if did.startswith(action)))
    return Without(quality) if no else quality


@who.rule("(anyone|everyone) [<more:modifier>|(that|who) <more:predicate>]", cost=0.9)
def _everyone_who(more: Filter | None = None) -> Selector:
    require(more)
    assert more
    return Every(more)


@who.rule("one of the <sort:nouns>")
def _one_of_them(sort: Filter) -> Selector:
    return Some(sort)


@who.rule(
    "(a|one|<number>) (random|randomly (chosen|selected)) <group>|(a|one|<number>) <group> [chosen] at random"
)
def _at_random(group: Filter, number: int = 1) -> Selector:
    return AtRandom(group, number)


@who.rule("[a|one] group of <sort:nouns>")
def _a_group(sort: Filter) -> Selector:
    return Some(sort, None)


@who.rule("<who> or [a] group of <sort:nouns>", cost=0)
def _one_or_a_group(who: Selector, sort: Filter) -> Selector:
    require(type(who) is Some)
    assert isinstance(who, Some)
    return Some(AnyOf((who.sort, sort)), None)


who.means("all [the] others|the (others|rest)", OthersLikeThem(), cost=0.9)


@act.rule("(restores?|returns?) <much> health to <who>|restore health to <who>")
def _restore(who: Selector, much: Value | None = None) -> Effect:
    return Act("recover", who, much)


@twist.rule(
    "[<colour>] (applies|apply|gives?|adds?) [a] <signed> [bonus|penalty] to the next <events> [roll] "
    "[to be] (made|taken|rolled) by <who>"
)
@twist.rule(
    "the next <events> [roll] [made|taken] by <who> (has|gets|takes|suffers|is at) [a] <signed> "
    "[bonus|penalty]"
)
def _the_next_roll(signed: int, events: tuple[Happening, ...], who: Selector, colour: str = "") -> Effects:
    rule = Whenever(tuple(Trigger(event, who) for event in events), (Add("result", Number(signed)),))
    return (Lasting(NextTime(), (rule,)),)


@nouns.rule("<first:nouns> , <second:nouns> , (and|or) <third:nouns>", cost=0)
def _three_sorts(first: Filter, second: Filter, third: Filter) -> Filter:
    return AnyOf((first, second, third))


@nouns.rule("<sort:nouns> { <colour:story> }")
def _with_examples(sort: Filter, colour: str) -> Filter:
    require(colour.endswith(("etc", "etc.")))
    return sort


@pool.rule("the hero 's <pool>")
def _victims_dice(pool: PoolDice) -> PoolDice:
    return VictimsDice(pool.dice)


@detail.rule("based on <value>", cost=0.5)
def _based_on(value: Value) -> Amend:
    return Amend(amount=value)


@act.rule(
    "(inflicts?|imposes?|grants?|gives?|applies|apply|places?) [<who>] (a|an) [<lasting>] "
    "<sort=bonus|penalty>",
    cost=2,
)
def _a_mod(sort: str, lasting: tuple[Rider, ...] = (), who: Selector = UNSTATED) -> Effect:
    return Act("boost" if sort == "bonus" else "hinder", who, riders=lasting)


@act.rule("roll the environment ['s] dice (as (a|an)|to) <verbs>")
def _rolled_as(verbs: Effect) -> Effect:
    return verbs


@amendment.rule(
    "(apply (those|these|both) effects|(those|these|both) effects apply) (only to [the] <group>|to "
    "[the] <group> only)"
)
def _only_to(group: Filter) -> Amend:
    return Amend(("attack", "hinder", "damage"), every=True, only=group)


@clause.rule("roll [the] <name> [, <more:name>] ['s|'] dice [pool]", cost=3)
def _roll_its_dice(name: str, more: str = "") -> Effect:
    return Note(rolls_pool=True)


# Story that leads in to a rule.


@twist.rule("<sentence>", cost=0)
def _rules_alone(sentence: Effects) -> Effects:
    return sentence


@lead_in.rule("<before:colour>")
@lead_in.rule("<before:colour> <who> [<after:colour>]", cost=-4)
def _lead_in(before: str, who: Selector = UNSTATED, after: str = "") -> Selector:
    require(not has("if|when|whenever|unless|either|until|while|once|should", f"{before} {after}"))
    require(isinstance(who, Some))
    return who


@acting.rule(
    "<verb=attacking|hindering|boosting|defending> [and <also=attacking|hindering|boosting|defending>]"
)
def _acting(verb: str, also: str = "") -> Effect:
    acts = [Act(action) for word in (verb, also) for action in BASIC_ACTIONS if word.startswith(action)]
    return Together(tuple(acts)) if also else acts[0]


@acting.rule("(dealing|inflicting) [<who>] [<much>] damage")
def _dealing(who: Selector = UNSTATED, much: Value | None = None) -> Effect:
    return Act("damage", who, much)


@acting.rule("<acting> <detail>", cost=0)
def _acting_in_detail(acting: Effect, detail: Amend) -> Effect:
    require(not (detail.amount and any(each.amount for each in acting.find(Act))))
    return amended(acting, detail)


@twist.rule("<lead_in> , <acting> [and <more:acting>]")
def _by_doing(lead_in: Selector, acting: Effect, more: Effect | None = None) -> Effects:
    """`The crowd grabs at the heroes, Hindering them`."""
    require(any(each.amount for each in acting.find(Act)))  # or else it may be only story
    aimed = acting.find(Act)[0].target
    first = (Select(lead_in),) if isinstance(aimed, Those) and lead_in != UNSTATED else ()
    return (*first, acting, *filter(None, [more]))


@twist.rule("<doer:colour> [and] <run>", cost=2)
def _done_by_the_story(doer: str, run: Effects) -> Effects:
    """`Falling rocks Attack all heroes`. Were the doer a character, its own dice would be meant."""
    first = run[0].find(Act)
    require(
        first and isinstance(run[0], Act | Together) and isinstance(first[0].target, Some | Both | AtRandom)
    )
    require(first[0].target != UNSTATED and first[0].amount and is_an_aside(doer.split(), "T"))
    require(
        not re.search(
            r"\b(?:hero|villain|minion|lieutenant|target|all(?:y|ies)|not|never|to$|you|who|that$)",
            doer,
            re.I,
        )
    )
    return run
