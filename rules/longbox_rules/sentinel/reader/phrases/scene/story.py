"""Words of the story in a GM's text: those that pick out a target, and those that lead in to a rule."""

import re
from collections.abc import Iterator, Sequence

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.flow import If, Select, Together
from longbox_rules.sentinel.effects.foes.own_die import ChangeSize
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import ModEffect
from longbox_rules.sentinel.effects.scene.story import AtRandom
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import UNSTATED, Both, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.spans import NextTime
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import AdvanceTracker, Relocate, TakeTwist
from longbox_rules.sentinel.effects.values import Number, PoolDice, VictimsDice
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    colour,
    description,
    detail,
    detail_of_story,
    pool,
    twist,
)
from longbox_rules.sentinel.reader.colour import can_describe, is_an_aside, is_colour, is_plain_story
from longbox_rules.sentinel.reader.markers import Amend, Instead, Note
from longbox_rules.sentinel.reader.parser import Category, Found, require
from longbox_rules.sentinel.reader.phrases.sentences import governed, run
from longbox_rules.sentinel.reader.phrases.terms import STORY_COST
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.unread_clauses import has
from longbox_rules.sentinel.reader.words import BOX, joined

LONGEST_DETAIL = 6  # words
LONGEST_DESCRIPTION = 10

_NEEDS_MORE = re.compile(
    r"an?|the|or|of|in|on|at|by|to|for|from|your|their|its|is|are|has|have|do|does|did|not|can|cannot|who|that"
)

told = Category[str]("told")  # what comes of a trigger in the story alone: `the target is knocked back`

acting = Category[Effect]("acting")  # `Hindering them with the Max die`
lead_in = Category[Selector]("lead_in")  # story before a rule, with whom it last mentions


@detail_of_story.scanner
def details_from(words: Sequence[str], start: int) -> Iterator[Found]:
    for end in range(start + 1, min(start + LONGEST_DETAIL, len(words)) + 1):
        word, before = words[end - 1].lower(), words[end - 2].lower() if end > start + 1 else ""
        if word in ("you", "them", "it") and before in ("from", "of", "near", "around", "below", "above"):
            yield Found(end, STORY_COST + end - start, joined(words[start:end]))
        if not (is_plain_story(word) or (before and word in ("to", "powers", "abilities"))):
            return
        if word not in ("a", "an", "the", "or", "of", "in", "on", "near", "by", "to", "from"):
            yield Found(end, STORY_COST + end - start, joined(words[start:end]))


@description.scanner
def _description(words: Sequence[str], start: int) -> Iterator[Found]:
    for end, word in enumerate(words[start : start + LONGEST_DESCRIPTION], start + 1):
        if not can_describe(word):
            return
        if not _NEEDS_MORE.fullmatch(word.lower()):
            yield Found(end, STORY_COST + end - start, joined(words[start:end]))


@told.scanner
def _told(words: Sequence[str], start: int) -> Iterator[Found]:
    """Only the whole of what follows a trigger's comma."""
    said = list(words[start:])
    if words[start - 1 : start] != [","] or not all(map(can_describe, said)) or not said[1:]:
        return
    if said[0] == "you":  # whose verb, if it is none of the rules', is still in the third person
        said[0] = "it" if said[1].endswith("s") else ""
    if said[0].lower() in ("it", "the", "that", "they") and is_colour(said, "T"):
        yield Found(len(words), 2 * STORY_COST + len(said), joined(said))


@colour.scanner
def _colour(words: Sequence[str], start: int) -> Iterator[Found]:
    for end in range(start + 1, len(words) + 1):
        if words[start] == "," or words[end - 1] == BOX:
            return
        if words[end - 1] != "," and is_colour(words[start:end], "T"):
            yield Found(end, 2 * STORY_COST + end - start, joined(words[start:end]))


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


@twist.rule(f"<who> (is|are) <description> [,] (and ends? up|ending up) {_ELSEWHERE} [, <colour>]", cost=-4)
def _ends_up_elsewhere(who: Selector, description: str, colour: str = "") -> Effects:
    return (Relocate(who),)


@clause.rule("<who> [each] [must] <clause>", cost=4)
def _to_their_own(who: Selector, clause: Effect) -> Effect:
    """`All heroes lower their power dice`."""
    require(
        isinstance(who, Some)
        and Those() in clause.walk()
        and isinstance(clause, Alter | ChangeSize | ModEffect)
    )
    return rewritten((clause,), lambda node: who if node == Those() else None)[0]


@governed.rule("if <condition> , (instead [,] <run>|<run> instead)", cost=-1)
def _if_so_instead(condition: Condition, run: Effects) -> Effects:
    require(
        all(
            isinstance(each, BringIn | AdvanceTracker) or (each.find(Act) and each.find(PoolDice))
            for each in run
        )
    )
    return (If(condition, (Instead(run),)),)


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


@run.rule("you <description> (,|and) (<effect:acting>|<effect:act>)", cost=6)
def _after_a_verb_of_the_story(description: str, effect: Effect) -> Effects:
    """`It explodes, Attacking all nearby targets`. Only a verb that the rules don't know keeps its `s`."""
    require(description.split()[0].endswith("s") and is_colour(description.split(), "T"))
    return (effect,)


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
