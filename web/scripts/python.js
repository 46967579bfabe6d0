// The project's Python. Run as a program, this passes its arguments on to it.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const python =
  process.env.PYTHON ??
  ["../../.venv/bin/python", "../../.venv/Scripts/python.exe"].map(here).find(existsSync) ??
  "python";

if (process.argv[1]?.endsWith("python.js")) execFileSync(python, process.argv.slice(2), { stdio: "inherit" });
