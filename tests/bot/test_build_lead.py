def test_the_command_line_builds_the_same_lead_for_the_same_seed(longbox):
    status, output, _ = longbox("build", "lead", "--seed", "7", "--rookie")
    assert (status, output.splitlines()[0]) == (0, 'name = "Juno"')
    assert longbox("build", "lead", "--seed", "7", "--rookie")[1] == output != longbox("build", "lead")[1]
