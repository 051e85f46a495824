"""What must hold after every step of seeded random play, through the real commands, buttons and forms.

`random_table.py` plays, with the moves of `sentinel.py` or `any_game.py`. The other modules each hold a
property, as a check that is given the table and its latest step. SEEDS in the environment makes the runs
longer and more, as `make faults` does; FIRST_SEED plays others.

Late choices need each fight played twice, so their property is in test_late_choices.py.
"""
