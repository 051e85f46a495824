"""Reads the text of an ability into effects that can be played. It is a grammar of clauses; see `grammar`."""

from longbox_rules.sentinel.reader.effects import Reading
from longbox_rules.sentinel.reader.reading import LONGEST_TEXT, read_ability

__all__ = ["LONGEST_TEXT", "Reading", "read_ability"]
