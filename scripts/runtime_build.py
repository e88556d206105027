"""Lays out what a phone needs to run the rules itself: Pyodide, three libraries, and our engine and games.

The files go where Vite copies them from, under names that change with their content.
"""

import gzip
import hashlib
import json
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "tracker"
FRONTEND = ROOT / "frontend"
PYODIDE = FRONTEND / "node_modules" / "pyodide"
PUBLIC = FRONTEND / "public"
RUNTIME = PUBLIC / "assets" / "runtime"
MANIFEST = FRONTEND / "src" / "local" / "runtime.json"
WHEEL_PIN = ROOT / "scripts" / "runtime-requirements.txt"
COMPILER = FRONTEND / "compile-python.js"
# Not every static host knows that .mjs is JavaScript.
PYODIDE_FILES = {"loader": "pyodide.js", "module": "pyodide.asm.js", "wasm": "pyodide.asm.wasm"}
LEFT_OUT = {
    *("_pyrepl", "ctypes", "dbm", "doctest", "email", "ftplib", "http", "imaplib", "mailbox", "multiprocessing"),
    *("pdb", "pickletools", "poplib", "pydoc", "smtplib", "sqlite3", "tarfile", "unittest", "wsgiref", "xmlrpc"),
}
"""Of the standard library: networks, processes and developers' tools, of which rules have no use."""
NO_EVENT_LOOP = {"asyncio.py": "", "pyodide/webloop.py": "def _initialize_event_loop(): pass"}
"""Stand-ins for what Pyodide imports to make its event loop. That takes a tenth of the start, and no rule awaits."""

Node = Callable[..., None]
Files = dict[str, bytes]


def build_runtime(node: Node) -> None:
    downloads, sources = _downloads(), _rules_sources()
    named = (file.relative_to(ROOT).as_posix().encode() + file.read_bytes() for file in (COMPILER, *sources))
    inputs = _digest(downloads.name.encode(), *named)
    if _is_built_from(inputs):
        return
    packed = _packed_python(node, downloads, sources)
    folder = RUNTIME / f"pyodide-{_digest(*((downloads / name).read_bytes() for name in PYODIDE_FILES.values()))}"
    shutil.rmtree(RUNTIME, ignore_errors=True)
    shutil.copytree(downloads, folder, ignore=shutil.ignore_patterns("*.whl"))
    files = {part: folder / name for part, name in PYODIDE_FILES.items()}
    for name, content in packed.items():
        part, suffix = name.split(".")
        files[part] = RUNTIME / f"{part}-{_digest(content)}.{suffix}"
        files[part].write_bytes(content)
    listed = {
        part: {"path": file.relative_to(PUBLIC).as_posix(), "bytes": file.stat().st_size}
        for part, file in files.items()
    }
    MANIFEST.write_text(json.dumps({"files": listed, "platform": _platform(), "inputs": inputs}, indent=2) + "\n")


def _is_built_from(inputs: str) -> bool:
    built = json.loads(MANIFEST.read_text()) if MANIFEST.exists() else {}
    return built.get("inputs") == inputs and all((PUBLIC / file["path"]).exists() for file in built["files"].values())


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _platform() -> dict[str, str]:
    platform: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"]
    return platform


def _rules_sources() -> list[Path]:
    code = [file for part in ("engine", "games", "local") for file in (PACKAGE / part).rglob("*.py")]
    data = [*PACKAGE.glob("games/*/sheets/*.json"), *PACKAGE.rglob("locale/*.po")]
    return sorted([PACKAGE / "__init__.py", PACKAGE / "moved.py", *code, *data])


def _packed_python(node: Node, downloads: Path, sources: list[Path]) -> Files:
    """What the start imports goes into bundles, as bytecode. The other libraries stay as sources in a zip file."""
    with TemporaryDirectory() as scratch:
        _lay_out_libraries(Path(scratch, "libraries"), downloads)
        _lay_out_rules(Path(scratch, "rules"), sources)
        node(str(COMPILER), scratch)
        libraries, rules = _files_in(Path(scratch, "libraries")), _files_in(Path(scratch, "rules"))
    imported = {_package_of(name) for name in libraries if name.endswith(".pyc")}
    spare = {_package_of(name) for name in libraries} - imported - LEFT_OUT
    return {
        "stdlib.zip": _zipped({name: file for name, file in libraries.items() if _package_of(name) in spare}),
        "libraries.bin": _bundled({name: file for name, file in libraries.items() if _package_of(name) in imported}),
        "rules.bin": _bundled(rules),
    }


def _lay_out_libraries(folder: Path, downloads: Path) -> None:
    for archive in (PYODIDE / "python_stdlib.zip", *downloads.glob("*.whl")):
        shutil.unpack_archive(archive, folder, "zip")
    shutil.rmtree(folder / "asyncio")
    for name, source in NO_EVENT_LOOP.items():
        (folder / name).write_text(source)


def _lay_out_rules(folder: Path, sources: list[Path]) -> None:
    as_mo = runpy.run_path(str(PACKAGE / "engine" / "po_files.py"))["as_mo"]
    for source in sources:
        copy = folder / source.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".po":
            copy.with_suffix(".mo").write_bytes(as_mo(source.read_bytes()))
        else:
            shutil.copyfile(source, copy)


def _files_in(folder: Path) -> Files:
    found = {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    return dict(sorted(found.items()))


def _package_of(name: str) -> str:
    return name.split("/")[0].split(".")[0]


def _bundled(files: Files) -> bytes:
    """A line of JSON with each file's size, and then the files, all in gzip, which a browser unpacks natively."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([f"{sizes}\n".encode(), *files.values()]), 6, mtime=0)


def _zipped(files: Files) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _downloads() -> Path:
    """Pyodide's files and the libraries' wheels, kept beside the npm packages until one of their inputs changes."""
    inputs = [file.read_bytes() for file in (PYODIDE / "package.json", WHEEL_PIN, Path(__file__))]
    kept = FRONTEND / "node_modules" / ".cache" / f"python-{_digest(*inputs)}"
    if kept.exists():
        return kept
    print("Preparing the Python that lets a phone play without a server.", file=sys.stderr)
    kept.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as scratch:
        made = Path(scratch, "made")
        _download_wheels(made)
        for name in PYODIDE_FILES.values():
            content = (PYODIDE / name.replace(".js", ".mjs")).read_bytes()
            (made / name).write_bytes(content)
            (made / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
        if not kept.exists():
            made.rename(kept)
    return kept


def _download_wheels(folder: Path) -> None:
    platform = _platform()
    target = ["--platform", f"pyemscripten_{platform['abi_version']}_wasm32", "--python-version", platform["python"]]
    pinned = ["--no-deps", "--only-binary", ":all:", "--require-hashes", "--requirement", str(WHEEL_PIN)]
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "download", *target, *pinned, *quiet, "--dest", folder], check=True)
