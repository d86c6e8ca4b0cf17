/** What hears a program's output, and gives its input, outside the debugger. */
export interface Listener {
  /** Hears all text as it is written, again on each replay. */
  write?(text: string, stream: "stdout" | "stderr"): void;
  /** Gives more of the standard input, and waits for it if need be. It is empty at the end. */
  read?(): Uint8Array;
  /** Keeps every line whole, and not just the start of the last few hundred. */
  keepAll?: boolean;
}
