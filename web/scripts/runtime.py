"""Put the device's Python beside the built client: Pyodide from npm, and libraries from PyPI."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
SERVER = WEB.parent / "src" / "doublenine" / "server"
PYODIDE = WEB / "node_modules" / "pyodide"
REQUIREMENTS = WEB / "scripts" / "device-requirements.txt"
UNUSED = re.compile(
    r"/(tests|include|f2py|testing|_examples|_pyinstaller)/|^pydantic/v1/|/(RECORD|METADATA)$"
    r"|\.(pyi|pxd|a)$|_tests\.cpython|/_simd\.|/lapack_lite\."
)
PACKS = runpy.run_path(str(SERVER / "packs.py"))


def main() -> None:
    inputs = [Path(__file__), SERVER / "packs.py", REQUIREMENTS, PYODIDE / "package.json"]
    key = PACKS["digest"](b"".join(path.read_bytes() for path in inputs))
    made = WEB / "node_modules" / ".cache" / "doublenine" / key
    if not made.is_dir():
        made.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=made.parent) as scratch:
            write_packs(Path(scratch, "wheels"), Path(scratch, "packs"))
            Path(scratch, "packs").rename(made)
    client = WEB / (os.environ.get("DOUBLENINE_STATIC") or SERVER / "static")
    shutil.copytree(made, client / "assets", dirs_exist_ok=True)


def write_packs(wheels: Path, folder: Path) -> None:
    download(wheels)
    runtime = ("pyodide.asm.wasm", "python_stdlib.zip")
    packs = {"python": {name: (PYODIDE / name).read_bytes() for name in runtime}, "numpy": {}}
    for wheel in wheels.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            files = packs["numpy" if wheel.name.startswith("numpy-") else "python"]
            for name in archive.namelist():
                if not (name.endswith("/") or UNUSED.search(name)):
                    # Pyodide takes no snapshot once it has found an installed package.
                    files[name.replace(".dist-info/", ".about/")] = archive.read(name)
    folder.mkdir()
    for name, files in packs.items():
        file_name, content = PACKS["pack"](name, files)
        (folder / file_name).write_bytes(content)


def download(wheels: Path) -> None:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", f"--python-version={info['python']}"]
    command += [f"--platform=pyemscripten_{info['abi_version']}_wasm32"]
    # Pins meant for this machine's own Python say nothing about the device's.
    environment = os.environ | {"PIP_CONSTRAINT": os.devnull, "PIP_REQUIRE_VIRTUALENV": "0"}
    subprocess.run([*command, "-r", REQUIREMENTS, "-d", wheels], env=environment, check=True)


if __name__ == "__main__":
    main()
