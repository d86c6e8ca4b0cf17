import { rehypeHeadingIds } from "@astrojs/markdown-remark";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import sitemap from "@astrojs/sitemap";
import { defineConfig, passthroughImageService } from "astro/config";
import { readAddress } from "./src/site/build/address.ts";
import { fewerChunks } from "./src/site/build/chunks.ts";
import { finish } from "./src/site/build/finish.ts";
import {
  fenceProps,
  headingLinks,
  linksUnder,
  scrollingTables,
  unbrokenNumbers,
} from "./src/site/build/markdown.ts";
import { plugins } from "./src/site/plugins.ts";

const { site, base } = readAddress(process.env.SITE_URL);
const links = [linksUnder, base];

export default defineConfig({
  site,
  base,
  integrations: [
    mdx({
      rehypePlugins: [
        links,
        rehypeHeadingIds,
        headingLinks,
        fenceProps,
        scrollingTables,
        unbrokenNumbers,
      ],
    }),
    preact(),
    site && sitemap({ filter: (page) => !/\/(embed|sandbox)\/$/.test(page) }),
    fewerChunks(),
    finish(),
  ],
  markdown: { syntaxHighlight: false, rehypePlugins: [links, unbrokenNumbers] },
  image: { service: passthroughImageService() },
  compressHTML: true,
  trailingSlash: "always",
  devToolbar: { enabled: false },
  vite: { plugins: plugins(), worker: { format: "es", plugins } },
});
