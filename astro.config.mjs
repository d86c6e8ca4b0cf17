import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig, passthroughImageService } from "astro/config";

export default defineConfig({
  integrations: [mdx(), preact()],
  image: { service: passthroughImageService() },
  compressHTML: true,
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: { worker: { format: "es" } },
});
