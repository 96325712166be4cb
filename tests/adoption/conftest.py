import tomllib
from collections import Counter

import pytest
from support import read


@pytest.fixture
def init(cli, check):
    """Run `init`, hold it to its promises, and give its output and config."""

    def call(*folder):
        before = Counter(check(*folder).rules) if folder not in ((), (".",)) else None
        result = cli("init", *folder)
        assert result.code == 0, result.err
        assert check().code == 0
        assert before is None or Counter(check("--no-baseline").rules) <= before
        return result.out, tomllib.loads(read("brieflint.toml"))

    return call
