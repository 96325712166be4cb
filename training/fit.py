"""Fit the three models on all the labelled texts, and write their weights into the source."""

from training import job, roles, terms
from training.corpus import real_texts, written_texts

# In this order: where a term stands depends on the roles.
TRAINERS = (roles, terms, job)


def main() -> None:
    texts = [*real_texts(), *written_texts()]
    for trainer in TRAINERS:
        weights = trainer.fit(texts)
        trainer.MODEL.path.write_text(weights, encoding="utf-8", newline="\n")
        trainer.MODEL.use(weights)
        print(f"{trainer.MODEL.path.name}: {weights.count(chr(9))} features")


if __name__ == "__main__":
    main()
