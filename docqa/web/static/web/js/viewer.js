// Shows one PDF at a time, and opens it at a place.
import { API, call } from "./api.js";
import * as pdfjs from "./pdfjs.js";
import { addScannedText } from "./scans.js";
import { mendTags } from "./tags.js";

const [container, shown, number, count, find, download, fault] = [
  "pages", "shown", "page-number", "page-count", "find", "download", "viewer-fault",
].map((id) => document.getElementById(id));

const READABLE_PX = 11;

const eventBus = new pdfjs.EventBus();
const linkService = new pdfjs.PDFLinkService({ eventBus, externalLinkTarget: pdfjs.LinkTarget.BLANK, ignoreDestinationZoom: true });
const viewer = new pdfjs.PDFViewer({
  container,
  eventBus,
  linkService,
  findController: new pdfjs.PDFFindController({ eventBus, linkService }),
  annotationMode: pdfjs.AnnotationMode.ENABLE, // forms are shown as filled, and cannot be changed
  annotationEditorMode: pdfjs.AnnotationEditorType.DISABLE,
  enableAutoLinking: false,
  imageResourcesPath: `${pdfjs.ROOT}legacy/web/images/`,
});
linkService.setViewer(viewer);
mendTags(container);

let open = null; // the document's id, its loading task, and a promise of its layout
let wanted = null; // the last place that was asked for

async function layOut(task) {
  const pdf = await task.promise;
  if (open.task !== task) return;
  addScannedText(pdf, open.id);
  find.reset();
  await new Promise((resolve) => {
    eventBus.on("pagesinit", resolve, { once: true });
    viewer.setDocument(pdf);
    linkService.setDocument(pdf);
  });
  count.textContent = `of ${pdf.numPages.toLocaleString("en")}`;
  viewer.currentScaleValue = "auto";
}

function openDocument(id) {
  if (open?.id === id) return open.laidOut;
  viewer.setDocument(null);
  open?.task.destroy();
  const task = pdfjs.load(id);
  open = { id, task, laidOut: layOut(task) };
  shown.value = id;
  download.href = `${API}documents/${id}/file`;
  return open.laidOut;
}

async function locate({ id, page, boxes, quote }) {
  if (boxes || !quote) return boxes ?? [];
  return (await call("POST", `documents/${id}/pages/${page}/locate`, { quote }).catch(() => ({ boxes: [] }))).boxes;
}

// Boxes are shares of the page as it is shown.
function highlight(page, boxes) {
  for (const old of container.querySelectorAll(".quoted")) old.remove();
  for (const [left, top, right, bottom] of boxes) {
    const { style } = page.appendChild(Object.assign(document.createElement("div"), { className: "quoted" }));
    const shares = { left, top, width: right - left, height: bottom - top };
    for (const [name, share] of Object.entries(shares)) style[name] = `${100 * share}%`;
  }
}

// On a phone, a whole page's type is too small to read. The quote's lines must still fit across.
function enlarge(lineHeight, quoteWidth) {
  const factor = Math.min(READABLE_PX / lineHeight, (0.95 * container.clientWidth) / quoteWidth);
  if (factor > 1.2) viewer.currentScale *= factor;
}

async function goTo(place) {
  const [boxes] = await Promise.all([locate(place), openDocument(place.id)]);
  if (wanted !== place) return;
  const pageNumber = Math.min(Math.max(place.page, 1), viewer.pagesCount);
  const [view, page] = [viewer.getPageView(pageNumber - 1), await viewer.pdfDocument.getPage(pageNumber)];
  if (wanted !== place) return;
  if (!view.pdfPage) view.setPdfPage(page); // until then, it has the first page's size
  Object.assign(place, { boxes, view });
  number.value = viewer.currentPageNumber = pageNumber;
  refit();
  highlight(view.div, boxes);
  if (!boxes.length) return;
  const [left, right] = [Math.min(...boxes.map((box) => box[0])), Math.max(...boxes.map((box) => box[2]))];
  enlarge((boxes[0][3] - boxes[0][1]) * view.height, (right - left) * view.width);
  const { viewport } = view;
  const point = viewport.convertToPdfPoint(((left + right) / 2) * viewport.width, boxes[0][1] * viewport.height);
  viewer.scrollPageIntoView({ pageNumber, destArray: [null, { name: "XYZ" }, ...point, null], center: "both" });
}

export async function show(place) {
  wanted = place;
  fault.textContent = "";
  await goTo(place).catch((error) => {
    if (wanted !== place) return;
    open = null;
    fault.textContent = `This PDF cannot be shown. ${error.status === 404 ? "It has been deleted." : error.message}`;
  });
}

// The text that is selected on a page, as the API's `about`.
export function selected() {
  const selection = getSelection();
  const start = selection.isCollapsed ? null : selection.getRangeAt(0).startContainer;
  const page = container.contains(start) && (start.closest ? start : start.parentElement).closest(".page");
  const text = page && selection.toString().replace(/[\s\0]+/g, " ").trim();
  return text ? { document_id: open.id, page: Number(page.dataset.pageNumber), text } : null;
}

export function onTurn(listener) {
  eventBus.on("pagechanging", ({ pageNumber }) => listener({ id: open.id, page: pageNumber }));
}

function refit() {
  if (viewer.currentScaleValue === "auto" && container.offsetParent) viewer.currentScaleValue = "auto";
}

// Tab would otherwise jump to some other page that is still drawn.
function tidyLinks() {
  const current = viewer.getPageView(viewer.currentPageNumber - 1)?.div;
  for (const layer of container.querySelectorAll(".textLayer")) layer.removeAttribute("tabindex");
  for (const link of container.querySelectorAll(".linkAnnotation a")) {
    link.tabIndex = current?.contains(link) ? 0 : -1;
    link.ariaLabel = link.title || "Link in the document";
  }
}

function search(type, findPrevious = false) {
  eventBus.dispatch("find", { type, query: find.elements[0].value, highlightAll: true, findPrevious });
}

function showMatches({ matchesCount: { current, total } }) {
  find.elements[1].value = find.elements[0].value ? `${current}/${total}` : "";
}

// pdf.js empties a page whenever it draws it anew.
eventBus.on("pagerendered", ({ source }) => source === wanted?.view && highlight(source.div, wanted.boxes));
for (const name of ["textlayerrendered", "annotationlayerrendered", "pagechanging"]) eventBus.on(name, tidyLinks);
eventBus.on("pagechanging", ({ pageNumber }) => (number.value = pageNumber));
eventBus.on("updatefindmatchescount", showMatches);
eventBus.on("updatefindcontrolstate", showMatches);
new ResizeObserver(refit).observe(container.parentElement);

shown.addEventListener("change", () => show({ id: shown.value, page: 1 }));
number.addEventListener("focus", () => number.select());
number.addEventListener("change", async () => {
  await show({ id: shown.value, page: parseInt(number.value) || viewer.currentPageNumber });
  if (document.activeElement === number) number.select();
});
for (const button of document.querySelectorAll("[data-zoom]")) {
  button.addEventListener("click", () => viewer.updateScale({ steps: Number(button.dataset.zoom) }));
}
find.addEventListener("input", () => search(""));
find.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  search("again", event.shiftKey);
});
