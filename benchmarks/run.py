"""Time brieflint beside Vale and rumdl, and print the ratios as Markdown tables."""

import argparse
import json
import os
import shutil
import tempfile
from itertools import cycle, islice
from pathlib import Path

from peers import write_rumdl_config, write_vale_config
from timing import Call, Timing, race, time_an_edit

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
MANY = 980


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise argparse.ArgumentTypeError(f"{name} is not installed")
    return os.path.abspath(found)


def parse_arguments() -> argparse.Namespace:
    def absolute(name: str) -> Path:
        return Path(name).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--briefs", type=absolute, default=FIXTURES, help="a folder of Markdown briefs to repeat")
    for tool in ("brieflint", "vale", "rumdl"):
        parser.add_argument(f"--{tool}", type=program, default=tool)
    parser.add_argument("--vale-config", type=absolute)
    parser.add_argument("--rumdl-config", type=absolute)
    return parser.parse_args()


def fill(folder: str, briefs: list[Path], count: int) -> str:
    Path(folder).mkdir()
    for number, brief in enumerate(islice(cycle(briefs), count)):
        shutil.copyfile(brief, f"{folder}/{number:05}.md")
    return folder


def write(name: str, text: str) -> Path:
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return Path(name).resolve()


def print_table(title: str, timings: dict[str, Timing], *bases: str) -> None:
    print(f"\n| {title} | ms | MB | " + " | ".join(f"× {base}" for base in bases) + " |")
    print("| --- " * (3 + len(bases)) + "|")
    for name, (seconds, megabytes) in timings.items():
        ratios = " | ".join(f"{seconds / timings[base].seconds:.2f}" for base in bases)
        print(f"| {name} | {seconds * 1000:.0f} | {megabytes:.0f} | {ratios} |", flush=True)


def measure(options: argparse.Namespace) -> None:
    briefs = sorted(options.briefs.rglob("*.md"))
    texts = [brief.read_text(encoding="utf-8") for brief in briefs]
    with_front_matter = sorted((text for text in texts if text.startswith("---")), key=len)
    text = with_front_matter[len(with_front_matter) // 2]
    one, many, chain = write("briefs/one.md", text), fill("many", briefs, MANY), FIXTURES / "chain"
    vale = [
        options.vale,
        "--no-global",
        "--output=line",
        "--config",
        options.vale_config or write_vale_config(Path.cwd()),
    ]
    rumdl = [options.rumdl, "check", "--no-cache", "--config", options.rumdl_config or write_rumdl_config(Path.cwd())]
    shutil.copyfile(one, write("team/one.md", ""))
    write("team/brieflint.toml", 'include = ["**"]\n[rules]\ntoo-short.min-lines = 30\nvague-term.allow = ["robust"]\n')

    def brieflint(*arguments: str | Path) -> Call:
        return Call([options.brieflint, *arguments])

    def hook(name: str, prompt: str) -> Call:
        event = {"cwd": os.getcwd(), "tool_name": "Agent", "tool_input": {"description": "Task", "prompt": prompt}}
        return Call([options.brieflint, "hook"], write(name, json.dumps(event)))

    small = {
        "Vale": Call([*vale, one]),
        "rumdl": Call([*rumdl, one]),
        "check": brieflint("check", one),
        "check, with a config": brieflint("check", "team/one.md"),
        "check, with an option": brieflint("check", "--force-exclude", one),
        "check --format sarif": brieflint("check", "--format", "sarif", one),
        "check --diff": brieflint("check", "--diff", one),
        "check, YAML dispatch brief": brieflint("check", FIXTURES / "good" / "dispatch.yaml"),
        "check, specified brief": brieflint("check", FIXTURES / "bad" / "specified.yaml"),
        "hook": hook("event.json", text),
        "parse": brieflint("parse", one),
        "rules": brieflint("rules"),
        "explain": brieflint("explain", "vague-term"),
        "new": brieflint("new"),
        "schema": brieflint("schema", "specified"),
        "inject": brieflint("inject", chain / "brief.yaml"),
        "gate specify": brieflint("gate", "specify", chain / "brief.yaml"),
        "gate accept": brieflint("gate", "accept", chain / "accept.yaml", chain / "results" / "first.yaml"),
        "gate freeze": brieflint("gate", "freeze", chain / "snapshot.yaml"),
    }
    print_table("One file", race(small, 21), "Vale")

    large = {
        "Vale": Call([*vale, many]),
        "rumdl": Call([*rumdl, many]),
        "check": brieflint("check", many),
        **{
            f"--format {name}": brieflint("check", "--format", name, many)
            for name in ("concise", "json", "sarif", "github", "gitlab")
        },
        "--update-baseline": brieflint("check", "--baseline", "base.json", "--update-baseline", many),
        "--baseline": brieflint("check", "--baseline", "base.json", many),
        "--diff": brieflint("check", "--diff", many),
    }
    print_table(f"{MANY} briefs", race(large, 5), "Vale", "rumdl")

    files = {f"{count:,} briefs": brieflint("check", fill(f"n{count}", briefs, count)) for count in (1_000, 10_000)}
    print_table("More files", race(files, 3), "1,000 briefs")
    long_text = "".join(islice(cycle("\n".join(texts)), 400_000))
    sizes = {
        "check, 0.4 MB": brieflint("check", write("long.md", long_text)),
        "check, 4 MB": brieflint("check", write("longer.md", long_text * 10)),
        "hook, 4 MB": hook("long.json", long_text * 10),
        "parse, 4 MB": brieflint("parse", "longer.md"),
    }
    print_table("A longer file", race(sizes, 3), "check, 0.4 MB")
    edits = (time_an_edit(options.brieflint, one, edited, 15) * 1000 for edited in (text, long_text))
    print("\nThe server answers an edit in {:.0f} ms, and in {:.0f} ms for the 0.4 MB file.".format(*edits))


if __name__ == "__main__":
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        measure(arguments)
