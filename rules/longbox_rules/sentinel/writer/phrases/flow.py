"""Effects that hold others, and where one sentence ends and the next begins."""

from longbox_rules.sentinel.effects.flow import Choose, If, May, Select, Together
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.triggers import Whenever
from longbox_rules.sentinel.writer.english import english, joined
from longbox_rules.sentinel.writer.phrases.triggers import opening


def sentences(effects: Effects) -> list[str]:
    """One for each effect. A rule's first effect shares a sentence with its trigger."""
    lines: list[str] = []
    for effect in effects:
        if isinstance(effect, Whenever):
            first, *rest = sentences(effect.effects)
            if effect.optional and not any(each.find(If) or each.find(Choose) for each in effect.effects):
                first, rest = joined(effect.effects), []  # the `may` is about them all
            lines += [f"{opening(effect.triggers)}, {'you may ' * effect.optional}{first}", *rest]
        elif isinstance(effect, If) and effect.otherwise:
            lines += [english(If(effect.condition, effect.then)), f"if not, {joined(effect.otherwise)}"]
        else:
            lines.append(english(effect))
    return lines


@english.register
def _together(node: Together) -> str:
    return joined(node.effects)


@english.register
def _if(node: If) -> str:
    return f"if {english(node.condition)}, {joined(node.then)}"


@english.register
def _may(node: May) -> str:
    return f"you may {joined(node.then)}"


@english.register
def _select(node: Select) -> str:
    return f"pick {english(node.who)}"


@english.register
def _choose(node: Choose) -> str:
    *first, last = map(joined, node.options)
    return f"either {', or '.join(first)}, or {last}"
