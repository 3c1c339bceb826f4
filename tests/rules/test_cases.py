"""Runs every worked case in tests/cases. The notation is in docs/commands.md."""

import shlex

import pytest

from tests.support import TESTS, Table


def cases():
    for path in sorted((TESTS / "cases").glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("== ")[1:]:
            title, *lines = block.strip().splitlines()
            yield pytest.param(lines, id=f"{path.stem}: {title}")


def check(record, claims, line):
    for claim in claims:
        if claim[0] in "+-":
            assert (claim[1:] in record["conditions"]) == (claim[0] == "+"), (line, record)
            continue
        key, wanted = claim.split("=", 1)
        found = record[key]
        if isinstance(found, bool):
            assert wanted == ("yes" if found else "no"), (line, key, found)
        elif isinstance(found, int | float):
            assert found == pytest.approx(float(wanted), abs=1e-4), (line, key)
        else:
            assert str(found).lower() == wanted.lower(), (line, key)


@pytest.mark.parametrize("lines", list(cases()))
def test_case(lines):
    table, last = Table(), None
    for line in filter(None, map(str.strip, lines)):
        if line.startswith("!"):
            assert table.refusal(line[1:].strip())
        elif line.startswith("? odds"):
            attack, claims = line.removeprefix("? odds").split("=>")
            check(table.odds(attack), claims.split(), line)
        elif line.startswith("?"):
            subject, *claims = shlex.split(line)[1:]
            if subject == "order":
                assert last["order"] == claims, line
            elif subject == "openings":
                assert sorted(last["openings"]) == sorted(claims), line
            else:
                check(table.show(subject), claims, line)
        else:
            last = table.do(line) or last
