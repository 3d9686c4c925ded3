"""Times the real player on a pseudo-terminal, from a key to the last byte of its frame."""
import fcntl
import os
import pty
import random
import re
import select
import statistics
import struct
import termios
import time

from measure import Command

COLUMNS, ROWS = 200, 50
QUIET_SECONDS = 0.03
RIGHT, LEFT = b"\033OC", b"\033OD"


class Player:
    def __init__(self, command: Command) -> None:
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
            os.execve(command[0], tuple(command), {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"})
        shown = b""
        while not (found := re.search(rb"tick 0/(\d+)\D", shown)):
            shown += os.read(self.terminal, 1 << 20)
        self.last_tick = int(found[1])
        self.send(b"")

    def send(self, keys: bytes) -> float:
        """Returns the milliseconds until the screen stopped changing."""
        start = end = time.perf_counter()
        os.write(self.terminal, keys)
        while select.select([self.terminal], [], [], QUIET_SECONDS if end > start else 0.3)[0]:
            os.read(self.terminal, 1 << 20)
            end = time.perf_counter()
        return (end - start) * 1000

    def quit(self) -> int:
        """Returns the peak memory in bytes."""
        with open(f"/proc/{self.pid}/status") as status:
            peak = int(re.findall(r"VmHWM:\s*(\d+)", status.read())[0]) * 1024
        self.send(b"")
        os.close(self.terminal)
        os.waitpid(self.pid, 0)
        return peak


def measure(command: Command, zooms: int = 10) -> tuple[float, float, int]:
    """Returns the median at the slowest zoom, the slowest single frame, and the peak memory."""
    player = Player(command)
    generator = random.Random(1)
    medians, slowest = [], 0.0
    for _ in range(zooms):  # from the whole map to large cells
        times = []
        # Squared, since the towers' frontiers are largest early. A search's is so at the end,
        # where the path is drawn too.
        for share in [*(generator.random() ** 2 for _ in range(3)), 1]:
            tick = max(1, int(share * (player.last_tick - 1)))
            times += [player.send(keys) for keys in (b"g%d\r" % tick, RIGHT, LEFT)]
        medians.append(statistics.median(times))
        slowest = max(slowest, *times)
        player.send(b"+")
    return max(medians), slowest, player.quit()
