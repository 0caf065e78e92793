import re

import pytest

import tests.offscreen  # noqa: F401


@pytest.fixture
def set_table(tmp_path, request):
    """Makes a `Table`, and clears it away after the test."""
    from tests.table import Table

    tables = []

    def make(*args, **options):
        tables.append(Table(tmp_path / "data", *args, name=re.sub(r"\W+", "_", request.node.name), **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()
