// Rewrites a folder's Python files in place, with the device's own Python: node compile.js FOLDER FORM
// The forms are those of runtime.py.
import { loadPyodide } from "pyodide";

const [folder, form] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.globals.set("form", form);
pyodide.runPython(`
import ast, os, pathlib, py_compile

os.chdir("/sources")
checked = py_compile.PycInvalidationMode.CHECKED_HASH
for path in sorted(pathlib.Path().rglob("*.py")):
    if form == "lean source":
        path.write_text(ast.unparse(ast.parse(path.read_bytes(), optimize=2)))
    else:
        optimize = 2 if form == "lean bytecode" else 0
        py_compile.compile(str(path), path, doraise=True, optimize=optimize, invalidation_mode=checked)
`);
