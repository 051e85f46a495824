"""How a GM's text picks out its targets: by place, by name, by comparison, or in words of the story."""

import re
from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.effects.dice.aims import Utmost
from longbox_rules.sentinel.effects.filters import (
    ANYONE,
    AnyOf,
    InTheStory,
    InZone,
    Nearby,
    NearTheTarget,
    OfKind,
    OnSide,
    Without,
    all_of,
)
from longbox_rules.sentinel.effects.kinds import Effects, Filter, Selector
from longbox_rules.sentinel.effects.mods.picking import HeldBefore
from longbox_rules.sentinel.effects.scene.story import (
    ActedLast,
    AtPlace,
    AtRandom,
    Called,
    Kin,
    LastDid,
    LatestTo,
)
from longbox_rules.sentinel.effects.selectors import ME, Both, Every, Some
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Zone
from longbox_rules.sentinel.reader.categories import adapters, adjective, modifier, predicate, who
from longbox_rules.sentinel.reader.markers import AnySuch, OthersLikeThem
from longbox_rules.sentinel.reader.parser import Found, require
from longbox_rules.sentinel.reader.phrases.scene.story import details_from
from longbox_rules.sentinel.reader.phrases.terms import STORY_COST
from longbox_rules.sentinel.reader.phrases.who import noun, nouns

NAME_COST = 7  # less than story, since names are on record

_DETERMINER = re.compile(
    r"an?|one|two|three|all|each|every|any|nearby|other|multiple|against|another|no", re.IGNORECASE
)
_PARTIES = re.compile("targets|heroes|enemies|foes|opponents|allies|characters")
# These narrow a target by something that the rules record, so the story is not asked.
_NO_ADJECTIVE = re.compile(
    r"\w+est|most|least|last|next|first|random|same|previous|original|chosen|defeated|destroyed|"
    r"fallen|damaged|"
    r"injured|wounded|affected|remaining|unaffected|hit|out|more|fewer|of|such|own|adjacent|close|"
    r"active|different"
)

# `Any hero who enters` is a rule for later, and picks nobody now.
_YET_TO_HAPPEN = re.compile(
    r"(?:moves?|enters?|leaves?|cross(?:es)?|tr(?:y|ies)|attempts?|pass(?:es)?|approach(?:es)?|steps?|"
    r"touch(?:es)?|go(?:es)?|comes?|defeats?|destroys?|kills?|knocks?)\b"
)
_BEGINS_A_DESCRIPTION = re.compile(
    r"(?:still |not |already )?(?:(?:close|closest|nearest|next|adjacent|exposed|connected|tied) to |"
    r"(?:farthest|furthest|far|away) from |(?:nearest|closest) the |"
    r"(?:beneath|below|above|behind|underneath|beside|atop|along|around|among|amid) \w|"
    r"(?:inside|outside|aboard|indoors|outdoors|underwater|underground|airborne)$|"
    r"(?:stand|touch|fly|swim|carry|rid|hid|wear|hold|look|work|fight|mov|runn|swimm|sitt|breath|rely|"
    r"wield)ing\b|(?:caught|trapped|stuck|left|submerged|exposed|involved|engaged) \w)"
)


@adjective.scanner
def _adjective(words: Sequence[str], start: int) -> Iterator[Found]:
    """Only after a word that begins a noun phrase, since a verb would look the same."""
    after = "".join(words[start + 1 : start + 2])
    is_an_object = words[start - 1].lower() in BASIC_ACTIONS and _PARTIES.fullmatch(after)
    begins_one = start and (is_an_object or _DETERMINER.fullmatch(words[start - 1]))
    for found in details_from(words, start) if begins_one else ():
        own = words[start : found.end]
        is_one_quality = len(own) == 1 or (len(own) < 5 and own[1] == "or")
        if is_one_quality and not any(
            _NO_ADJECTIVE.fullmatch(word.lower()) or word in ("the", "a") for word in own
        ):
            is_a_name = found.value[0].isupper()
            yield (
                Found(found.end, NAME_COST, Called(found.value))
                if is_a_name
                else found._replace(value=InTheStory(found.value))
            )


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
    for found in details_from(words, start) if start and _DETERMINER.fullmatch(words[start - 1]) else ():
        own = words[start : found.end]
        is_one_noun = len(own) == 1 or all(word[0].isupper() for word in own)
        if is_one_noun and not _NO_ADJECTIVE.fullmatch(own[0].lower()):
            name = found.value.removeprefix("non-")
            sort = Called(name) if name == found.value else Without(Called(name))
            yield Found(found.end, NAME_COST if name[0].isupper() else found.cost + STORY_COST, sort)


def _refused_in_a_heros(effects: Effects) -> Effects:
    """There, a noun that the rules don't know is more likely a rule than a crowd."""
    require(not any(noun.text.islower() for each in effects for noun in each.find(Called)))
    return effects


for _letter in "ARI":
    adapters[_letter].append(_refused_in_a_heros)


@who.rule("the <number> <sort:nouns>")
def _the_two(number: int, sort: Filter) -> Selector:
    require(number and Nearby() in sort.walk())
    return Some(sort, number)


modifier.means(
    "(near|around|close to|next to|adjacent to) (it|them|(your|its|the|that) [original] target)",
    NearTheTarget(),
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
    "(each|every|all|the) villains? and [all [of]] (their|his|her) (minions and lieutenants|allies)",
    Every(all_of(OnSide("foe"), Without(OnSide("environment")))),
    cost=0,
)

who.means(
    "(each|every|all|the) villains? and [all [of]] (their|his|her) minions",
    Every(all_of(OnSide("foe"), AnyOf((OfKind("villain"), OfKind("minion"))))),
    cost=0,
)


@predicate.rule(
    "[<no=(has|have|did) not>|has|have] <did=attacked|attack|hindered|hinder|"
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


@nouns.rule("<first:nouns> , <second:nouns> , (and|or) <third:nouns>", cost=0)
def _three_sorts(first: Filter, second: Filter, third: Filter) -> Filter:
    return AnyOf((first, second, third))


@nouns.rule("<sort:nouns> { <colour:story> }")
def _with_examples(sort: Filter, colour: str) -> Filter:
    require(colour.endswith(("etc", "etc.")))
    return sort


@who.rule("the (most (injured|wounded|damaged|hurt)|<most=healthiest|least (injured|wounded)>) <sort:noun>")
def _by_health(sort: Filter, most: str = "") -> Selector:
    return Some(all_of(sort, Utmost(sort, "health", bool(most))))


@who.rule("the (<most=largest|biggest|strongest>|smallest|weakest) <sort:noun>")
def _by_die(sort: Filter, most: str = "") -> Selector:
    is_a_group = any(each.kind in ("minion", "lieutenant") for each in sort.find(OfKind))
    if is_a_group or sort.find(Kin):
        return Some(all_of(sort, Utmost(sort, "die", bool(most))))
    return Some(all_of(sort, InTheStory(f"the {most or 'smallest or weakest'}")))


@who.rule(
    "the <sort:noun> (that|who) [<was=was|has been>] ((most recently|last) <done>|<done> (last|"
    "most recently))|"
    "the <sort:noun> (that|who) (most recently|last) <was=took damage>|"
    "the (last|most recent) <sort:noun> (to have|that|who) [<was=was|been>] <done>",
    cost=0,
)
def _the_latest(sort: Filter, done: tuple[str, ...] = ("damage",), was: str = "") -> Selector:
    require(len(done) == 1)
    return Some(all_of(sort, LatestTo(sort, done[0], bool(was))))


@noun.rule("<sort:noun> (who|that|which) <description>", cost=6)
@nouns.rule("<sort:nouns> (who|that|which) <description>", cost=6)
def _who_is_so(sort: Filter, description: str) -> Filter:
    require(not _YET_TO_HAPPEN.match(description))
    rest = re.sub("^(?:is|are) ", "", description)
    return all_of(sort, InTheStory(rest if rest != description else f"one who {rest}"))


@modifier.rule("<description>", cost=8)
def _described(description: str) -> Filter:
    """Only words that can't be taken for a verb of the rules, or for whom it is aimed at."""
    require(_BEGINS_A_DESCRIPTION.match(description))
    return InTheStory(description)


who.means("whoever is (closest|nearest)", Some(Nearby()))


@who.rule("whoever <description>", cost=4)
def _whoever(description: str) -> Selector:
    return Some(_who_is_so(ANYONE, description))


@who.rule("the <first:noun> and [the] <second:noun> <more:modifier>", cost=2)
def _two_who_are(first: Filter, second: Filter, more: Filter) -> Selector:
    return Both((Some(all_of(first, more)), Some(all_of(second, more))))


@who.rule("any <sort:noun> (who|that) <predicate>", cost=0)
def _any_who(sort: Filter, predicate: Filter) -> Selector:
    is_about_targets = sort == ANYONE or predicate.find(HeldBefore)
    return (AnySuch if is_about_targets else Every)(all_of(sort, predicate))


@who.rule("at least one <sort:noun>")
def _at_least_one(sort: Filter) -> Selector:
    return Some(sort)


@who.rule("<name> <kind=minions|lieutenants>", cost=6)
def _of_that_name(name: str, kind: str) -> Selector:
    return Every(all_of(Called(name), OfKind("minion" if kind == "minions" else "lieutenant")))


@who.rule(
    "the next (villain|minion|lieutenant|target|enemy) to (act|take a turn)|the <sort:noun> (who|"
    "that) acts next",
    cost=4,
)
def _the_next_to_act(sort: Filter = ANYONE) -> Selector:
    return Some(all_of(sort, InTheStory("the next to act")))


@modifier.rule("whose (<health=health>|status) is [in] <zones>")
def _whose_zone(zones: tuple[Zone, ...], health: str = "") -> Filter:
    return InZone(zones, by_health=bool(health))


modifier.means("of (you|yours)", ANYONE, cost=2)  # `allies of the Captain`
who.means("the hero (who|that) (triggered|caused|invoked|took|takes) (this|the) twist", ME, cost=0)
who.means(
    "(all [of]|each of) (their|his|her|the villain 's) minions",
    Every(all_of(OfKind("minion"), OnSide("foe"))),
    cost=3,
)
modifier.means("of (the (players ' |player 's|gm 's|heroes ')|their) choice", ANYONE)
