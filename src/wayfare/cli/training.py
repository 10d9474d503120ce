"""Runs a trainer for `wayfare train`, with its progress on the screen."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wayfare.cli import batch, output
from wayfare.core.game import Game
from wayfare.lab.pools import open_pool
from wayfare.lab.report.training import render
from wayfare.lab.runlog import SUMMARY, write_whole
from wayfare.lab.training import own_trainer
from wayfare.lab.training.folder import check_folder, claimed
from wayfare.lab.training.run import STATE, WEIGHTS, Result, Run
from wayfare.lab.training.settings import Settings
from wayfare.lab.wording import percent, points, with_span

REPORT = "report.html"
# What to give as JSON, and what to say otherwise.
Outcome = tuple[dict[str, Any], list[str]]


@dataclass(frozen=True)
class Where:
    out: Path
    workers: int | None
    cluster: str | None
    resume: bool


def run_network(settings: Settings, where: Where, device: str) -> Outcome:
    out = where.out
    check_folder(out, STATE, where.resume)
    run = Run(settings, out, device, where.resume, threads=where.workers)
    history = run.history

    def report() -> dict[str, Any]:
        summary = history.model_dump(mode="json", exclude={"digests"})
        write_whole(out / SUMMARY, json.dumps(summary, indent=1).encode())
        write_whole(out / REPORT, render(run).encode())
        return summary

    def show(is_checkpoint: bool) -> None:
        score = f"{points(run.smoothed_curve()[-1]['mean_score'])} points a seat"
        bar.update(task, completed=history.played, description=f"Self-play, {score}")
        if is_checkpoint:
            results = [one for one in history.matches if one.checkpoint == history.played]
            wins = ", and ".join(dict.fromkeys(map(_in_words, results[:1] + results[-1:])))
            output.stderr.print(f"{history.played:,} games: {score}.{wins and f' Wins {wins}.'}")
            report()

    with (
        open_pool(where.workers, where.cluster) as pool,
        batch.progress_bar() as bar,
        output.writing(out),
        claimed(out, STATE, where.resume),
    ):
        task = bar.add_task("Self-play", total=settings.plan.games, completed=history.played)
        run.train(pool, show)
        summary = report()
        run.finish()
    return summary, [f"Its bot is {shlex.quote(f'network,weights={out / WEIGHTS}')}"]


def _in_words(result: Result) -> str:
    share = with_span(result.win_share, percent)
    if result.against is None:
        return share
    return f"{share} against {'the last checkpoint' if result.against else 'the start'}"


def run_own(kind: type[Game], where: Where, seed: int, scale: float) -> Outcome:
    trainer, out = own_trainer.trainer_of(kind), where.out
    check_folder(out, own_trainer.FINISHED_WORK, where.resume)
    with (
        open_pool(where.workers, where.cluster) as pool,
        batch.progress_bar() as bar,
        output.writing(out),
        claimed(out, own_trainer.FINISHED_WORK, where.resume),
    ):
        task = bar.add_task("Self-play")

        def show(done: int, total: int) -> None:
            if done == 0:
                bar.reset(task)
            bar.update(task, completed=done, total=total)

        self_play = own_trainer.SelfPlay(kind, pool, out, show)
        summary = trainer(
            out=out, seed=seed, scale=scale, map=self_play.map, report=output.stderr.print
        )
        self_play.forget()
    return summary, [f"{key.replace('_', ' ')}: {value}" for key, value in summary.items()]
