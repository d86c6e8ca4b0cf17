import Challenge from "./Challenge.astro";
import Compare from "./Compare.astro";
import Fence from "./Fence.astro";
import Figure from "./Figure.astro";
import Goals from "./Goals.astro";
import Goto from "./Goto.astro";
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
  Compare,
  Figure,
  Goals,
  Goto,
  Key,
  Note,
  Pitfall,
  Recap,
  Reveal,
  Snippet,
  Term,
  pre: Fence,
};
