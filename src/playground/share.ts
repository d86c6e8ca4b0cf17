/*
 * A link carries its code as `<version>.<data>`. In version 1 the data is JSON, compressed in the
 * zlib format, whose checksum catches a damaged link, and spelled in base64url.
 */
import * as v from "valibot";
import { checkSize, MAX_SOURCE_BYTES, sizeOf, tidy } from "../languages/source.ts";
import { type Code, CodeSchema } from "./code.ts";

/** JSON spells a byte in six at worst. */
const UNPACKED_LIMIT = 6 * MAX_SOURCE_BYTES + 10_000;

export async function pack({ name, source, from }: Code): Promise<string> {
  checkSize(sizeOf(source), "This code");
  const json = new Blob([JSON.stringify({ name, source, from })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  return `1.${bytes.toBase64({ alphabet: "base64url", omitPadding: true })}`;
}

/** Throws a sentence if the link cannot be used. */
export async function unpack(text: string): Promise<Code> {
  const [version, data = ""] = text.replace(/\s/g, "").split(".");
  if (/^\d+$/.test(version) && Number(version) > 1) {
    throw new Error("This link was made by a newer Knightstep. Reload the page to update it.");
  }
  const code = await inflate(data)
    .then((json) => v.parse(CodeSchema, JSON.parse(json)))
    .catch((error: unknown) => {
      throw new Error(
        error instanceof RangeError
          ? `The code in this link is over the limit of ${MAX_SOURCE_BYTES / 1000} kB.`
          : "This link is damaged or was cut short. Ask for it again, or for the file.",
      );
    });
  checkSize(sizeOf(code.source), "The code in this link");
  return { ...code, source: tidy(code.source) };
}

async function inflate(data: string): Promise<string> {
  let size = 0;
  const bound = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > UNPACKED_LIMIT) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.fromBase64(data, { alphabet: "base64url" })]).stream();
  const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bound);
  const json = await new Response(unpacked).text();
  if (size > UNPACKED_LIMIT) throw new RangeError();
  return json;
}
