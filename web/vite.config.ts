import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    outDir: process.env.DOUBLENINE_STATIC ?? "../src/doublenine/server/static",
    emptyOutDir: true,
    target: ["es2020", "safari15"],
    // The content security policy allows no inline or data: resources.
    assetsInlineLimit: 0,
    modulePreload: false,
    // One script and one style sheet compress best, and leave nothing to fetch on a poor connection.
    cssCodeSplit: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:9999", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
