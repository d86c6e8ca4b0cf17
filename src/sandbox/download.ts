/*
 * Python is a large download, so the service worker leaves it out, and the page keeps it in a cache
 * of its own from the first use. That works before the service worker has taken over, too.
 */
import files from "virtual:python-downloads";
import type { Delivery } from "../languages/engines.ts";

const CACHE = "knightstep:python";
const STALL_MS = 30_000;

export const DOWNLOAD_BYTES = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);

/** A page with no origin or no HTTPS has no caches. It drops the files of other releases. */
async function openCache(): Promise<Cache | undefined> {
  try {
    const cache = await caches.open(CACHE);
    const current = Object.values(files).map(({ url }) => new URL(url, location.href).href);
    for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    return cache;
  } catch {
    return undefined;
  }
}

async function fetchWhole(
  { url, bytes }: { url: string; bytes: number },
  stop: AbortController,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer> {
  const stall = (): ReturnType<typeof setTimeout> => setTimeout(() => stop.abort(), STALL_MS);
  let timer = stall();
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      clearTimeout(timer);
      timer = stall();
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    const { body, ok } = await fetch(url, { signal: stop.signal });
    const whole = await new Response(body?.pipeThrough(counted)).arrayBuffer();
    // A hotel's sign-in page also answers with success.
    if (!ok || whole.byteLength !== bytes) throw new Error(`${url} is not what it should be.`);
    return whole;
  } finally {
    clearTimeout(timer);
  }
}

/** Reports how many bytes it has, whenever some come from the network. */
export async function download(onProgress: (bytes: number) => void): Promise<Delivery> {
  const cache = await openCache();
  const stop = new AbortController();
  let done = 0;
  const parts = Object.entries(files).map(async ([part, file]) => {
    const kept = await (await cache?.match(file.url))?.arrayBuffer();
    if (kept) {
      done += kept.byteLength;
      return [part, kept];
    }
    onProgress(done);
    const whole = await fetchWhole(file, stop, (count) => {
      done += count;
      onProgress(done);
    });
    // With storage full, Python still runs, and is fetched again next time.
    await cache?.put(file.url, new Response(whole)).catch(() => undefined);
    return [part, whole];
  });
  try {
    return Object.fromEntries(await Promise.all(parts));
  } catch (cause) {
    stop.abort();
    throw new Error(
      "Python could not be downloaded. Check the connection, and try again. Your code is safe.",
      { cause },
    );
  }
}
