/*
 * A link carries its data as `<version>.<data>`. In version 1 the data is JSON, compressed in the
 * zlib format, whose checksum catches a damaged link, and spelled in base64url.
 */
import * as v from "valibot";

export async function packJson(data: object): Promise<string> {
  const json = new Blob([JSON.stringify(data)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  return `1.${bytes.toBase64({ alphabet: "base64url", omitPadding: true })}`;
}

interface Limit {
  bytes: number;
  /** What to say of a link that unpacks to more. */
  message: string;
}

/** Throws a sentence if the link cannot be used. */
export async function unpackJson<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  limit: Limit,
): Promise<T> {
  const [version, data = ""] = text.replace(/\s/g, "").split(".");
  if (/^\d+$/.test(version) && Number(version) > 1) {
    throw new Error("This link was made by a newer Knightstep. Reload the page to update it.");
  }
  try {
    return v.parse(schema, JSON.parse(await inflate(data, limit.bytes)));
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? limit.message
        : "This link is damaged or was cut short. Ask for it again, or for the file.",
    );
  }
}

async function inflate(data: string, most: number): Promise<string> {
  let size = 0;
  const bound = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > most) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.fromBase64(data, { alphabet: "base64url" })]).stream();
  const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bound);
  const json = await new Response(unpacked).text();
  if (size > most) throw new RangeError();
  return json;
}
