import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const needsHttps = "Phones on the same Wi-Fi reach the table over plain HTTP, where this is missing.";

export default defineConfig(
  { ignores: ["src/api/schema.d.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "subtle", message: needsHttps },
        { object: "crypto", property: "randomUUID", message: needsHttps },
        { object: "navigator", property: "clipboard", message: needsHttps },
        { object: "navigator", property: "serviceWorker", message: needsHttps },
        { property: "innerHTML", message: "Names are text, never markup." },
      ],
    },
  },
  // The one module that looks for a service worker, and does without.
  { files: ["src/device/offline.ts"], rules: { "no-restricted-properties": "off" } },
);
