import { defineConfig } from "vitest/config";
import { plugins } from "./src/site/build/plugins.ts";

export default defineConfig({
  plugins: plugins(),
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    testTimeout: 120_000,
    reporters: ["default", ["json", { outputFile: "build/reports/unit.json" }]],
  },
});
