import pytest

from tests.systemd.conftest import CMDLINE, CONFIG


def backup(path):
    return path.with_name(path.name + ".before-lost-species")


def settings(path):
    return [line for line in path.read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize(
    ("model", "setting", "port"),
    [
        ("Raspberry Pi 3 Model B Plus Rev 1.3", "enable_uart=1", "/dev/serial0"),
        ("Raspberry Pi 4 Model B Rev 1.4", "enable_uart=1", "/dev/serial0"),
        ("Raspberry Pi 5 Model B Rev 1.0", "dtparam=uart0=on", "/dev/ttyAMA0"),
        ("Raspberry Pi Compute Module 5 Rev 1.0", "dtparam=uart0=on", "/dev/ttyAMA0"),
    ],
)
def test_each_model_gets_its_port_once_with_a_backup_and_gives_it_back(pi, model, setting, port):
    pi.set_model(model)
    stock = pi.contents("boot")

    assert port in pi.install("--printer")
    # Without [all], the setting would fall under the [cm4] section that ends the file.
    assert settings(pi.config) == [*CONFIG.splitlines(), "[all]", setting]
    assert pi.cmdline.read_text() == "console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4 rootwait consoleblank=0\n"
    assert (backup(pi.config).read_text(), backup(pi.cmdline).read_text()) == (CONFIG, CMDLINE)

    edited = pi.contents("boot")
    assert "Editing" not in pi.install("--printer")
    assert pi.contents("boot") == edited

    pi.install("--uninstall")
    assert pi.contents("boot") == stock


def test_the_serial_port_changes_only_when_asked_and_an_upgrade_keeps_it(pi):
    pi.install()
    assert (pi.config.read_text(), pi.cmdline.read_text()) == (CONFIG, CMDLINE + " consoleblank=0\n")
    pi.install("--printer")
    assert backup(pi.cmdline).read_text() == CMDLINE
    edited = pi.contents("boot")
    pi.install()
    assert pi.contents("boot") == edited


def test_a_card_moved_to_a_pi_5_loses_the_old_setting(pi):
    pi.install("--printer")
    pi.set_model("Raspberry Pi 5 Model B Rev 1.0")
    pi.install("--printer")
    assert settings(pi.config) == [*CONFIG.splitlines(), "[all]", "dtparam=uart0=on"]
    assert backup(pi.config).read_text() == CONFIG


def test_uninstall_keeps_what_the_owner_changed_since(pi):
    pi.install("--printer")
    pi.config.write_text(
        pi.config.read_text().replace("enable_uart=1\n", "enable_uart=1\ngpu_mem=128\n") + "arm_boost=1\n"
    )
    pi.cmdline.write_text(pi.cmdline.read_text().replace("0a1b2c3d", "99999999"))
    pi.install("--uninstall")
    assert pi.config.read_text() == CONFIG + "gpu_mem=128\narm_boost=1\n"
    assert pi.cmdline.read_text() == CMDLINE.replace("0a1b2c3d", "99999999") + "\n"


@pytest.mark.parametrize(
    "cmdline",
    [
        "console=tty1 root=/dev/sda2 console=serial0,115200\r\n",
        "console=ttyAMA0,115200  console=tty1 consoleblank=600 root=/dev/sda2\n",
        "console=ttyS0 console=tty1 root=/dev/sda2",
    ],
)
def test_a_cmdline_as_people_save_it_stays_one_clean_line(pi, cmdline):
    pi.cmdline.write_bytes(cmdline.encode())
    pi.install("--printer")
    assert pi.cmdline.read_bytes() == b"console=tty1 root=/dev/sda2 consoleblank=0\n"
    pi.install("--uninstall")
    assert pi.cmdline.read_bytes() == cmdline.encode()


def test_a_config_without_a_last_newline_keeps_its_last_setting(pi):
    pi.config.write_text(CONFIG.rstrip())
    pi.install("--printer")
    assert settings(pi.config) == [*CONFIG.splitlines(), "[all]", "enable_uart=1"]


def test_a_config_saved_again_on_windows_is_still_undone(pi):
    pi.install("--printer")
    pi.config.write_bytes(pi.config.read_bytes().replace(b"\n", b"\r\n"))
    pi.install("--uninstall")
    assert pi.config.read_bytes() == CONFIG.replace("\n", "\r\n").encode()


def test_no_boot_file_is_edited_when_its_backup_cannot_be_written(pi):
    backup(pi.cmdline).with_suffix(".before-lost-species.new").symlink_to("/dev/full")
    assert "full or read-only" in pi.install(succeeds=False)
    assert pi.cmdline.read_text() == CMDLINE
