// Hands pdf.js the words that OCR found as a scanned page's own text, so that they can be selected and found.
import { call } from "./api.js";

const STAMP = 300; // characters; a scan may have this much real text
const ASCENT = 0.8;

// A box is in shares of the page as it is shown, and pdf.js wants the file's own coordinates.
function item({ text, box: [left, top, right, bottom] }, viewport) {
  const point = (x, y) => viewport.convertToPdfPoint(x * viewport.width, y * viewport.height);
  const from = ([x, y], [x0, y0]) => [x - x0, y - y0];
  const [along, up] = [from(point(right, bottom), point(left, bottom)), from(point(left, top), point(left, bottom))];
  const [width, height] = [Math.hypot(...along) || 1, Math.hypot(...up) || 1];
  const transform = [...along.map((part) => (part * height) / width), ...up, ...point(left, top + ASCENT * (bottom - top))];
  return { str: text.replace(/\s+$/, " "), dir: "ltr", width, height, transform, fontName: "scan", hasEOL: false };
}

async function textOf(page, id, own) {
  const chunks = [];
  for (let part, reader = own.getReader(); !(part = await reader.read()).done; ) chunks.push(part.value);
  const length = (texts) => texts.join("").replace(/\s/g, "").length;
  const typed = length(chunks.flatMap(({ items }) => items.map(({ str }) => str)));
  if (typed > STAMP) return chunks;
  const { words } = await call("GET", `documents/${id}/pages/${page.pageNumber}/words`).catch(() => ({ words: [] }));
  if (length(words.map(({ text }) => text)) <= typed) return chunks;
  const styles = { scan: { fontFamily: "sans-serif", ascent: ASCENT, descent: ASCENT - 1, vertical: false } };
  return [{ items: words.map((word) => item(word, page.getViewport({ scale: 1 }))), styles, lang: null }];
}

// The viewer has no hook for a page's text, so its pages are wrapped.
export function addScannedText(pdf, id) {
  const getPage = pdf.getPage.bind(pdf);
  pdf.getPage = async (number) => {
    const page = await getPage(number);
    page.streamTextContent = (options) =>
      new ReadableStream({
        async start(stream) {
          const own = Object.getPrototypeOf(page).streamTextContent.call(page, options);
          for (const chunk of await textOf(page, id, own)) stream.enqueue(chunk);
          stream.close();
        },
      });
    return page;
  };
}
