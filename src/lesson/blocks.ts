import Challenge from "./Challenge.astro";
import Fence from "./Fence.astro";
import Goals from "./Goals.astro";
import Key from "./Key.astro";
import Note from "./Note.astro";
import Pitfall from "./Pitfall.astro";
import Recap from "./Recap.astro";
import Reveal from "./Reveal.astro";
import Snippet from "./Snippet.astro";
import Term from "./Term.astro";
import "./blocks.css";

/** What every chapter can use without an import, and the Markdown elements that we draw. */
export const blocks = {
  Challenge,
  Goals,
  Key,
  Note,
  Pitfall,
  Recap,
  Reveal,
  Snippet,
  Term,
  pre: Fence,
};
