"""Time brieflint beside Vale and rumdl, and print the ratios as Markdown tables."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from inputs import read_briefs
from peers import write_rumdl_config, write_vale_config
from tables import FIXTURES, TABLES, Bench


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise argparse.ArgumentTypeError(f"{name} is not installed")
    return os.path.abspath(found)


def parse_arguments() -> argparse.Namespace:
    def absolute(name: str) -> Path:
        return Path(name).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--briefs", type=absolute, default=FIXTURES, help="a folder of Markdown briefs that differ")
    parser.add_argument("--only", nargs="+", choices=TABLES, help="the tables to print; all by default")
    for tool in ("brieflint", "vale", "rumdl"):
        parser.add_argument(f"--{tool}", type=program, default=tool)
    parser.add_argument("--vale-config", type=absolute)
    parser.add_argument("--rumdl-config", type=absolute)
    return parser.parse_args()


def measure(options: argparse.Namespace) -> None:
    briefs = read_briefs(options.briefs)
    if not briefs:
        raise SystemExit(f"{options.briefs} holds no Markdown brief")
    vale_config = options.vale_config or write_vale_config(Path.cwd())
    rumdl_config = options.rumdl_config or write_rumdl_config(Path.cwd())
    vale = [options.vale, "--no-global", "--output=line", "--config", vale_config]
    rumdl = [options.rumdl, "check", "--no-cache", "--config", rumdl_config]
    for name in options.only or TABLES:
        TABLES[name](Bench(briefs, options.brieflint, vale, rumdl))


if __name__ == "__main__":
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        measure(arguments)
