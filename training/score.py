"""Score the models on repositories that they were not fitted on. No weights are written."""

import argparse
from collections import defaultdict
from zlib import crc32

from training.corpus import Text, real_texts, written_texts
from training.fit import TRAINERS
from training.measures import Measures, measure

_FOLDS = 4


def splits(texts: list[Text], *, folds: bool) -> list[tuple[list[Text], list[Text]]]:
    """Pairs of texts to fit on and texts to score. No owner is on both sides."""
    open_to_tuning = [text for text in texts if not text.is_held_out]
    if not folds:
        return [(open_to_tuning, [text for text in texts if text.is_held_out])]
    fold = {text.owner: crc32(text.owner.encode()) % _FOLDS for text in open_to_tuning}
    return [
        (
            [text for text in open_to_tuning if fold[text.owner] != number],
            [text for text in open_to_tuning if fold[text.owner] == number],
        )
        for number in range(_FOLDS)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", action="store_true", help="for tuning: cross-validate, and spare the held-out texts")
    totals: dict[str, Measures] = {"brief": defaultdict(list), "prompt": defaultdict(list)}
    for fitting, scoring in splits(real_texts(), folds=parser.parse_args().folds):
        for trainer in TRAINERS:
            trainer.MODEL.use(trainer.fit([*fitting, *written_texts()]))
        for kind, measures in totals.items():
            for name, hits in measure(text for text in scoring if text.kind == kind).items():
                measures[name] += hits
    print("| Measure | Briefs | Prompts |\n| --- | --- | --- |")
    for name in totals["prompt"]:
        cells = (
            f"{sum(hits) / len(hits):.3f} of {len(hits)}" if (hits := found[name]) else "" for found in totals.values()
        )
        print(f"| {name.capitalize()} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
