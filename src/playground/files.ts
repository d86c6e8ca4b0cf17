import { type Code, checkSize, tidy } from "./source.ts";

/** Throws a sentence if the file is too large or is not text. */
export async function readFile(file: File): Promise<Code> {
  checkSize(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (source.includes("\0")) {
    throw new Error(`${file.name} is not text. Open a JavaScript or TypeScript file.`);
  }
  return { name: file.name.slice(-200), source: tidy(source) };
}

/** Windows tools save UTF-16 with a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export function fileName({ name }: Code): string {
  if (/\.[cm]?[jt]s$/i.test(name)) return name;
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["search"];
  return `${words.join("-")}.js`;
}
