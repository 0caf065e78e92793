"""Builds the emulated Pi in stages. Each is kept outside the checkout until what it was made from changes."""

import hashlib
import os
import re
import shutil
import ssl
import subprocess
import sys
import time
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from threading import Lock

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
MODEL = "Raspberry Pi 5 Model B Rev 1.0"
RELEASED = "ddeb922"
PRODUCT = ("device", "engine", "hardware", "ui", "systemd", "pyproject.toml", "constraints.txt", "README.md", "LICENSE")


class BuildFailed(Exception):
    """The message is for the terminal."""


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def digest(*things):
    """Of words, and of the names and contents of the files under paths."""
    total = hashlib.sha256()
    for thing in things:
        if not isinstance(thing, Path):
            total.update(thing.encode())
            continue
        for file in sorted(thing.rglob("*")) if thing.is_dir() else [thing]:
            if file.is_file() and "__pycache__" not in file.parts:
                total.update(bytes(file.relative_to(thing)) + file.read_bytes())
    return total.hexdigest()[:12]


def claim(folder):
    """The lock file of a cache. A run deletes in it as root, so a folder that holds anything else is refused."""
    lock = folder / "lost-species-pi.lock"
    folder.mkdir(parents=True, exist_ok=True)
    if not lock.exists() and any(folder.iterdir()):
        raise BuildFailed(f"{folder} is not empty, and is not a cache of the emulated Pi. Name a new folder.")
    return lock.open("w")


class Cache:
    """Each property is a path, built when it is first asked for."""

    def __init__(self, folder):
        self.folder = folder.absolute()
        self.scratch, self.last_run = self.folder / "scratch", self.folder / "last-run"
        self._building = defaultdict(Lock)
        for used in self.scratch, self.last_run:
            shutil.rmtree(used, ignore_errors=True)
            used.mkdir(parents=True)

    def prepare(self):
        """What every machine needs. After this, threads may ask for the rest."""
        return self._network, self.source, self.boot

    @cached_property
    def tools(self):
        return self._stage("tools", "tools.sh")

    @cached_property
    def parts(self):
        return self._stage("parts", "parts.sh", HERE / "stages/backlight.c", TOOLS=self.tools)

    @cached_property
    def system(self):
        return self._stage("system", "system.sh", TOOLS=self.tools, PARTS=self.parts)

    @cached_property
    def boot(self):
        return self._stage("boot", "boot.sh", TOOLS=self.tools, PARTS=self.parts, SYSTEM=self.system)

    @cached_property
    def libraries(self):
        packages = re.findall(r"^PACKAGES=.*", (self.source / "systemd/install.sh").read_text(), re.MULTILINE)
        earlier = {"TOOLS": self.tools, "SYSTEM": self.system}
        return self._stage("libraries", "libraries.sh", *packages, source=self.source, **earlier)

    @cached_property
    def installed(self):
        """A card with this checkout installed."""
        return self._install("installed", self.source, self.libraries)

    @cached_property
    def released(self):
        """A card with the first release installed."""
        return self._install("released", self.released_source, self.system)

    @cached_property
    def source(self):
        """The product's files as they are now, committed or not."""
        folder = self.scratch / "source"
        for name in _git("ls-files", "-z", "--cached", "--others", "--exclude-standard", *PRODUCT).split("\0"):
            if (CHECKOUT / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, folder / name)
        return folder

    @cached_property
    def released_source(self):
        archive = self.scratch / "released-source.tar"
        _git("archive", "--output", archive, RELEASED)
        shutil.unpack_archive(archive, archive.with_suffix(""))
        return archive.with_suffix("")

    @cached_property
    def wheels(self):
        """What the installer's pip fetches, for a guest that has no network."""
        needs = [self.source / name for name in ("pyproject.toml", "constraints.txt", "systemd/check-wheels.sh")]
        return self._stage("wheels", "wheels.sh", *needs)

    def _install(self, name, source, system):
        earlier = {"TOOLS": self.tools, "SYSTEM": system, "COMPILER": self._stage("compiler", "compiler.sh")}
        root = self._stage(name, "install.sh", source, source=source, **earlier)
        return self._stage(f"card-of-{name}", "card.sh", ROOT=root) / "card.img"

    def _stage(self, name, *recipe, **earlier):
        with self._building[name]:
            return self._build(name, *recipe, **earlier)

    def _build(self, name, script, *made_from, source=CHECKOUT, **earlier):
        script = HERE / "stages" / script
        done = self.folder / f"{name}-{digest(script, *made_from, *(stage.name for stage in earlier.values()))}"
        if done.exists():
            return done
        part, log, began = self.scratch / name, self.folder / f"{name}.log", time.monotonic()
        shutil.rmtree(part, ignore_errors=True)
        part.mkdir()
        print(f"Building {name}, with a log in {log}", flush=True)
        names = dict(earlier, OUT=part, SOURCE=source, MODEL=MODEL, PYTHON=sys.executable, **self._network)
        with log.open("w") as file:
            command = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc", "bash", script]
            built = subprocess.run(command, env=os.environ | names, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        if built.returncode:
            end = log.read_text(errors="replace").splitlines()[-20:]
            raise BuildFailed("\n".join([*end, f"Building {name} failed."]))
        for stale in self.folder.glob(f"{name}-*"):
            shutil.rmtree(stale)
        print(f"Built {name} in {time.monotonic() - began:.0f} s", flush=True)
        return part.rename(done)

    @cached_property
    def _network(self):
        """How this PC's own apt and pip reach their mirrors, in a form that a root can be given."""
        mirrors = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
        if not mirrors:
            raise BuildFailed("apt knows no Debian mirror. This needs a Debian PC, on which apt-get update has run.")
        folder = self.scratch / "network"
        folder.mkdir()
        (folder / "apt.conf").write_text(output("apt-config", "dump", "Acquire::http", "Acquire::https"))
        listed = output(sys.executable, "-m", "pip", "config", "list").splitlines()
        pip = {key.rpartition(".")[2]: value.strip("'") for key, _, value in (line.partition("=") for line in listed)}
        shutil.copy(pip.get("cert") or ssl.get_default_verify_paths().cafile, folder / "authorities.crt")
        names = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
        names |= {f"PIP_{key.upper()}": pip[key] for key in ("index-url", "proxy", "trusted-host") if key in pip}
        names["PIP_CERT"] = "/run/network/authorities.crt"
        (folder / "environment").touch(mode=0o600)  # a proxy's or a mirror's address may hold a password
        (folder / "environment").write_text("".join(f"{k.replace('-', '_')}={v}\n" for k, v in names.items()))
        return {"MIRROR": mirrors[0], "NETWORK": folder}


def _git(*arguments):
    # The command runs as root, and the checkout is usually somebody else's.
    return output("git", "-c", f"safe.directory={CHECKOUT}", "-C", CHECKOUT, *arguments)
