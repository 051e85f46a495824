"""The wording of each kind of node, a subject to a module."""
