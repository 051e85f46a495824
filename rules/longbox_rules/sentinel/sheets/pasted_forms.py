"""A hero's forms or modes as people paste them, and the text that prefills that field."""

import re
from collections.abc import Iterable

from longbox_rules.core.english import quoted
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import Form
from longbox_rules.sentinel.sheets.lines import pasted_lines
from longbox_rules.sentinel.sheets.pasted import (
    has_a_die,
    read_status,
    read_traits,
    status_text,
    traits_text,
)

_LABEL = re.compile(r"(powers?|qualit(?:y|ies)|status(?: dice)?|form|mode) ?: ?(.*)", re.IGNORECASE)
_TITLE = re.compile(r"(.*?)(?: ?[(\[](green|yellow|red)[)\]])?:?", re.IGNORECASE)


def read_forms(text: str) -> list[Form]:
    """Read `Wolf (yellow)`, then its `Powers:`, `Qualities:` and `Status:`. Unlabelled dice are powers."""
    forms: list[dict[str, str]] = []
    part = "p"
    for line in filter(None, pasted_lines(text)):
        labelled = _LABEL.fullmatch(line)
        label, rest = (labelled[1][0].lower(), labelled[2]) if labelled else ("", line)
        if label in ("f", "m") or not (label or has_a_die(line)):
            forms.append({"title": rest, "p": "", "q": "", "s": ""})
            part = "p"
        elif forms:
            part = label or part
            forms[-1][part] += f"{rest}\n"
        else:
            raise Refusal(f"Which form has {quoted(line)}? Put its name on the line above.")
    return [_form(parts) for parts in forms]


def _form(parts: dict[str, str]) -> Form:
    title = _TITLE.fullmatch(parts["title"])
    assert title, "every line matches"
    return Form.model_validate(
        {
            "name": title[1],
            "zone": (title[2] or "green").lower(),
            "powers": read_traits(parts["p"]),
            "qualities": read_traits(parts["q"], "qualities"),
            "status": read_status(parts["s"]),
        }
    )


def with_rules_of(old: Iterable[Form], forms: list[Form]) -> list[Form]:
    """The text gives only a form's zone and dice, so each keeps its namesake's bans and the like."""
    before = {fold(form.name): form for form in old}
    written = {"name", "zone", "powers", "qualities", "status"}
    return [
        before.get(fold(form.name), form).model_copy(update=form.model_dump(include=written))
        for form in forms
    ]


def forms_text(forms: Iterable[Form]) -> str:
    return "\n\n".join(
        f"Form: {form.name} ({form.zone})\nPowers:\n{traits_text(form.powers)}\n"
        f"Qualities:\n{traits_text(form.qualities)}\nStatus: {status_text(form.status)}".replace("\n\n", "\n")
        for form in forms
    )
