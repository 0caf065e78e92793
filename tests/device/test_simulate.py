import io
import json
import sys

import pytest

from device.cli import main

SIMULATE = ["simulate", "--island", "boxed", "--species", "aru-flying-fox", "--players", 2, "--games", 2]
QUICK = [*SIMULATE, "--strength", "skilled"]


@pytest.fixture
def run(capsys, tmp_path):
    return lambda *argv: (main([str(each) for each in (*argv, "--data-dir", tmp_path)]), *capsys.readouterr())


def test_it_prints_one_object_a_game(run):
    status, out, err = run(*SIMULATE, "--json")
    games = [json.loads(line) for line in out.splitlines()]
    assert (status, err, len({game["code"] for game in games})) == (0, "", 2)
    for game in games:
        assert list(game) == ["code", "finder", "time", "scores", "wrong_locates"]
        assert list(game["scores"]) == ["N", "E"]
        assert game["scores"][game["finder"]] >= 12
        assert game["time"] >= 5


def test_the_same_seed_plays_the_same_games_and_the_next_seed_none_of_them(run):
    first, again, other = (run(*QUICK, "--json", "--seed", seed)[1] for seed in (-1, -1, 0))
    assert first == again
    assert len({json.loads(line)["code"] for line in (first + other).splitlines()}) == 4


def test_the_summary_adds_up_the_games(run):
    games = [json.loads(line) for line in run(*QUICK, "--json")[1].splitlines()]
    north = next(line.split() for line in run(*QUICK)[1].splitlines() if line.startswith("North"))
    assert int(north[1]) == sum(game["finder"] == "N" for game in games)
    assert float(north[3]) == sum(game["scores"]["N"] for game in games) / 2


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_output(run, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    plain = run(*QUICK, "--json")[1]
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert run(*QUICK, "--json")[1] == plain
    assert "0/2" in terminal.getvalue()


def test_bad_input_names_the_file_and_the_cause(run, tmp_path):
    ghost = tmp_path / "ghost.toml"
    ghost.write_text('format = 1\nname = "G"\nrules = [{ count = "lost", where = { areas = [3] }, min = 1, max = 1 }]')
    for species, cause in ((ghost, "no fair puzzle"), ("dodo", "no such file or name")):
        status, out, err = run("simulate", "--island", "boxed", "--species", species)
        assert (status, out) == (2, "")
        assert str(species) in err
        assert cause in err
