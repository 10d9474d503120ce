"""Toko Island's wins and trophies are counted apart, and called what they are."""

import csv
import json
import re
from pathlib import Path

import pytest

import wayfare
from wayfare.lab.balance import balance_of, plan_balance
from wayfare.lab.report import render
from wayfare.lab.report.findings import findings
from wayfare.lab.results import GameResult

ARENA = ["arena", "toko-island", "random", "-o", "mission=kablik", "-n", 20, "--workers", 1]
# What release 0.1.0 left in the cache for `arena toko-island easy -o mission=kablik`.
OLD_RUN = Path(__file__).with_name("run-0.1.0")


def test_the_arena_counts_both_as_the_records_show_them(command, tmp_path):
    table = command(*ARENA, "--out", "run", "--records")
    out = tmp_path / "run"
    records = map(wayfare.load_record, sorted((out / "records").iterdir()))
    results = [wayfare.replay(record).view()["result"] for record in records]
    wins = [result != "lost" for result in results]
    trophies = [result in ("trophy", "legendary") for result in results]
    assert 0 < sum(trophies) < sum(wins) < 20
    win_share, trophy_share = sum(wins) / 20, sum(trophies) / 20

    assert re.search(r"Games +Trophies +Wins", table)
    assert re.search(rf"random +20 +{trophy_share:.1%} +{win_share:.1%}", table)
    (row,) = json.loads((out / "summary.json").read_text())["bots"]
    assert (row["win_share"]["value"], row["trophy_share"]["value"]) == (win_share, trophy_share)
    (row,) = csv.DictReader((out / "standings.csv").read_text().splitlines())
    assert (float(row["win_share"]), float(row["trophy_share"])) == (win_share, trophy_share)
    seats = list(csv.DictReader((out / "games.csv").read_text().splitlines()))[::2]
    assert [float(seat["win_share"]) for seat in seats] == wins
    assert [float(seat["trophy_share"]) for seat in seats] == trophies


def test_a_balance_report_measures_trophies_and_shows_wins_beside_them():
    def always_won_but_seldom_well_with_one_deck():
        for number in range(1, 201):
            deck = "steep" if number % 2 else "gentle"
            earned = deck == "gentle" or number % 10 == 1
            yield GameResult(
                number=number,
                bots=["easy"],
                scores=[10],
                winners=[0],
                trophy_winners=[0] if earned else [],
                traits=[[("deck", deck)]],
                sources=[{"cards": 10}],
            )

    match = plan_balance(
        wayfare.load("toko-island", 1), "easy", fixed=["mission", "level", "token"]
    )
    balance = balance_of(match, always_won_but_seldom_well_with_one_deck())
    (report,) = balance.sets
    assert (report.win_share.value, report.trophy_share.value) == (1, 0.6)
    said = dict(findings(balance))
    assert re.match(r"Trophies: 60.0% \(.*\)\. Wins: 100.0% ", said["All games"])
    assert "Below par in trophies: Steep (20.0%)." in said["Deck"]
    page = render(balance, 200)
    assert re.findall('<th scope="col">(.*?)</th>', page)[:2] == ["Trophies", "Wins"]
    row = page.split(">Steep</th>")[1].split("</tr>")[0]
    assert re.findall("<b>(.*?)</b>", row) == ["20.0%", "100.0%", "10.0", "100"]


@pytest.mark.parametrize("named", [True, False])
def test_a_run_that_another_release_began_is_refused_and_kept(command, tmp_path, named):
    folder = tmp_path / "cache/wayfare/runs/toko-island-07367931-000000"
    folder.mkdir(parents=True)
    saved = {file.name: file.read_bytes() for file in OLD_RUN.iterdir()}
    for name, data in saved.items():
        (folder / name).write_bytes(data)
    arena = ["arena", "toko-island", "easy", "-o", "mission=kablik", "--resume"]
    with pytest.raises(wayfare.WayfareError, match=r"begun by Wayfare 0\.1\.0.* start a new run"):
        command(*arena, *["--out", folder] * named)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == saved
