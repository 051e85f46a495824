"""The kinds of phrase. The modules in `phrases` give them their rules, a subject at a time."""

from collections.abc import Callable

from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModSort
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.standing.spans import Span
from longbox_rules.sentinel.effects.triggers import Trigger
from longbox_rules.sentinel.effects.values import PoolDice, SingleDie
from longbox_rules.sentinel.model.sheet import BasicAction, Zone
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import Category

sentence = Category[Effects]("sentence")
opening = Category[Effects]("opening")  # a reaction's first sentence, in which `if` can mean `when`
twist = Category[Effects]("twist")  # a sentence of a twist, in which story and rules run together
steps = Category[Effects]("steps")  # clauses joined in any way
clause = Category[Effect]("clause")  # one thing that is done: `remove a penalty on yourself`
act = Category[Effect]("act")  # an action with its details: `Attack one target using Fire`
detail = Category[Amend]("detail")  # what follows an action's verb: `using your Min die`
amendment = Category[Amend]("amendment")  # a clause about an earlier action: `that bonus is persistent`

trigger = Category[tuple[Trigger, ...]]("trigger")  # what follows `when`: `an ally is Attacked`
events = Category[tuple[Happening, ...]]("events")  # rolls that a rule is about: `Attacks and saves`
condition = Category[Condition]("condition")  # what follows `if`: `you roll doubles`

span = Category[Span]("span")  # `until your next turn`, `while that penalty lasts`

who = Category[Selector]("who")  # `up to two nearby allies`
group = Category[Filter]("group")  # a noun with what describes it: `nearby allies in the Red zone`
adjective = Category[Filter]("adjective")  # before a noun: `nearby`
modifier = Category[Filter]("modifier")  # after a noun, or after `is`: `in the Red zone`
predicate = Category[Filter]("predicate")  # after a subject: `has a penalty`

value = Category[Value]("value")  # `the number of heroes`
each_one = Category[Value]("each_one")  # a count: `for each bonus you have`
much = Category[Value]("much")  # before a noun: `that much`, `2`
pool = Category[PoolDice]("pool")  # `your Max+Min dice`
single = Category[SingleDie]("single")  # `your single Fire die`

mods = Category[Mods]("mods")  # `all bonuses on that target`
modsort = Category[ModSort]("modsort")  # `penalty that you created`

number = Category[int]("number")  # `2`, `three`
signed = Category[int]("signed")  # `+2`
size = Category[int]("size")  # `d8`
zones = Category[tuple[Zone, ...]]("zones")  # `the Yellow or Red zone`
actions = Category[tuple[BasicAction, ...]]("actions")  # `Attack and Overcome`
trait = Category[str]("trait")  # `Close Combat`
name = Category[str]("name")  # a proper name
story = Category[str]("story")  # a few words of the story, with none of the rules' own
detail_of_story = Category[str]("detail_of_story")  # fewer still, that could hide no rule: `the roof`
description = Category[str]("description")  # longer, of someone or of a circumstance: `close to the ground`
colour = Category[str]("colour")  # any words of a twist that are story alone

# By the letter of an ability's type, what settles whatever only its kind of owner can.
adapters: dict[str, list[Callable[[Effects], Effects]]] = {letter: [] for letter in "ARIMT"}
