import { rehypeHeadingIds, unified } from "@astrojs/markdown-remark";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import sitemap from "@astrojs/sitemap";
import { defineConfig, passthroughImageService } from "astro/config";
import { readAddress } from "./src/site/build/address.ts";
import { bothLanguages } from "./src/site/build/bothLanguages.ts";
import { chunks, workerChunks } from "./src/site/build/chunks.ts";
import { finish } from "./src/site/build/finish.ts";
import {
  fenceProps,
  headingLinks,
  linksUnder,
  scrollingTables,
  unbrokenNumbers,
} from "./src/site/build/markdown.ts";
import { plugins } from "./src/site/build/plugins.ts";

const { site, base } = readAddress(process.env.SITE_URL);
const everywhere = [bothLanguages, [linksUnder, base], unbrokenNumbers];
const inChapters = [rehypeHeadingIds, headingLinks, fenceProps, scrollingTables];

export default defineConfig({
  site,
  base,
  integrations: [
    mdx({ processor: unified({ rehypePlugins: [...inChapters, ...everywhere] }) }),
    preact(),
    site && sitemap({ filter: (page) => !/\/(embed|sandbox)\/$/.test(page) }),
    finish(),
  ],
  markdown: { syntaxHighlight: false, processor: unified({ rehypePlugins: everywhere }) },
  image: { service: passthroughImageService() },
  compressHTML: true,
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: {
    plugins: plugins(),
    worker: { format: "es", plugins, rolldownOptions: { output: { codeSplitting: workerChunks } } },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting: chunks } } } } },
    // The dev server's scan would otherwise look for React.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  },
});
