// What docqa lays over a page of pdf.js's. Boxes are shares of the page as it is shown.
import { call } from "./api.js";

const STAMP = 300; // characters; a scan may have this much real text

function placed(tag, className, [left, top]) {
  const element = Object.assign(document.createElement(tag), { className });
  Object.assign(element.style, { left: `${100 * left}%`, top: `${100 * top}%` });
  return element;
}

export function highlight(page, boxes) {
  for (const old of document.querySelectorAll(".quoted")) old.remove();
  for (const [left, top, right, bottom] of boxes) {
    const { style } = page.appendChild(placed("div", "quoted", [left, top]));
    Object.assign(style, { width: `${100 * (right - left)}%`, height: `${100 * (bottom - top)}%` });
  }
}

// A scan has no text to select, so it gets the words that OCR found, each stretched over its box.
export async function addScannedWords(page, id, number) {
  const own = page.querySelector(".textLayer")?.textContent.length ?? 0;
  if (own > STAMP) return;
  const { words } = await call("GET", `documents/${id}/pages/${number}/words`).catch(() => ({ words: [] }));
  if (words.reduce((sum, { text }) => sum + text.trim().length, 0) <= own) return;
  page.querySelector(".scanned")?.remove();
  const layer = page.appendChild(Object.assign(document.createElement("div"), { className: "scanned" }));
  const spans = words.map(({ text, box }) => Object.assign(placed("span", "", box), { textContent: text.replace(/\s+$/, " ") }));
  layer.append(...spans);
  const { width, height } = layer.getBoundingClientRect();
  const sizes = spans.map((span) => span.getBoundingClientRect());
  words.forEach(({ box: [left, top, right, bottom] }, at) => {
    spans[at].style.scale = `${((right - left) * width) / sizes[at].width} ${((bottom - top) * height) / sizes[at].height}`;
  });
}
