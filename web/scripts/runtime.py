"""Put the device's Python beside the built client: Pyodide from npm, and libraries from PyPI.

Compiling source is most of what a first start would do, so what it imports is compiled here.
"""

import io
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
from typing import Literal

Files = dict[str, bytes]
# A lean file has no docstrings. Lean source is the smallest, and bytecode the quickest to import.
Form = Literal["bytecode", "lean bytecode", "lean source"]

WEB = Path(__file__).resolve().parents[1]
SERVER = WEB.parent / "src" / "doublenine" / "server"
PYODIDE = WEB / "node_modules" / "pyodide"
CACHE = WEB / "node_modules" / ".cache" / "doublenine"
REQUIREMENTS = WEB / "scripts" / "device-requirements.txt"
COMPILER = WEB / "scripts" / "compile.js"
PACKS = runpy.run_path(str(SERVER / "packs.py"))
INFO = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]

# Only opening a file and running a club need these.
EXTRAS = ("chardet", "defusedxml", "et_xmlfile", "networkx", "openpyxl", "openskill")
UNUSED = re.compile(
    r"/(tests|include|f2py|testing|_examples|_pyinstaller)/|^pydantic/v1/|\.dist-info/"
    r"|\.(pyi|pxd|a)$|_tests\.cpython|/_simd\.|/lapack_lite\.|/$|^numpy/(fft|polynomial)/"
)
UNUSED_IN_STDLIB = re.compile(
    r"(_pyrepl|bdb|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|poplib|pstats|pydoc"
    r"|smtplib|unittest|wsgiref|xmlrpc)\b"
)
RARE_IN_STDLIB = re.compile(
    r"(_pyio|_pydatetime|argparse|calendar|configparser|ctypes|email|http|multiprocessing|plistlib"
    r"|sqlite3|tarfile|urllib/request|xml|encodings/(?!__init__|aliases|utf_8)\w+)\b"
)
FOR_A_TABLE = re.compile(r"doublenine/(?!engine/\w+/|analysis/\w+/\w+/).*\.py$")
NOTICE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$", re.IGNORECASE)


def main() -> None:
    inputs = [Path(__file__), SERVER / "packs.py", COMPILER, REQUIREMENTS, PYODIDE / "package.json"]
    key = PACKS["digest"](b"".join(map(Path.read_bytes, inputs)))
    CACHE.mkdir(parents=True, exist_ok=True)
    if not (CACHE / key).is_dir():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            write_libraries(Path(scratch, "wheels"), Path(scratch, "made"))
            if not (CACHE / key).is_dir():
                Path(scratch, "made").rename(CACHE / key)
    client = WEB / (os.environ.get("DOUBLENINE_STATIC") or SERVER / "static")
    shutil.copytree(CACHE / key / "assets", client / "assets", dirs_exist_ok=True)
    write_pack(client / "assets", "bytecode", own_bytecode())
    notices = [WEB / "scripts" / "runtime-licences.txt", CACHE / key / "licences.txt"]
    with (client / "licences.txt").open("ab") as licences:
        licences.writelines(map(Path.read_bytes, notices))


def write_libraries(wheels: Path, folder: Path) -> None:
    download(wheels)
    packs: dict[str, Files] = {"python": {}, "numpy": {}, "extras": {}}
    notices = []
    for wheel in sorted(wheels.glob("*.whl")):
        library, version, *_ = wheel.name.split("-")
        pack = "extras" if library in EXTRAS else "numpy" if library == "numpy" else "python"
        files = unzipped(wheel)
        packs[pack] |= {name: files[name] for name in files if not UNUSED.search(name)}
        texts = dict.fromkeys(files[name] for name in files if NOTICE.search(name))
        assert texts, f"{wheel.name} has no licence"
        notices += [f"\n## {library} - {version}\n\n".encode(), b"\n".join(texts)]
    for name in ("python", "numpy"):
        packs[name] = in_form(packs[name], "lean bytecode")
    packs["extras"] = {"extras.zip": zipped(in_form(packs["extras"], "lean source"))}
    packs["python"]["pyodide.asm.wasm"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    packs["python"]["python_stdlib.zip"] = zipped(stdlib())
    (folder / "assets").mkdir(parents=True)
    (folder / "licences.txt").write_bytes(b"".join(notices))
    for name, files in packs.items():
        write_pack(folder / "assets", name, files)


def stdlib() -> Files:
    files = unzipped(PYODIDE / "python_stdlib.zip")
    files = {name: files[name] for name in files if not UNUSED_IN_STDLIB.match(name)}
    # Pyodide reads its own docstrings as it starts.
    own = {name: files.pop(name) for name in list(files) if re.match("_?pyodide/", name)}
    rare = {name: files.pop(name) for name in list(files) if RARE_IN_STDLIB.match(name)}
    return in_form(own, "bytecode") | in_form(files, "lean bytecode") | in_form(rare, "lean source")


def own_bytecode() -> Files:
    """Python checks each file against its source, so one that has been edited since is not used."""
    tag = "cpython-" + "".join(INFO["python"].split(".")[:2])
    sources = {name: text for name, text in PACKS["device_sources"]() if FOR_A_TABLE.match(name)}
    made = in_form(sources, "bytecode")
    return {re.sub(r"(\w+)\.pyc$", rf"__pycache__/\1.{tag}.pyc", name): made[name] for name in made}


def in_form(files: Files, form: Form) -> Files:
    """The same files, with those that are Python source turned into this form."""
    (CACHE / "files").mkdir(exist_ok=True)
    recipe = COMPILER.read_bytes() + f"{INFO['python']} {form}".encode()
    kept = {
        name: CACHE / "files" / PACKS["digest"](recipe + name.encode() + text)
        for name, text in files.items()
        if name.endswith(".py")
    }
    if new := [name for name in kept if not kept[name].exists()]:
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            for name in new:
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(files[name])
            subprocess.run(["node", COMPILER, scratch, form], check=True)
            for name in new:
                Path(scratch, name).replace(kept[name])
    suffix = "c" if "bytecode" in form else ""
    others = {name: content for name, content in files.items() if name not in kept}
    return others | {name + suffix: file.read_bytes() for name, file in kept.items()}


def unzipped(file: Path) -> Files:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Files) -> bytes:
    """Python imports from a zip as it is, so what is never imported takes little memory."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return written.getvalue()


def write_pack(folder: Path, name: str, files: Files) -> None:
    file_name, content = PACKS["pack"](name, files)
    (folder / file_name).write_bytes(content)


def download(wheels: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", f"--python-version={INFO['python']}"]
    command += [f"--platform=pyemscripten_{INFO['abi_version']}_wasm32"]
    # Pins meant for this machine's own Python say nothing about the device's.
    environment = os.environ | {"PIP_CONSTRAINT": os.devnull, "PIP_REQUIRE_VIRTUALENV": "0"}
    subprocess.run([*command, "-r", REQUIREMENTS, "-d", wheels], env=environment, check=True)


if __name__ == "__main__":
    main()
