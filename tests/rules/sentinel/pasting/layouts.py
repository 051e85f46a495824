"""The ways in which people lay out a sheet, written without the bot's own printer."""

import textwrap
from dataclasses import dataclass

from longbox_rules.sentinel.model.sheet import ZONES

WORDS = {"A": "Action", "R": "Reaction", "I": "Inherent"}

# Each is formatted with an ability's name, type, word, zone, text and number.
TYPED = {
    "lines": "{name} ({type}): {text}",
    "words": "{name} [{word}] - {text}",
    "type first": "[{type}] {name}: {text}",
    "dashes": "{name} – {type} – {text}",
    "type last": "{name}: {text} ({type})",
    "bullets": "- **{name}** ({type}): {text}",
    "dots": "• {name} ({word}) {text}",
    "numbered": "{number}. {name} ({type}): {text}",
    "quoted": "> **{name} [{type}]** {text}",
    "tabs": "{name}\t{type}\t{text}",
    "tabs with icons": "Attack\t{name}\t{type}\t{text}",
    "tabs, type first": "{type}\t{name}\t{text}",
    "table": "| {name} | {type} | {text} |",
    "commas": '{name},{type},"{text}"',
    "spaces": "{name} {type} {text}",
    "cells on lines": "{name}\n{type}\n{text}",
    "two lines": "{name} ({type})\n{text}",
    "headings": "### {name} ({word})\n\n{text}",
    "labels": "Name: {name}\nType: {word}\nText: {text}",
}
WITH_ZONES = {
    "zone in brackets": "{name} ({zone}, {type}): {text}",
    "zone column": "| {zone} | {name} | {type} | {text} |",
    "zone first": "{zone}: {name} ({type}): {text}",
}
UNTYPED = {
    "colons": "{name}: {text}",
    "plain dashes": "{name} - {text}",
    "plain bullets": "* {name}: {text}",
    "bold": "**{name}** {text}",
    "plain tabs": "{name}\t{text}",
    "name above": "{name}\n{text}",
    "plain headings": "#### {name}\n{text}",
}
ROWS = TYPED | WITH_ZONES | UNTYPED
ONE_LINE_ONLY = ("\t", "|", '"', "{text} (")
COLUMN_TITLES = {"table": "| Name | Type | Game Text |\n|---|:-:|---|", "tabs": "NAME\tTYPE\tGAME TEXT"}

HEADINGS = ["{}", "{}:", "## {}", "**{}**", "[{}]", "--- {} ---", "__**{}:**__", "=== {} ==="]
ZONE_TITLES = ["{zone}", "{zone} abilities", "{ZONE} ZONE", "{zone} (d{die})", "🔸 {zone} Zone"]
TRAITS = [
    ("{} d{}", ", "),
    ("{} (d{})", "\n"),
    ("- {}: D{}", "\n"),
    ("{}\td{}", "\n"),
    ("| {} | d{} |", "\n"),
    ("d{1} {0}", "; "),
]
VALUES = ["{}: {}", "**{}:** {}", "- **{}**: {}", "{}\t{}", "| {} | {} |", "{} - {}"]


@dataclass(frozen=True)
class Layout:
    row: str = "lines"
    heading: str = "{}"
    zone_title: str = "{zone}"
    traits: tuple[str, str] = TRAITS[0]
    value: str = VALUES[0]
    stops: bool = True  # whether a text ends in a full stop
    gaps: bool = False  # an empty line between abilities
    width: int = 0  # where a PDF would break the lines

    def text(self, text):
        return text if self.stops else text.removesuffix(".")

    def abilities(self, abilities):
        rows = [COLUMN_TITLES[self.row]] if self.row in COLUMN_TITLES else []
        for number, each in enumerate(abilities, start=1):
            parts = {"name": each.name, "type": each.type, "word": WORDS[each.type], "number": number}
            row = ROWS[self.row].format(**parts, zone=each.zone.title(), text=self.text(each.text))
            if self.width and not any(mark in ROWS[self.row] for mark in ONE_LINE_ONLY):
                row = "\n".join(textwrap.fill(line, self.width) for line in row.split("\n"))
            rows.append(row)
        return ("\n\n" if self.gaps else "\n").join(rows)

    def hero(self, sheet):
        status = " ".join(f"d{size}" for size in sheet.status.values())
        lines = [f"# {sheet.name}" if "#" in self.heading else self.value.format("Name", sheet.name)]
        values = {"Alias": sheet.alias, "Power Source": sheet.power_source, "Health": sheet.health}
        lines += [self.value.format(*each) for each in (values | {"Status": status}).items()]
        trait, between = self.traits
        for title, dice in (("Powers", sheet.powers), ("Qualities", sheet.qualities)):
            lines += [self.heading.format(title), between.join(trait.format(*each) for each in dice.items())]
        lines.append(self.heading.format("Principles"))
        for each in sheet.principles:
            lines += [each.name, f"During roleplaying: {self.text(each.roleplaying)}"]
            lines += [f"Minor twist: {each.minor_twist}", f"Major twist: {each.major_twist}"]
        for zone in ZONES:
            title = self.zone_title.format(zone=zone.title(), ZONE=zone.upper(), die=sheet.status[zone])
            lines += [] if self.row in WITH_ZONES else [self.heading.format(title)]
            lines.append(self.abilities([each for each in sheet.abilities if each.zone == zone]))
        lines += [self.heading.format("Out"), self.text(sheet.out)]
        return "\n".join([*lines, self.heading.format("Collections"), *sheet.collections])
