"""Named contracts: choosing one, extending one, and supplying one."""

import tomllib

import pytest
from brieflint_rules import CONTRACTS
from support import brief, write

from brieflint.config.registry import load_registry
from brieflint.config.schema import contract_file_schema, validate

PLUGIN = 'from pathlib import Path\nCONTRACTS = Path(__file__).parent / "contracts"\n'
LOOKUP = "List every caller of `parse_date`. Reply with the file and line of each."


@pytest.mark.parametrize("path", sorted(CONTRACTS.glob("*.toml")), ids=lambda path: path.stem)
def test_a_built_in_contract_is_written_as_users_write_one(path, cli):
    validate(tomllib.loads(path.read_text(encoding="utf-8")), contract_file_schema(load_registry().rules.values()))
    assert cli("parse", "--contract", path.stem, "--format", "json", "-").json["documents"][0]["contract"] == path.stem


def test_the_flag_or_the_config_chooses(check):
    write("a.md", LOOKUP)
    assert "missing-title" in check("a.md").rules
    assert check("a.md", "--contract", "essentials").rules == []
    write("brieflint.toml", 'contract.extends = "essentials"')
    assert check("a.md").rules == []
    assert "missing-title" in check("a.md", "--contract", "briefing").rules


@pytest.mark.parametrize(
    ("config", "arguments"),
    [("", ["--contract", "essential"]), ('contract.extends = "essential"', []), ('hook.contract = "essential"', [])],
)
def test_a_mistyped_name(cli, config, arguments):
    write("brieflint.toml", config)
    result = cli("check", write("a.md", brief()), *arguments)
    assert result.code == 2
    assert 'did you mean "essentials"?' in result.err


def test_a_config_turns_on_no_rule_that_another_contract_has_off(check):
    write("a.md", LOOKUP)
    write("brieflint.toml", 'rules.too-short = "error"')
    assert check("a.md", "--contract", "essentials").rules == []
    write("brieflint.toml", 'rules.too-short = "error"\ncontract.extends = "essentials"')
    assert check("a.md").rules == check("a.md", "--contract", "essentials").rules == ["too-short"]


def test_a_contracts_rules_leave_the_other_kinds_alone(check):
    assert check(write("a.yaml", "goal: [open"), "--contract", "essentials").code == 1
    assert check(write("a.md", f"{LOOKUP}\n\n```\nopen"), "--contract", "essentials").code == 0


@pytest.mark.parametrize("entry", ["required = false", 'required = "read"', 'or = "goal"'])
def test_an_extension_cannot_relax_what_a_job_needs(cli, entry):
    write("brieflint.toml", f'[contract]\nextends = "essentials"\nsections = [{{ role = "done", {entry} }}]')
    assert "cannot relax" in cli("check", write("a.md", LOOKUP)).err


def test_a_plugin_supplies_a_contract(check, cli):
    write("acme.py", PLUGIN)
    write(
        "contracts/acme.toml", 'contract.sections = [{ role = "undo", heading = "Undo" }]\nrules.missing-title = "off"'
    )
    arguments = ["--plugin", "acme.py", "--contract", "acme"]
    [finding] = check(write("a.md", brief().replace("# Export orders", "")), *arguments).json["findings"]
    assert finding["field"] == "undo"
    assert "## Undo" in cli("new", *arguments).out


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("acme", 'contract.extends = "acme"', "extends itself"),
        ("acme", "contract.section = []", 'did you mean "sections"'),
        ("briefing", "[contract]", "exists already"),
    ],
)
def test_a_plugins_faulty_contract_is_named(cli, name, text, cause):
    write(f"contracts/{name}.toml", text)
    result = cli("check", write("a.md", brief()), "--plugin", write("acme.py", PLUGIN), "--contract", name)
    assert result.code == 2
    assert cause in result.err


def test_a_contracts_rules_win_over_those_that_it_inherits(check):
    write("contracts/acme.toml", 'contract.extends = "essentials"\nrules.missing-title = "error"')
    result = check(write("a.md", LOOKUP), "--plugin", write("acme.py", PLUGIN), "--contract", "acme")
    assert result.rules == ["missing-title"]


def test_a_configs_option_wins_over_the_contracts(check):
    write("contracts/acme.toml", "[contract]\n[rules]\ntoo-long.max-lines = 10")
    arguments = [write("a.md", brief()), "--plugin", write("acme.py", PLUGIN), "--contract", "acme"]
    assert check(*arguments).rules == ["too-long"]
    write("brieflint.toml", "rules.too-long.max-lines = 100")
    assert check(*arguments).rules == []
