def test_a_seed_gives_the_same_hero_and_the_file_imports(longbox, tmp_path):
    typed = ("build", "hero", "--seed", "7", "--power-source", "powered suit", "--archetype", "minion")
    status, output, _ = longbox(*typed)
    assert status == 0
    assert longbox(*typed)[1] == output != longbox("build", "hero", "--seed", "8")[1]
    (tmp_path / "hero.toml").write_text(output, encoding="utf-8")
    status, sheet, _ = longbox("sheet", str(tmp_path / "hero.toml"))
    assert status == 0
    assert "Power source: Powered Suit" in sheet
    assert "Archetype: Minion-Maker" in sheet


def test_names_are_taken_as_a_sheet_prints_them_and_without_their_hyphens(longbox):
    _, output, _ = longbox("build", "hero", "--archetype", "Divided minion maker")
    assert 'archetype = "Divided Minion-Maker"' in output


def test_an_unknown_name_is_refused_with_the_nearest(longbox):
    status, output, error = longbox("build", "hero", "--background", "Millitary")
    assert (status, output) == (1, "")
    assert "Military" in error
