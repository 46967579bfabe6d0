"""Build the client and the device's Python into the wheel, with this hook's own Node and pip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "The browser client needs npm. Build with isolation, which fetches it, "
                "or set HATCH_BUILD_NO_HOOKS=1 to install without the client."
            )
        # That variable would send the client somewhere other than into the package.
        environment = {k: v for k, v in os.environ.items() if k != "DOUBLENINE_STATIC"}
        environment["PYTHON"] = sys.executable
        # Vite is a development package, which NODE_ENV=production would otherwise leave out.
        for command in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=web, env=environment, check=True)
        if not Path(self.root, "src/doublenine/server/static/index.html").is_file():
            raise RuntimeError("The client's build wrote no index.html into the package.")
