"""`python -m doublenine.engine.wasm` builds the kernel's WebAssembly, and prints where it is."""

import sys
from pathlib import Path

from doublenine.engine.wasm.building import built, compile_here

if sys.argv[1:2] == ["--here"]:
    compile_here(Path(sys.argv[2]))
else:
    print(built())
