import pytest
from gpiozero.pins.mock import MockFactory


@pytest.fixture
def factory():
    with MockFactory() as pins:
        yield pins


@pytest.fixture
def tree(tmp_path):
    """Writes files into a fake root, and returns that root."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return write
