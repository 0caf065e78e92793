import os
import socket

import pytest

from hardware import service


@pytest.fixture(autouse=True)
def outside_a_unit(monkeypatch, tmp_path):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "RUNTIME_DIRECTORY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)  # a socket's path must be short


@pytest.mark.parametrize("address", ["notify", f"@lost-species-test-{os.getpid()}"], ids=["path", "abstract"])
def test_ready_and_feed_reach_the_socket(monkeypatch, address):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.settimeout(5)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        service.ready()
        service.feed()
        assert [listener.recv(99), listener.recv(99)] == [b"READY=1", b"WATCHDOG=1"]


def test_a_socket_that_has_gone_is_only_logged(monkeypatch, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", "gone")
    service.feed()
    assert "cannot notify" in caplog.text


def test_outside_a_unit_nothing_happens(caplog):
    service.ready()
    service.feed()
    assert (service.feed_interval(), service.can_power_off(), service.power_off()) == (None, False, False)
    assert (caplog.text, os.listdir()) == ("", [])


@pytest.mark.parametrize(
    ("limit", "ours", "interval"),
    [("30000000", True, 10), ("30000000", False, None), ("0", True, None), ("", True, None)],
)
def test_feed_interval(monkeypatch, limit, ours, interval):
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", limit)
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() + (not ours)))
    assert service.feed_interval() == interval


def test_power_off_leaves_the_file(monkeypatch, tmp_path):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    assert service.can_power_off()
    assert os.listdir() == []
    assert service.power_off()
    assert os.listdir() == ["poweroff"]
