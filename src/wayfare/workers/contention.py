"""How long a process has waited for a core, which is time that it is not to blame for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

# The newest calls that add up to about this long decide the estimate.
MEMORY_SECONDS = 0.5


@dataclass(frozen=True)
class CoreTime:
    """Seconds that a process's main thread ran, and that it could have run but had no core."""

    ran: float = 0.0
    waited: float = 0.0

    @classmethod
    def of(cls, pid: int) -> Self:
        """Only Linux says. Elsewhere both stay at 0."""
        try:
            ran, waited, *_ = Path(f"/proc/{pid}/schedstat").read_bytes().split()
        except (OSError, ValueError):
            return cls()
        return cls(int(ran) / 1e9, int(waited) / 1e9)

    def since(self, earlier: "CoreTime") -> "CoreTime":
        return CoreTime(max(0.0, self.ran - earlier.ran), max(0.0, self.waited - earlier.waited))


class Contention:
    """What share of a core the workers have lately had when they wanted one."""

    def __init__(self) -> None:
        self.share = 1.0

    def add(self, call: CoreTime) -> None:
        if wanted := call.ran + call.waited:
            self.share += min(1.0, wanted / MEMORY_SECONDS) * (call.ran / wanted - self.share)
