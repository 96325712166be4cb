"""Each table of the benchmark."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from inputs import event, fill, group, repository, spread, write
from timing import Call, race, time_an_edit

from brieflint.integrations.hosts import HOSTS

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"
_CONFIG = 'exclude = ["drafts/"]\n[rules]\ntoo-short.min-lines = 30\nvague-term.allow = ["robust"]\n'
_MANY, _GROUP, _FILES, _LONG = 1_000, 2_000, 100_000, 4_000_000
Calls = Mapping[str, Call]


class Bench(NamedTuple):
    briefs: list[str]
    program: str
    vale: list[str | Path]
    rumdl: list[str | Path]

    def brieflint(self, *arguments: str | Path) -> Call:
        return Call([self.program, *arguments])

    def hook(self, host: str, prompt: str) -> Call:
        return Call([self.program, "hook"], event(HOSTS[host], prompt))

    def many(self) -> list[str]:
        if len(self.briefs) < _MANY:
            print(f"\nThe folder has only {len(self.briefs):,} different briefs, where this table wants {_MANY:,}.")
        return self.briefs[:_MANY]

    def long_text(self, length: int) -> str:
        """Different briefs, one after another."""
        text = "\n".join(self.briefs).encode()[:length]
        if len(text) < length:
            print(f"\nThe folder has only {len(text):,} bytes of different briefs, where this table wants {length:,}.")
        return text.decode(errors="ignore")


def print_table(title: str, rounds: Iterable[Calls], *bases: str) -> None:
    timings = race(rounds)
    print(f"\n| {title} | ms | MB | " + " | ".join(f"× {base}" for base in bases) + " |")
    print("| --- " * (3 + len(bases)) + "|")
    for name, (seconds, megabytes) in timings.items():
        ratios = " | ".join(f"{seconds / timings[base].seconds:.2f}" for base in bases)
        print(f"| {name} | {seconds * 1000:.0f} | {megabytes:.0f} | {ratios} |", flush=True)


def one(bench: Bench) -> None:
    def calls(text: str) -> Calls:
        plain, configured = write("briefs/one.md", text), write("team/one.md", text)
        return {
            "Vale": Call([*bench.vale, plain]),
            "rumdl": Call([*bench.rumdl, plain]),
            "check": bench.brieflint("check", plain),
            "check --force-exclude": bench.brieflint("check", "--force-exclude", plain),
            "check --format json": bench.brieflint("check", "--format", "json", plain),
            "check --format sarif": bench.brieflint("check", "--format", "sarif", plain),
            "check, with a config": bench.brieflint("check", configured),
            "check --force-exclude, with a config": bench.brieflint("check", "--force-exclude", configured),
            "check --fix": bench.brieflint("check", "--fix", write("fixed/one.md", text)),
        }

    write("team/brieflint.toml", _CONFIG)
    print_table("One brief", map(calls, spread(bench.briefs, 21)), "Vale")


def hooks(bench: Bench) -> None:
    def calls(text: str) -> Calls:
        hosts = {host: bench.hook(host, text) for host in HOSTS}
        return {"Vale": Call([*bench.vale, write("briefs/one.md", text)]), **hosts}

    print_table("The hook", map(calls, spread(bench.briefs, 11)), "Vale")


def commands(bench: Bench) -> None:
    brief, chain, run = write("briefs/one.md", *spread(bench.briefs, 1)), FIXTURES / "chain", bench.brieflint
    calls = {
        "Vale": Call([*bench.vale, brief]),
        "check, YAML dispatch brief": run("check", FIXTURES / "good" / "dispatch.yaml"),
        "check, specified brief": run("check", FIXTURES / "good" / "specified.md"),
        "init": _init(bench),
        "parse": run("parse", brief),
        "rules": run("rules"),
        "explain": run("explain", "vague-term"),
        "new": run("new"),
        "schema": run("schema", "specified"),
        "inject": run("inject", chain / "brief.yaml"),
        "gate specify": run("gate", "specify", chain / "brief.yaml"),
        "gate accept": run("gate", "accept", chain / "accept.yaml", chain / "results" / "first.yaml"),
        "gate freeze": run("gate", "freeze", chain / "snapshot.yaml"),
    }
    print_table("Other calls", [calls] * 7, "Vale")


def _init(bench: Bench, *arguments: str) -> Call:
    """In a folder of its own, so that no other call reads the config that it writes."""
    os.makedirs("adopting", exist_ok=True)
    remove_config = partial(Path("adopting/brieflint.toml").unlink, missing_ok=True)
    return bench.brieflint("init", *arguments)._replace(folder="adopting", prepare=remove_config)


def many(bench: Bench) -> None:
    briefs, run = bench.many(), bench.brieflint
    folder = fill("adopting/many", briefs)
    calls = {
        "Vale": Call([*bench.vale, folder]),
        "rumdl": Call([*bench.rumdl, folder]),
        "check": run("check", folder),
        "--format json": run("check", "--format", "json", folder),
        "--format sarif": run("check", "--format", "sarif", folder),
        "--update-baseline": run("check", "--baseline", "base.json", "--update-baseline", folder),
        "--baseline": run("check", "--baseline", "base.json", folder),
        "--fix": run("check", "--fix", "fixed")._replace(prepare=partial(fill, "fixed", briefs)),
        "init": _init(bench, "many"),
    }
    print_table(f"{len(briefs):,} briefs", [calls] * 3, "Vale", "rumdl")


def groups(bench: Bench) -> None:
    small, large = (fill(f"group{count}", group(count)) for count in (_GROUP // 10, _GROUP))
    base = f"a group of {_GROUP // 10}"
    calls = {
        base: bench.brieflint("check", small),
        f"a group of {_GROUP:,}": bench.brieflint("check", large),
        f"one brief of the {_GROUP:,}": bench.brieflint("check", f"{large}/{_GROUP // 2:05}.md"),
    }
    print_table("Generated groups", [calls] * 3, base)


def repositories(bench: Bench) -> None:
    folders = {f"{files:,} files": repository(f"repository{files}", files) for files in (100, _FILES)}

    def calls(text: str) -> Calls:
        text += "\nRead `packages/package0/src/part0/module1.ts` and `src/part0/modul2.ts`, then run `npm run biuld`.\n"
        return {name: bench.brieflint("check", write(f"{root}/briefs/one.md", text)) for name, root in folders.items()}

    print_table("One brief in a repository", map(calls, spread(bench.briefs, 11)), "100 files")


def long(bench: Bench) -> None:
    text = bench.long_text(_LONG)
    tenth, whole = (f"{size / 1e6:.2g} MB" for size in (len(text) / 10, len(text)))
    calls = {
        f"check, {tenth}": bench.brieflint("check", write("tenth.md", text[: len(text) // 10])),
        f"check, {whole}": bench.brieflint("check", write("long.md", text)),
        f"hook, {whole}": bench.hook("Claude Code", text),
    }
    print_table("A long file", [calls], f"check, {tenth}")


def server(bench: Bench) -> None:
    def answer(path: Path, texts: list[str], rounds: int) -> float:
        return median(time_an_edit(bench.program, path, text, rounds) for text in texts) * 1000

    path, text = write("briefs/one.md", ""), bench.long_text(_LONG // 10)
    member = Path(fill("edited", group(_GROUP)), f"{_GROUP // 2:05}.md").resolve()
    print("\n| The server's answer to an edit | ms |\n| --- | --- |")
    print(f"| a brief | {answer(path, spread(bench.briefs, 5), 9):.0f} |")
    print(f"| a brief in a group of {_GROUP:,} | {answer(member, [member.read_text()], 3):.0f} |")
    print(f"| a file of {len(text) / 1e6:.2g} MB | {answer(path, [text], 3):.0f} |")


TABLES: dict[str, Callable[[Bench], None]] = {
    table.__name__: table for table in (one, hooks, commands, many, groups, repositories, long, server)
}
