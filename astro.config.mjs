import { rehypeHeadingIds } from "@astrojs/markdown-remark";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig, passthroughImageService } from "astro/config";
import {
  fenceProps,
  headingLinks,
  linksUnder,
  scrollingTables,
} from "./src/site/build/markdown.ts";
import { plugins } from "./src/site/plugins.ts";

const base = "/";
const links = [linksUnder, base];

export default defineConfig({
  integrations: [
    mdx({ rehypePlugins: [links, rehypeHeadingIds, headingLinks, fenceProps, scrollingTables] }),
    preact(),
  ],
  markdown: { syntaxHighlight: false, rehypePlugins: [links] },
  image: { service: passthroughImageService() },
  compressHTML: true,
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: { plugins: plugins(), worker: { format: "es", plugins } },
});
