import { readdirSync, readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { expect } from "vitest";
import { firstFrame } from "../../src/puzzles/firstFrame.ts";
import { words } from "../puzzles/kit/harness.ts";

/** Reads a chapter's source, so that a test visits the very places that its prose links to. */
export function chapter(slug) {
  const file = readdirSync("content/chapters").find((name) => name.endsWith(`-${slug}.mdx`));
  const source = readFileSync(`content/chapters/${file}`, "utf8");
  const prose = source.replace(/<\/?Goto.*?>/g, "");

  const constants =
    source
      .match(/^export const (?!.*await).*/gm)
      ?.join("\n")
      .replaceAll("export ", "") ?? "";
  const prop = (tag, name, pattern) =>
    runInThisContext(`{ ${constants}; (${tag.match(`${name}=\\{(${pattern})\\}`)?.[1]}) }`);
  const params = (tag) => prop(tag, "params", "\\{.*?\\}|\\w+");
  const at = (tag) => prop(tag, "at", "\\[.*?\\]") ?? [];
  const program = (tag) => tag.match(/program="(.*?)"/)?.[1] ?? "knight";
  const figureTag = (id) => source.match(`<Figure id="${id}".*`)[0];

  function follow(phrase) {
    const tag = source
      .match(/<Goto.*?<\/Goto>/g)
      .find(
        (one) =>
          one.includes(`}>${phrase}`) &&
          (one.endsWith(`>${phrase}</Goto>`) || one.includes(`>${phrase} <Count`)),
      );
    const [opening] = tag.split(`>${phrase}`);
    const figure = figureTag(tag.match(/figure="(.*?)"/)[1]);
    return firstFrame(program(figure), { ...params(figure), ...params(opening) }, at(opening));
  }

  return {
    source,
    says: (text) => expect(prose).toContain(text),
    /** The first `js` code fence. */
    fence: source.match(/```js\n(.*?)```/s)?.[1],
    async figure(id, ...moves) {
      const tag = figureTag(id);
      return (await firstFrame(program(tag), params(tag), [...at(tag), ...moves])).view;
    },
    link: async (phrase) => (await follow(phrase)).view,
    /** What the debugger says where a phrase leads. */
    async sentence(phrase) {
      const { setup, view } = await follow(phrase);
      return words(setup.narrate(view));
    },
  };
}

export async function run(params, ...moves) {
  return (await firstFrame("knight", params, moves)).view;
}

/** The innermost call as "x,y move tag", with its `i` if it has one. */
export function where({ stack: [{ variables, stop }] }) {
  const { x, y, move, i } = variables;
  return `${x},${y} ${move} ${stop.tag}${i === undefined ? "" : ` i=${i}`}`;
}

export const END = { to: "end" };
export const FIRST_TOUR = { to: "solution", nth: 1 };
