"""Reading boards that Chromium draws from HTML and CSS.

python -m benchmarks.screenshots [--pages 3] [--seed 2]
"""

import argparse
from collections import Counter, defaultdict

from benchmarks.pictures import COLUMNS, judge
from benchmarks.screenshots.shooting import shots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=3, help="of each look")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for shot in shots(options.pages, options.seed):
        tallies[shot.look].update(judge(shot.data, shot.rows, shot.cut_sides, shot.mines))
    print("look", *COLUMNS, sep=" | ")
    for look, tally in tallies.items():
        print(look, *(tally[column] for column in COLUMNS), sep=" | ")


if __name__ == "__main__":
    main()
