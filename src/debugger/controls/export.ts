const PAINT = [
  "display",
  "visibility",
  "opacity",
  "color",
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-dashoffset",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "vector-effect",
  "transform",
];

const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

/** The drawing as a file that needs no style sheet, in the light theme's colours for paper. */
export function standaloneSvg(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  svg.style.colorScheme = "light";
  for (const animation of svg.getAnimations({ subtree: true })) animation.finish();

  [svg, ...svg.querySelectorAll("*")].forEach((original, index) => {
    const element = copies[index];
    const style = getComputedStyle(original);
    for (const name of element.getAttributeNames()) {
      if (/^(class|style|role|tabindex|aria-|data-)/.test(name)) element.removeAttribute(name);
    }
    if (original instanceof SVGCircleElement)
      element.setAttribute("r", style.getPropertyValue("r"));
    for (const name of original instanceof SVGTextContentElement ? [...PAINT, ...TYPE] : PAINT) {
      const value = style.getPropertyValue(name);
      // Drawing programs paint a transparent colour black.
      const isUnpainted =
        (name === "fill" || name === "stroke") &&
        /[,/] 0\)$/.test(value) &&
        !value.startsWith("rgb(");
      if (name !== "transform" || value !== "none")
        element.setAttribute(name, isUnpainted ? "none" : value);
    }
  });

  svg.style.colorScheme = "";
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(copy);
}

export function download(name: string, type: string, content: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
