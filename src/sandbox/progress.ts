import "./progress.css";

export interface Progress {
  /** With no `share`, from 0 to 1, the wait is of unknown length. */
  show(text: string, share?: number): void;
  remove(): void;
}

/** A bar at the foot of the window, the same on whichever page first needs Python. */
export function progressBar(): Progress {
  const box = Object.assign(document.createElement("div"), { className: "python-progress" });
  const words = Object.assign(document.createElement("span"), { role: "status" });
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: "Loading Python" });
  box.append(words, bar);
  document.body.append(box);
  return {
    show(text, share): void {
      if (words.textContent !== text) words.textContent = text;
      if (share === undefined) bar.removeAttribute("value");
      else bar.value = share;
    },
    remove: () => box.remove(),
  };
}
