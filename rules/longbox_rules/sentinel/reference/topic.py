"""One thing that /rule can explain."""

from longbox_rules.sentinel.catalogue.tables import Row


class Topic(Row):
    text: str
    command: str  # the one that does it
    sort: str = "Rule"
    also: list[str] = []  # other words that people look it up by
