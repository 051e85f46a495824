"""The readings of model-written foes' abilities and twists, so that no change to the grammar goes unseen.

After one, compare each new reading with its text, and then, in this folder:

    longbox abilities corpus.tsv > readings.txt
"""

from pathlib import Path

from longbox.cli import main

HERE = Path(__file__).parent


def test_the_corpus_reads_as_it_did(capsys):
    main(["abilities", str(HERE / "corpus.tsv")])
    assert capsys.readouterr().out == (HERE / "readings.txt").read_text(encoding="utf-8")
