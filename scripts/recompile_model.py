"""Compile the Keras model in FOLDER again, with today's rewrites. Its weights and its identity stay."""

import json
from pathlib import Path

import click

from tfcloud.models.card import CARD, GRAPH, WEIGHTS, checksum, read_card
from tfcloud.models.storage import compile_model, load_model


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    compile_model(load_model(folder, read_card(folder)), folder)
    card = json.loads((folder / CARD).read_text(encoding="utf-8"))
    card.setdefault("first_compiled", card["sha256"][WEIGHTS])
    card["sha256"] |= {name: checksum(folder / name) for name in (GRAPH, WEIGHTS)}
    (folder / CARD).write_text(json.dumps(card, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
