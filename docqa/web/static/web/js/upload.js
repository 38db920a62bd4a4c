// Uploads chosen or dropped files, one request each, so that each has its own result.
import { refresh, say } from "./actions.js";
import { API, UNREACHABLE, call, csrfToken, refusal } from "./api.js";

const input = document.getElementById("files");
const sending = document.getElementById("sending");
const results = document.getElementById("upload-results");
const drop = document.getElementById("drop");
const { workspace, collection, mostBytes, tooLarge } = input.dataset;
const queue = []; // the files of the batch under way

function tell(file, message, className) {
  results.append(Object.assign(document.createElement("p"), { className, textContent: `${file.name}: ${message}` }));
}

// `fetch` cannot report an upload's progress.
function post(body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.open("POST", `${API}documents`);
    request.setRequestHeader("X-CSRFToken", csrfToken());
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onload = () => (request.status < 400 ? resolve(request) : reject(refusal(request.status, request.response)));
    request.send(body);
  });
}

async function upload(file, password = "", onProgress = () => {}) {
  if (file.size > Number(mostBytes)) throw new Error(tooLarge);
  const body = new FormData();
  for (const [name, value] of Object.entries({ file, password, workspace_id: workspace, reuse: true })) body.set(name, value);
  const { status, response } = await post(body, onProgress);
  if (collection) await call("PUT", `collections/${collection}/documents/${response.id}`);
  else if (status === 200) tell(file, "You have this file already.", "muted");
  refresh();
  return response;
}

function askForPassword(file, why) {
  const card = document.getElementById("locked").content.firstElementChild.cloneNode(true);
  const [reason, button, { password }] = [card.querySelector(".why"), card.querySelector("button"), card.elements];
  card.querySelector("h2").textContent = file.name;
  reason.textContent = why;
  card.addEventListener("reset", () => card.remove());
  card.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      await upload(file, password.value);
      card.remove();
    } catch (error) {
      Object.assign(reason, { className: "why error", textContent: error.message });
      button.disabled = false;
      password.select();
    }
  });
  results.append(card);
  if (!results.contains(document.activeElement)) password.focus();
}

async function add(files) {
  if (queue.push(...files) > files.length || !files.length) return; // the loop under way comes to them
  for (const old of results.querySelectorAll(":scope > p")) old.remove();
  sending.hidden = false;
  for (const [at, file] of queue.entries()) {
    sending.querySelector("span").textContent = `Uploading ${at + 1} of ${queue.length}: ${file.name}`;
    await upload(file, "", (share) => (sending.querySelector("progress").value = (at + share) / queue.length)).catch((error) =>
      error.code === "password_required" ? askForPassword(file, error.message) : tell(file, error.message, "error"),
    );
  }
  queue.length = 0;
  sending.hidden = true;
}

// Of a folder, only the PDFs.
async function filesIn(entry, isNested) {
  if (entry.isFile) {
    const isWanted = !isNested || /^[^.].*\.pdf$/i.test(entry.name);
    return isWanted ? [await new Promise((resolve, reject) => entry.file(resolve, reject))] : [];
  }
  const [reader, files] = [entry.createReader(), []];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of some) files.push(...(await filesIn(inner, true)));
  }
  return files;
}

async function trySample(url) {
  const file = new File([await (await fetch(url)).blob()], "Sample service agreement.pdf");
  location.assign(`/documents/${(await upload(file)).id}`);
}

input.addEventListener("change", () => {
  add([...input.files]);
  input.value = "";
});

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if ("chooses" in data) input.click();
  if (data.sample) trySample(data.sample).catch((error) => say(error.message));
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  drop.hidden = false;
});
document.addEventListener("dragleave", ({ relatedTarget }) => (drop.hidden ||= !relatedTarget));
document.addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  drop.hidden = true;
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => (item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
  const files = (await Promise.all(found)).flat();
  files.length ? add(files) : say("There are no PDFs in that folder.");
});

addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
