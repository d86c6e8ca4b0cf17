import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig, passthroughImageService } from "astro/config";
import { plugins } from "./src/site/plugins.ts";

export default defineConfig({
  integrations: [mdx(), preact()],
  image: { service: passthroughImageService() },
  compressHTML: true,
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: { plugins: plugins(), worker: { format: "es", plugins } },
});
