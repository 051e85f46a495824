"""From the effects of each sentence to one reading, in which every `that` has something to mean."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.changes import Change
from longbox_rules.sentinel.effects.conditions import (
    Doubles,
    Is,
)
from longbox_rules.sentinel.effects.filters import (
    AnyOf,
    OfKind,
    OneOf,
    OnSide,
    Other,
    Standing,
    all_of,
    parts_of,
)
from longbox_rules.sentinel.effects.flow import May, Together
from longbox_rules.sentinel.effects.foes.saves import SaveResult
from longbox_rules.sentinel.effects.groups.dice import Fallen, FallenDie
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Holds, ModsOn, ModTotal, ThoseMods
from longbox_rules.sentinel.effects.node import Node, Referent
from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.scene.later import Later
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Actor, Every, Some, Those
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.other_dice import UnstatedDie
from longbox_rules.sentinel.effects.standing.recovery import CountedHealth
from longbox_rules.sentinel.effects.standing.removal import Removable
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import ANYBODY, SAVES, SCENE_EVENTS, Trigger, Whenever
from longbox_rules.sentinel.effects.values import (
    MID,
    DamageDealt,
    DamageTaken,
    Doubled,
    Number,
    PoolDice,
    SingleDie,
    Times,
    TriggerAmount,
    TriggerDice,
    negative,
)
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import attached
from longbox_rules.sentinel.reader.markers import (
    Again,
    AnySuch,
    Definite,
    Gap,
    Implying,
    Marker,
    Note,
    Noting,
    OthersLikeThem,
    ThatAmount,
    ThatDie,
    ToOwnRoll,
    Using,
)
from longbox_rules.sentinel.reader.parser import Unread, require
from longbox_rules.sentinel.reader.timing import can_be_foreseen
from longbox_rules.sentinel.reader.triggering import conditions_folded_in, with_triggers

_WITH_NO_ROLL = {"turn start", "turn end", "zone change", "twist", "arrival", "loss", *SCENE_EVENTS}


def linked(effects: Iterable[Effect], letter: str, adapt: Callable[[Effects], Effects] = tuple) -> Reading:
    """`letter` is the ability's type. Raises Unread if anything refers to nothing.

    `adapt` settles what only the kind of owner can, once each phrase is attached to what it is about.
    """
    effects = tuple(effects)
    counted = tuple(each for each in effects if isinstance(each, CountedHealth) and letter == "I")
    whole = adapt(attached(with_triggers(tuple(each for each in effects if each not in counted), letter)))
    notes = [note for each in whole for note in each.find(Note)]
    named = [*(each.trait for node in whole for each in node.find(Using)), *(each.trait for each in notes)]
    traits = {each.lower(): each for each in named}
    traits.pop("", None)
    require(len(traits) < 2)
    trait = next(iter(traits.values()), "")
    linker = _Linker(letter, has_a_trait=bool(trait))
    linker.rolled = [each.die for effect in whole for each in effect.find(RollDie)]
    linker.is_limited = any(note.limit for note in notes)
    done = linker.effects(whole)
    require(letter != "I" or all(each.is_standing() for each in done))
    kept = [rule for each in done for lasting in each.find(Lasting) for rule in _rules_kept_by(lasting)]
    rules = [rule for each in done for rule in each.find(Whenever) if rule not in kept]
    require(all(rule in done and (letter != "A" or rule.is_an_adjustment()) for rule in rules))
    now = [each for each in done if not isinstance(each, Later)]
    # A rule that is always on has no `that target`, and an action's own rules need a span.
    always_on = [each for each in done if isinstance(each, Whenever | Removable)]
    require(
        not any(
            isinstance(who, Those) for rule in rules for each in rule.triggers for who in (each.by, each.on)
        )
    )
    require(letter != "A" or not always_on or all(each.is_standing() for each in done))
    require(letter == "I" or not any(isinstance(each, Removable) for each in done))
    uses_pool = any("pool" in node.NEEDS for each in now for node in each.walk())
    return Reading(
        counted + done,
        trait=trait,
        rolls_pool=bool(trait)
        or uses_pool
        or (len(now) == len(done) and any(note.rolls_pool for note in notes)),
        limit=next((note.limit for note in notes if note.limit), None),
        repeat_cost=next((note.repeat_cost for note in notes if note.repeat_cost is not None), None),
    )


def _rules_kept_by(lasting: Lasting) -> Effects:
    return (*lasting.effects, *(each.rule for each in lasting.find(GiveRule)))


def _said_once(effects: Effects) -> Effects:
    """`Ignore that damage and Recover that much instead` says to ignore it twice."""
    said = [each for each in effects if isinstance(each, Change)]
    return tuple(
        part
        for each in effects
        for part in (each.effects[1:] if isinstance(each, Together) and each.effects[0] in said else (each,))
    )


def _about_the_doer(trigger: Trigger) -> Trigger:
    """In `allies have +1 to Attack while they are near you`, `they` are the allies and not their targets."""

    def change(node: Node) -> Node:
        return Actor() if isinstance(node, Those) and node.is_a_pronoun else node.with_children(change)

    names_only_the_doer = trigger.on == ANYBODY and trigger.by not in (ME, ANYBODY)
    return replace(trigger, when=trigger.when.with_children(change)) if names_only_the_doer else trigger


def _is_several(who: Selector) -> bool:
    return isinstance(who, Some) and who.most != 1


def _kinds_in(sort: Filter) -> list[Filter]:
    return [each for each in parts_of(sort) if isinstance(each, OfKind | OnSide | AnyOf)]


class _Linker:
    """Goes through the nodes in the order of the text, keeping track of what there is to refer to."""

    def __init__(self, letter: str, *, has_a_trait: bool) -> None:
        self._letter = letter
        self.is_limited = False  # each use is then on record, so none can be a mere adjustment
        self._has_pool = has_a_trait or letter not in "RI"
        self._given: set[Referent] = set()
        self._amount: Value | None = None
        self._single: SingleDie | None = None
        self._triggers: tuple[Trigger, ...] = ()
        self._asked_about: ModsOn | None = None  # `if the target has a bonus`, which `it` can then mean
        self._was_just_asked = False  # with no action since
        self._noted: Node | None = None  # an amount that the text sets aside for later
        self._mentioned: list[Node] = []  # the sorts of character that it has spoken of
        self.rolled: list[Value] = []
        self._acts: dict[str, Act] = {}  # the latest of each kind

    def effects(self, effects: Effects) -> Effects:
        done = (self._link(each) for each in _said_once(effects) if not isinstance(each, Note))
        return tuple(each for each in done if isinstance(each, Effect) and not isinstance(each, Gap | Note))

    def _link(self, node: Node) -> Node:
        match node:
            case Gap():
                self._given, self._amount, self._acts = set(), None, {}
                return node
            case Together() if any(isinstance(each, Note) for each in node.effects):
                [only] = self.effects(node.effects)
                return only
            case ToOwnRoll() if self._triggers and all(each.by == ME for each in self._triggers):
                return self._link(node.effect)
            case CountedHealth():  # within a rule, as in `when you defeat a minion, gain +2 Health`
                raise Unread
            case Implying():
                return self._link(node.effect)
            case Lasting():
                return self._lasting(node)
            case Later():
                return self._later(node)
            case Noting():
                self._noted = self._link(node.amount)
                return Note()
            case Whenever():
                return self._rule(node)
            case ThatAmount() if self._noted:
                return self._noted
            case ThatAmount() if self._amount:
                return self._amount
            case ThatDie() if len(self.rolled) == 1:
                return self.rolled[0]
            case ThatAmount() if "mods" in self._given and not self._acts:
                node = ModTotal(ThoseMods())
            case Again() if node.action in self._acts:
                node = replace(self._acts[node.action], target=node.target)
            case OthersLikeThem():
                node = Every(self._others_of_that_kind())
            case Some(sort=Other(has_no_noun=True)):
                node = replace(node, sort=self._others_of_that_kind())
            case Definite():
                parties = [party for each in self._triggers for party in (each.by, each.on)]
                is_a_party = any(node.sort in party.walk() and party is not node for party in parties)
                node = Those(node.sort) if is_a_party or self._was_aimed_at(node.sort) else Some(node.sort)
            case Every() if isinstance(node, AnySuch) or Standing() in parts_of(node.sort):
                node = self._among_the_targets(node.sort)
            case Those():
                node = Actor() if self._means_the_helper(node) else replace(node, is_a_pronoun=False)
            case FallenDie() if "fallen" in self._given:
                node = Fallen("size")
            case DamageDealt() if "attack" not in self._given:
                node = DamageTaken()
            case Marker():
                raise Unread
            case PoolDice() if not self._has_pool:
                # A reaction rolls no pool, so `your Min die` is of the roll that you have just made.
                require(self._triggers and all(each.by == ME for each in self._triggers))
                require(all(each.event not in _WITH_NO_ROLL for each in self._triggers))
                node = TriggerDice(node.dice)
            case Is(quality=Holds() as holds) if "mods" not in self._given or self._acts:
                self._asked_about, self._was_just_asked = ModsOn(holds.mods, node.who), True
            case Some() if "mods" not in self._given and not self._triggers and (held := node.find(Holds)):
                self._asked_about = ModsOn(held[0].mods, Those())
            case ThoseMods() if self._asked_about and self._means_those_asked_about(node):
                node = self._asked_about
            case SingleDie():
                node = self._single_die(node)
            case Doubles() if not self._single:
                self._amount = Doubled()
            case Act():
                riders = tuple(each for each in node.riders if not isinstance(each, Using))
                node = replace(node, amount=node.amount or self._usual_amount(node), riders=riders)
        node = node.with_children(self._link)
        require({*node.NEEDS} <= self._given | ({"pool"} if self._has_pool else set()))
        self._given.update(node.gives())
        if isinstance(node, Selector):
            self._mentioned += node.walk()
        elif isinstance(node, Condition) and "target" in node.gives():  # `if another hero goes next`
            self._mentioned.append(OfKind("hero"))
        if isinstance(node, Value) and not isinstance(node, Number):
            self._amount = negative(node) if isinstance(node, Times) and node.factor == Number(-1) else node
        if isinstance(node, Act):
            self._acts[node.action] = node
            self._was_just_asked = False
        return node

    def _means_those_asked_about(self, those: ThoseMods) -> bool:
        """In `Boost an ally. If they have a penalty, remove it`, it is not the new bonus."""
        sorts = ("mod", self._asked_about and self._asked_about.sort.sort)
        return "mods" not in self._given or (self._was_just_asked and those.sort in sorts)

    def _others_of_that_kind(self) -> Filter:
        """After `one hero`, `another` is a hero too."""
        aimed = [act.target for act in self._acts.values() if isinstance(act.target, Some)]
        return all_of(Other(), *(kind for each in aimed[-1:] for kind in _kinds_in(each.sort)))

    def _among_the_targets(self, sort: Filter) -> Every:
        """`Any minions that survive` are among those just aimed at, if there are such."""
        has_several = any(_is_several(act.target) for act in self._acts.values())
        is_open = has_several and not any(each.NEEDS for each in sort.walk())
        return Every(all_of(OneOf(Those(several=True)), sort) if is_open else sort)

    def _means_the_helper(self, those: Those) -> bool:
        """In `when a hero Boosts, Hinder that hero`, it is not the hero who was Boosted."""
        if self._acts or not any(each.event in ("boost", "defend") for each in self._triggers):
            return False
        return all(
            each.on == ANYBODY
            and isinstance(each.by, Some)
            and each.by != ANYBODY
            and not each.by.find(Those)
            and (those.is_a_pronoun or those.sort in each.by.walk())
            for each in self._triggers
        )

    def _was_aimed_at(self, sort: Filter) -> bool:
        """Whether `the hero` is someone whom the text has already picked out."""
        is_anyone = any(act.target in (UNSTATED, Some()) and act.harms for act in self._acts.values())
        could_be_them = is_anyone and sort in (OfKind("hero"), OnSide("foe"), OfKind("minion"))
        return "target" in self._given and (sort in self._mentioned or could_be_them)

    def _lasting(self, lasting: Lasting) -> Lasting:
        """A rule within it is an inherent ability of its own, whatever the type of this one."""
        within = copy(self)
        within._letter, within._given, within.is_limited = "I", set(self._given), False
        span = within._link(lasting.span)
        assert isinstance(span, Span)
        return Lasting(span, within.effects(conditions_folded_in(lasting.effects)))

    def _later(self, later: Later) -> Later:
        """By then this roll is over, so only its targets can be referred to."""
        require(later.effects and {*later.occasion.NEEDS} <= self._given)
        within = _Linker("A", has_a_trait=False)
        within._given = self._given & {"target", "minions"}
        return replace(later, effects=within.effects(later.effects))

    def _rule(self, rule: Whenever) -> Whenever:
        require(rule.triggers and rule.effects)
        self._triggers, self._single = rule.triggers, None
        before = set(self._given)
        self._given.update(*(each.gives() for each in rule.triggers))
        triggers = tuple(_about_the_doer(each).with_children(self._link) for each in rule.triggers)
        require(not any(each.find(SingleDie) for each in triggers))  # nothing is rolled until it is used
        self._given = before | set.intersection(*(set(each.gives()) for each in rule.triggers))
        if all(each.event == "called" for each in rule.triggers):
            self._given.discard("trigger")
        has_an_amount = all(each.event in ("recover", "defend") for each in rule.triggers)
        self._amount = DamageTaken() if "hit" in self._given else TriggerAmount() if has_an_amount else None
        if all(each.event in SAVES for each in rule.triggers):
            self._amount = SaveResult()
        first, *rest = rule.effects
        # Choosing to use the ability is its first `may`.
        is_offer = isinstance(first, May) and not first.otherwise
        body = (*first.then, *rest) if isinstance(first, May) and is_offer else rule.effects
        effects = self.effects(body)
        require(effects)
        # A Defend does nothing to a Hinder, so `Defend against it` means something that the table must say.
        is_a_defend = isinstance(effects[0], Act) and effects[0].action == "defend"
        require(not (is_a_defend and {"attack", "hinder"} <= {each.event for each in triggers}))
        is_a_choice = (
            self._letter == "R"
            or is_offer
            or rule.optional
            or any(each.question() for node in triggers for each in node.walk())
        )
        if not (is_a_choice or self.is_limited) and can_be_foreseen(triggers, effects):
            triggers = tuple(replace(each, timing="would") for each in triggers)
        else:
            within = (node for each in effects for node in each.walk() if isinstance(node, Effect))
            require(all(node.works_late() for node in within) or any(each.find(Lasting) for each in effects))
        return replace(rule, triggers=triggers, effects=effects, optional=rule.optional or is_offer)

    def _single_die(self, die: SingleDie) -> SingleDie:
        has_fallen = "fallen" in self._given or any(each.event == "defeat" for each in self._triggers)
        require(has_fallen or die.die != "minion")
        if die.die == "its":  # with no fallen minion, it is said of the ability's owner
            die = replace(die, die="minion" if has_fallen else "own")
        if self._single and die.die == "own":
            return self._single
        require(self._single in (None, die))
        self._single = die
        return die

    def _usual_amount(self, act: Act) -> Value | None:
        """Where the text names no die, it is the Mid die (p. 21), or the one die that a reaction rolled."""
        if (act.action, act.target) == ("damage", ME) and not (act.find(Using) or self._single):
            return UnstatedDie()
        require(act.action in (*BASIC_ACTIONS, "basic") or act.find(Using))
        require(self._has_pool or self._single)
        return MID if self._has_pool else self._single
