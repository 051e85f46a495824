"""Words an ability's effects in sentences that the reader reads back to the same effects.

It covers what the catalogue holds. To word another node, register it in the module for its subject.
"""

from longbox_rules.sentinel.writer.abilities import write_ability
from longbox_rules.sentinel.writer.english import Unwritable

__all__ = ["Unwritable", "write_ability"]
