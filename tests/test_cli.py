"""The programs' arguments, output and exit status."""

import io
import json
import subprocess
import sys

import pytest

from brawlgui import __version__
from brawlgui.cli import main
from tests.support import INPUTS, TESTS

PIT = str(INPUTS / "even-pit.csv")
FIGHT = "add Ada hp=9\nadd Bo hp=9\nAda pummel Bo hit=20 damage=2 stun=99\n"


@pytest.fixture
def run(capsys, monkeypatch):
    """Calls the program, and gives its exit status, output and errors."""

    def run(*words, script=b""):
        data = script.encode() if isinstance(script, str) else script
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


def test_play_prints_the_log_and_the_combatants(run):
    status, out, err = run("play", "--script", "-", script=FIGHT)
    assert (status, err) == (0, "")
    assert "Ada pummels Bo for 2." in out
    assert out.splitlines()[-1].startswith("Bo: hp 7 / 9")


def test_a_refused_line_gives_status_1_and_the_later_lines_still_run(run):
    script = FIGHT + "# a comment\nAda kick Bo\nBo heal 1"
    status, out, _ = run("play", "--script", "-", "--json", script=script)
    report = json.loads(out)
    assert (status, report["rules"], report["round"]) == (1, "dragon83", 1)
    assert [line["ok"] for line in report["lines"]] == [True, True, True, False, True]
    assert report["lines"][3]["reason"] == "Ada has already pummeled Bo this round"
    assert [who["hp"] for who in report["combatants"]] == [9, 8]


@pytest.mark.parametrize(
    "words",
    [
        ("play", "missing.brawl"),
        ("play", "."),
        ("play", "--script", "missing.txt"),
        ("play", "--seed", "x"),
        ("play", "--save", "."),
        ("play", "--loud"),
        ("print", PIT),
        ("print", PIT, "--output", "log.txt", "--rounds", "5-2"),
        ("print", PIT, "--output", "log.doc"),
        ("forecast",),
        ("forecast", PIT, "--runs", "0"),
        ("one", "two"),
    ],
    ids=lambda words: " ".join(words).replace(PIT, "FILE"),
)
def test_an_unusable_call_gives_status_2_and_one_line(run, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert err.startswith("brawlgui: ")
    assert err.count("\n") == 1


def test_a_seed_makes_play_repeatable(run):
    first, again, other = (
        run("play", PIT, "--script", "-", "--seed", seed, script="auto") for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_may_come_from_any_editor(run, encoding, tmp_path):
    (tmp_path / "script").write_bytes("add Zoë hp=4\r\nZoë damage 1\r\n".encode(encoding))
    status, out, _ = run("play", "--script", tmp_path / "script")
    assert status == 0
    assert "Zoë: hp 3 / 4" in out


def test_play_saves_a_history_and_never_changes_its_file(run, tmp_path):
    saved = tmp_path / "fight.brawl"
    run("play", "--script", "-", "--save", saved, script=FIGHT)
    data = saved.read_bytes()
    status, out, _ = run("play", saved, "--script", "-", "--json", script="undo")
    assert (status, json.loads(out)["combatants"][1]["hp"]) == (0, 9)
    assert run("play", saved, "--script", "-", "--save", saved, script="undo")[0] == 2
    assert saved.read_bytes() == data


@pytest.mark.parametrize("program", [(), ("play",), ("print",), ("forecast",)])
def test_help(run, program):
    status, out, _ = run(*program, "--help")
    assert status == 0
    assert out.startswith(" ".join(("usage: brawlgui", *program)))


def test_version(run):
    assert run("--version") == (0, f"brawlgui {__version__}\n", "")


@pytest.mark.parametrize("words", [("play", PIT), ("forecast", PIT, "--runs", "3")])
def test_play_and_forecast_do_not_import_qt(words):
    command = [sys.executable, "-X", "importtime", "-m", "brawlgui", *words]
    done = subprocess.run(command, cwd=TESTS.parent, capture_output=True, text=True, check=True)
    assert "brawlgui.rules" in done.stderr
    assert "PySide6" not in done.stderr
