"""Holds the kernel's Arm build to this machine's, under emulation.

For Linux with Debian's qemu-user: uv run --with ziglang python -m tests.arm.check
"""

import ctypes
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from ai.backgammon.bearoff import bearoff_table
from ai.backgammon.cube import cube_ladder
from ai.backgammon.kernel.movegen import pack
from ai.backgammon.kernel.network import shipped_champion
from ai.backgammon.kernel.searcher import (
    KEEP_BEST,
    QUICK_SCOUTING,
    Searcher,
    all_rolls,
    equity_of,
    roll_choices,
)
from ai.backgammon.kernel.structs import Choice
from games.backgammon.position import START
from games.backgammon.stakes import Stakes
from tests.games.backgammon.positions import scattered_positions

HERE = Path(__file__).parent
SOURCES = HERE.parents[1] / "ai/backgammon/kernel/src"
COMPILE = [sys.executable, "-m", "ziglang", "cc", "-target", "aarch64-linux-musl", "-O2"]
COMPILE += ["-fno-math-errno", "-ffinite-math-only", f"-I{SOURCES}"]


def network_bytes(network):
    layers = network.layers[: network.layer_count]
    weights = (ctypes.string_at(one.weights, 4 * (one.inputs + 1) * one.width) for one in layers)
    return bytes(network) + b"".join(weights)


def choices_on_arm(searcher, positions):
    state = searcher.state
    inputs = [bytes(bearoff_table()), bytes(state)]
    inputs += [network_bytes(state.network[0]), network_bytes(state.scout[0])]
    with tempfile.TemporaryDirectory() as folder:
        program, assembly = Path(folder, "replay"), Path(folder, "layer.s")
        subprocess.run([*COMPILE, "-S", SOURCES / "layer.c", "-o", assembly], check=True)
        assert b"smlal" in assembly.read_bytes(), "the Arm build has lost its vector path"
        sources = [HERE / "replay.c", *SOURCES.glob("*.c")]
        subprocess.run([*COMPILE, *sources, "-o", program], check=True)
        output = subprocess.check_output(
            ["qemu-aarch64", program], input=b"".join([*inputs, *map(pack, positions)])
        )
    return (Choice * (len(output) // ctypes.sizeof(Choice))).from_buffer_copy(output)


def main():
    searcher = Searcher(shipped_champion(), QUICK_SCOUTING, KEEP_BEST)
    searcher.begin(cube_ladder(Stakes(match_length=7, my_score=2)))
    positions, here = [START, *scattered_positions(11, seed=1)], []
    for position in positions:
        found = roll_choices()
        searcher.search_rolls(position, 0, 2, all_rolls(), found)
        here += found
    pairs = list(zip(here, choices_on_arm(searcher, positions), strict=True))
    same = sum(bytes(a.play) == bytes(b.play) for a, b in pairs)
    gaps = [abs(equity_of(a.value) - equity_of(b.value)) for a, b in pairs]
    print(f"{same} of {len(pairs)} plays are the same")
    print(f"Equities differ by {statistics.fmean(gaps):.0e} on average, {max(gaps):.0e} at most")
    assert same == len(pairs)
    assert max(gaps) < 1e-4


if __name__ == "__main__":
    main()
