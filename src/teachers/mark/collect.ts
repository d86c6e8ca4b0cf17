/** Reads what a teacher drops: hand-ins, source files and zips of them. Nothing is run. */
import { type UnzipFileInfo, unzipSync } from "fflate";
import { readHandIn } from "../../exercises/handIn.ts";
import type { SourceFile } from "../../languages/language.ts";
import { languageNamed } from "../../languages/languages.ts";
import { checkSize, MAX_SOURCE_BYTES } from "../../languages/source.ts";
import { count } from "../../text/numbers.ts";
import { MOST_FILES, MOST_ZIP_BYTES } from "./limits.ts";
import { namesFrom } from "./names.ts";

/** One row of the marks. It has code, or else a problem. */
export interface Entry {
  name: string;
  /** Where it came from, through any zip. */
  path: string;
  code?: SourceFile;
  /** The title of the exercise that it says it is for. */
  exercise?: string;
  problem?: string;
}

interface Item {
  path: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

type Found = Omit<Entry, "name"> & { name?: string };

/** What archivers, tools and course systems add. */
const CLUTTER =
  /\/$|(^|\/)(\.|__MACOSX\/|__pycache__\/|node_modules\/|(Thumbs\.db|desktop\.ini|package(-lock)?\.json)$)|^index\.html$|_attempt_[\d-]+\.txt$/;
/** A course system's zip may hold a student's zip. */
const ZIPS_DEEP = 2;

function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[String(bytes.subarray(0, 2))]).decode(bytes);
}

/** Each entry is inflated alone, to no more than its stated size, so a bad one spoils no other. */
function entriesOf(zip: Uint8Array, path: string): Item[] {
  const listed: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (info) => !listed.push(info) });
  return listed.flatMap(({ name, size, originalSize }, index): Item[] => {
    const inside = name.replaceAll("\\", "/").replace(/^\.\//, "");
    if (CLUTTER.test(inside)) return [];
    function read(): Uint8Array {
      let at = 0;
      return unzipSync(zip, { filter: () => at++ === index })[name];
    }
    return [{ path: `${path}/${inside}`, size: Math.max(size, originalSize), read }];
  });
}

async function readOne({ path, size, read }: Item): Promise<Found> {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const language = languageNamed(name)?.id;
  if (!language && !/\.json$/i.test(name)) {
    throw new Error(`${name} is not a hand-in, a program or a zip of them.`);
  }
  // JSON spells a line break or a quotation mark in two bytes.
  if (language || size > 3 * MAX_SOURCE_BYTES) checkSize(size, name);
  const text = decode(await read());
  if (language && text.includes("\0")) throw new Error(`${name} is not text.`);
  if (language) return { path, code: { name: "", language, source: text } };
  const { name: student, exercise, ...code } = readHandIn(text, name);
  return { path, name: student.trim(), exercise, code: { name: "", ...code } };
}

/** One entry for each file, readable or not. Throws a sentence past a limit. */
export async function collect(files: File[]): Promise<Entry[]> {
  const found: Found[] = [];
  let spare = MOST_ZIP_BYTES;
  let seen = 0;

  async function open(item: Item, depth: number): Promise<Item[]> {
    if (depth === ZIPS_DEEP) throw new Error("It is a zip within a zip within a zip.");
    if (item.size > spare) {
      throw new Error(`It is over the limit of ${MOST_ZIP_BYTES / 1e6} MB of zips at a time.`);
    }
    spare -= item.size;
    return entriesOf(await item.read(), item.path);
  }

  async function take(items: Item[], depth: number): Promise<void> {
    seen += items.length;
    if (seen > MOST_FILES) {
      throw new Error(`That is more than the limit of ${count(MOST_FILES)} files at a time.`);
    }
    for (const item of items) {
      let inside: Item[] = [];
      try {
        if (!/\.zip$/i.test(item.path)) found.push(await readOne(item));
        else inside = await open(item, depth);
        if (/\.zip$/i.test(item.path) && !inside.length) throw new Error("The zip is empty.");
      } catch (error) {
        // Only the errors of fflate and of the browser have a code.
        const { message, code } = error as Error & { code?: number };
        const problem = code === undefined ? message : `It is damaged or locked (${message}).`;
        found.push({ path: item.path, problem });
      }
      await take(inside, depth + 1);
    }
  }

  const read = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  await take(
    files.map((file) => ({ path: file.name, size: file.size, read: () => read(file) })),
    0,
  );
  const names = namesFrom(found.map(({ path }) => path));
  return found.map((entry, index) => ({
    ...entry,
    name: (entry.name || names[index]).replace(/\s+/g, " ").normalize().slice(0, 100),
  }));
}
