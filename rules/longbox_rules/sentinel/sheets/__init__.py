"""A sheet as people write and read it: pasted text, the checks that it must pass, and its printed form."""
