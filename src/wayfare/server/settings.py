"""What the host chooses when starting the server, and the limits that it keeps to."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from wayfare.bots.coach.puzzle_files import Puzzle
from wayfare.core.record import MAX_STEPS

THINK_MS = 700
HOUR = 3_600
DAY = 24 * HOUR
# Those of Chrome and its relatives, Firefox, Safari and Edge.
PUSH_SERVICES = (
    r"https://(fcm\.googleapis\.com|jmt\d+\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)


def default_data_folder() -> Path:
    return user_data_path("wayfare", appauthor=False)


def default_workers() -> int:
    # Two at least, so that a stuck bot never holds up every table.
    return max(2, min((os.cpu_count() or 1) - 1, 8))


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Room:
    total: int
    per_address: int


@dataclass(frozen=True)
class Limits:
    head_bytes: int = 32_000
    head_seconds: float = 30
    pipelined_requests: int = 100
    body_chunks: int = 30_000
    json_keys: int = 1_000
    json_characters_outside_strings: int = 30_000
    body_bytes: int = 32_000
    upload_bytes: int = 2_000_000
    arriving_bytes: Room = Room(200_000_000, 10_000_000)
    body_seconds: float = 30
    socket_message_bytes: int = 1_000
    hello_seconds: float = 10
    unsent_messages: int = 256

    requests: Rate = Rate(600, 100)
    replaying: Rate = Rate(200, 20)
    creations: Rate = Rate(100, 0.1)
    new_players: Rate = Rate(100, 0.1)
    wrong_codes: Rate = Rate(10, 1 / 60)
    wrong_codes_in_all: Rate = Rate(1_000, 5)
    player_changes: Rate = Rate(100, 2)
    nudges: Rate = Rate(1, 1 / HOUR)
    chat: Rate = Rate(10, 1)
    seat_changes: Rate = Rate(30, 0.2)
    challenges: Rate = Rate(30, 1 / 60)
    exports: Rate = Rate(20, 1 / 60)
    socket_messages: Rate = Rate(20, 2)
    socket_frames: Rate = Rate(200, 20)

    sockets: Room = Room(10_000, 300)
    sockets_per_seat: int = 20
    spectators: int = 200

    stored_tables: int = 500_000
    stored_crews: int = 100_000
    stored_players: int = 1_000_000
    stored_receipts: int = 500_000
    stored_upload_bytes: int = 1_000_000_000
    chat_lines: int = 200
    devices_per_player: int = 50
    crews_per_player: int = 200

    stored_clubs: int = 2_000
    clubs_per_player: int = 20
    club_members: int = 2_000
    club_tables: int = 1_000
    club_results: int = 250_000
    house_rules: int = 20
    seasons: int = 200
    running_seasons: int = 10
    waiting_tables_per_member: int = 20
    correction_seconds: float = DAY
    rated_patience_seconds: float = 7 * DAY
    # A request waits for this many results to be rated. More are rated in the background.
    results_rated_unseen: int = 500
    # For each page that is open.
    club_news_seconds: float = 0.03

    pairing_seconds: float = 600
    receipt_seconds: float = DAY
    sweep_seconds: float = 5
    grace_seconds: float = 12 * HOUR

    queued_notices: int = 1_000
    # Long enough for a page to reload, or a slip to be undone.
    notice_delay_seconds: float = 2
    # By then uvicorn's pings have found out a socket that died without a word.
    dead_socket_seconds: float = 45
    push_seconds: float = 10

    idle_table_bytes: int = 100_000_000
    idle_upload_bytes: int = 50_000_000
    custom_table_bytes: Room = Room(400_000_000, 50_000_000)
    log_page_bytes: int = 1_000_000
    game_steps: int = MAX_STEPS
    queued_games: Room = Room(2_000, 400)
    queued_files: Room = Room(40, 10)

    bot_tables: int = 1_000
    queued_set_ups: Room = Room(40, 10)
    queued_hints: Room = Room(20, 8)
    queued_analyses: Room = Room(20, 6)
    queued_reviews: Room = Room(10, 4)
    job_seconds: float = 60
    patience_seconds: float = 120
    retry_seconds: float = 5

    health_seconds: float = 2
    free_disk_bytes: int = 1_000_000


@dataclass(frozen=True)
class Settings:
    """`bots` maps a name that tables may use to what `make_bot` loads for it.

    `push_services` is a pattern for the only origins that the server ever posts to.
    """

    data: Path = field(default_factory=default_data_folder)
    share_url: str | None = None
    behind_proxy: bool = False
    host_names: frozenset[str] = frozenset()
    bots: Mapping[str, str] = field(default_factory=dict)
    puzzles: tuple[Puzzle, ...] = ()
    bot_pace: float = 1.0
    think_ms: int = THINK_MS
    workers: int = field(default_factory=default_workers)
    push_services: str = PUSH_SERVICES
    limits: Limits = Limits()

    @property
    def effort(self) -> float:
        """A review counts trials, so that it is repeatable, but follows the host's `think_ms`."""
        return self.think_ms / THINK_MS
