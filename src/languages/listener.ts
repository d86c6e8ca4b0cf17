/** What hears a program's output outside the debugger. */
export interface Listener {
  /** Hears all text as it is written, again on each replay. */
  write?(text: string, stream: "stdout" | "stderr"): void;
  /** Keeps every line whole, and not just the start of the last few hundred. */
  keepAll?: boolean;
}
