import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

// Phones nearby can play together if they agree on these, whatever else differs between their versions.
const agreed = ["api/schema.d.ts", "nearby/messages.ts"]
  .map((name) => readFileSync(new URL(`src/${name}`, import.meta.url), "utf-8"))
  .join()
  .replace(/\/\*\*[^]*?\*\/|\s/g, "");

// Some hosts do not know ".mjs" for a script.
const assetFileNames = ({ names }: { names: string[] }) =>
  names[0]?.endsWith(".mjs") ? "assets/[name]-[hash].js" : "assets/[name]-[hash][extname]";

export default defineConfig({
  base: "./",
  define: { API_DIGEST: JSON.stringify(createHash("sha256").update(agreed).digest("hex").slice(0, 8)) },
  build: {
    outDir: process.env.DOUBLENINE_STATIC ?? "../src/doublenine/server/static",
    emptyOutDir: true,
    target: ["es2020", "safari16"],
    // The content security policy allows no inline or data: resources.
    assetsInlineLimit: 0,
    modulePreload: false,
    // One style sheet compresses best, and its order never depends on which page came first.
    cssCodeSplit: false,
    reportCompressedSize: false,
    // scripts/runtime.py adds those of the device's Python.
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      // server/bundle.py makes sw.js of the second.
      input: { index: "index.html", offline: "src/device/worker/serviceWorker.ts" },
      output: { assetFileNames },
    },
  },
  worker: { format: "es", rolldownOptions: { output: { assetFileNames } } },
  server: { proxy: { "/api": { target: "http://127.0.0.1:9999", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
