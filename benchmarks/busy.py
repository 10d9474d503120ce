"""How much the server's expert gets to think while other programs keep the cores busy.

python -m benchmarks.busy --programs 0 2 6
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks.serving import Client, Running, running, serve_command

# It ends by itself, should the benchmark be killed.
SPIN = "import time\nend = time.time() + 300\nwhile time.time() < end: pass"


def workers_cpu(server: Running) -> float:
    total = 0.0
    for worker in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            total += sum(worker.cpu_times()[:2])
    return total


async def opening_move(client: Client, answers: list[float]) -> float:
    """The seconds until the expert has moved. Adds the time of each look at the table."""
    table = await client.post("/api/tables", game="tokaido", seats=["expert", "human"])
    path = f"/api/tables/{table['id']}"
    await client.post(f"{path}/join", name="Ada")
    began = time.perf_counter()
    while True:
        asked = time.perf_counter()
        view = await client.get(path)
        answers.append(time.perf_counter() - asked)
        if view["to_move"] == 1:
            return time.perf_counter() - began
        await asyncio.sleep(0.03)


async def measure(server: Running, moves: int) -> str:
    client, answers = Client(server.port), []
    first = await opening_move(client, answers)
    before = workers_cpu(server)
    later = [await opening_move(client, answers) for _ in range(moves)]
    thought = (workers_cpu(server) - before) / moves
    client.close()
    return (
        f"first move {first:.1f} s; then {median(later):.2f} s a move, with {1000 * thought:.0f} "
        f"ms of CPU; a request's p99 {1000 * quantiles(answers, n=100)[-1]:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, nargs="+", default=[0, 2, 6])
    parser.add_argument("--moves", type=int, default=5)
    args = parser.parse_args()
    for programs in args.programs:
        with ExitStack() as stack:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = stack.enter_context(running(*serve_command(data, "--bot-pace", "0")))
            for _ in range(programs):
                busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", SPIN]))
                stack.callback(busy.kill)
            print(f"{programs} busy: {asyncio.run(measure(server, args.moves))}", flush=True)


if __name__ == "__main__":
    main()
