// Turns the modules that the rules import into bytecode, which a phone would otherwise do at every start. Only
// Pyodide's own Python can write it. FOLDER holds the sources of `libraries` and `rules`, and each `.py` gives way to a `.pyc`.
// Usage: node compile-python.js FOLDER
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({
  // With a fixed seed, equal sources give equal files, and a phone need not fetch those again.
  env: { PYTHONHASHSEED: "0", PYTHONPATH: "/build/libraries:/build/rules" },
  fsInit(files) {
    files.mkdir("/build");
    files.mount(files.filesystems.NODEFS, { root: process.argv[2] }, "/build");
  },
});
pyodide.runPython(`
import py_compile, sys
from pathlib import Path

import tracker.games.registry, tracker.local.host

for source in {Path(getattr(module, "__file__", None) or "") for module in sys.modules.values()}:
    if source.suffix == ".py" and source.is_relative_to("/build"):
        name = Path(*source.parts[3:]).as_posix()
        # Pyodide reads its own docstrings, and the rules run exactly as on the server.
        optimize = 0 if name.startswith(("_pyodide", "pyodide", "tracker")) else 2
        timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(source, f"{source}c", name, True, optimize, timeless)
        source.unlink()
`);
