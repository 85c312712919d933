"""Kill the server under load, again and again, and count the moves lost or doubled.

python -m benchmarks.kills [--kills N] [--database URL]
"""

import argparse
import tempfile

from tests.support.kills import kill_repeatedly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--database", help="a scratch database; a temporary SQLite by default")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_repeatedly(options.database or f"sqlite:///{folder}/kills.db", options.kills)
    columns = ("acknowledged", "in flight", "in flight but stored", "lost", "doubled")
    print("| kills |", " | ".join(columns), "|")
    print("| ---: " * (1 + len(columns)) + "|")
    print(f"| {options.kills} |", " | ".join(f"{tally[it]:,}" for it in columns), "|")


if __name__ == "__main__":
    main()
