// pdf.js, set up to load nothing but its own files.
import * as core from "../../vendor/pdfjs-dist/legacy/build/pdf.min.mjs"; // first: the viewer looks for it in a global
import { API } from "./api.js";

export * from "../../vendor/pdfjs-dist/legacy/web/pdf_viewer.mjs";
export const { AnnotationEditorType, AnnotationMode } = core;
export const ROOT = new URL("../../vendor/pdfjs-dist/", import.meta.url).href;

core.GlobalWorkerOptions.workerSrc = `${ROOT}legacy/build/pdf.worker.min.mjs`;
const worker = new core.PDFWorker(); // one for all documents

export function load(id) {
  return core.getDocument({
    url: `${API}documents/${id}/file`,
    worker,
    // Only the parts that are shown are fetched.
    disableAutoFetch: true,
    disableStream: true,
    rangeChunkSize: 2 ** 20,
    cMapUrl: `${ROOT}cmaps/`,
    iccUrl: `${ROOT}iccs/`,
    standardFontDataUrl: `${ROOT}standard_fonts/`,
    wasmUrl: `${ROOT}wasm/`,
  });
}
