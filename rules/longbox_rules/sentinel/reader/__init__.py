"""Reads an ability's text into effects. A sentence with any word unaccounted for is left to the table."""

from longbox_rules.sentinel.effects.reading import Reading
from longbox_rules.sentinel.reader.abilities import LONGEST_TEXT, read_ability

__all__ = ["LONGEST_TEXT", "Reading", "read_ability"]
