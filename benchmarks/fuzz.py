"""Feeds damaged input to every parser, under a time and a memory cap. For Linux and macOS.

    python -m benchmarks.fuzz [--inputs N] [--large N] [--seed S] [PARSER ...]

Anything but a clear error is a fault. The first input of each kind of fault is kept in a file.
"""

import argparse
import random
import resource
import signal
import sys
import tempfile
import time
import traceback
from itertools import chain
from pathlib import Path

from tests.fuzzing.mutations import inflated, mutated
from tests.fuzzing.targets import refusal, targets

CAP_SECONDS = 20
CAP_MEGABYTES = 500


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def out_of_time(*_):
    raise TimeoutError(f"more than {CAP_SECONDS} s of processor time")


def fuzz(name, args, folder):
    """Prints a line for the parser, and returns how many kinds of fault it has."""
    target, rng = targets()[name], random.Random(f"{name} {args.seed}")
    inputs = chain(
        (mutated(rng, target.samples) for _ in range(args.inputs)),
        (inflated(rng, target.samples, target.limit) for _ in range(args.large)),
    )
    faults, accepted, slowest = set(), 0, 0.0
    for data in inputs:
        started, memory = time.process_time(), peak_megabytes()
        signal.setitimer(signal.ITIMER_PROF, CAP_SECONDS)
        try:
            accepted += refusal(target, data, folder) is None
            if peak_megabytes() > max(memory, CAP_MEGABYTES):
                raise MemoryError(f"{peak_megabytes():.0f} MB")
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := f"{type(error).__name__} at {place.filename}:{place.lineno}") not in faults:
                faults.add(kind)
                (kept := folder / f"{name.replace(' ', '-')}-{len(faults)}").write_bytes(data)
                print(f"FAULT {kind}: {str(error)[:200]!a}, input in {kept}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - started)
    print(
        f"{name}: {args.inputs + args.large} inputs, {accepted} accepted, {len(faults)} faults, "
        f"slowest {slowest:.2f} s, peak so far {peak_megabytes():.0f} MB",
        flush=True,
    )
    return len(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parsers", nargs="*", metavar="PARSER", help=", ".join(targets()))
    parser.add_argument("--inputs", type=int, default=20_000, help="small inputs for each parser")
    parser.add_argument("--large", type=int, default=40, help="inputs at each parser's size limit")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    signal.signal(signal.SIGPROF, out_of_time)
    folder = Path(tempfile.mkdtemp(prefix="plyboard-fuzz-"))
    return int(sum(fuzz(name, args, folder) for name in args.parsers or targets()) > 0)


if __name__ == "__main__":
    sys.exit(main())
