// Acts on the documents that are selected.
import { sendWith } from "./actions.js";
import { call } from "./api.js";

const boxes = () => [...document.querySelectorAll('.document [name="document"]')];
const chosen = () => boxes().filter((box) => box.checked).map((box) => box.value);
const collections = () => [...document.querySelectorAll("#collections [data-collection] bdi")];

function showChoice() {
  const [all, label, ids] = [document.getElementById("choose-all"), document.getElementById("chosen-count"), chosen()];
  if (!all) return;
  label.dataset.whole ??= label.textContent;
  label.textContent = ids.length ? `${ids.length} selected` : label.dataset.whole;
  all.checked = ids.length === boxes().length;
  all.indeterminate = ids.length > 0 && !all.checked;
  const remove = document.getElementById("delete-chosen");
  if (!remove) return;
  remove.dataset.call = ["DELETE", ...ids.map((id) => `documents/${id}`)].join(" ");
  remove.dataset.title = `Delete ${ids.length} document${ids.length === 1 ? "" : "s"}?`;
}

async function collect(form, { document: one }) {
  const [name, ids] = [form.elements.collection.value.trim(), one ? [one] : chosen()];
  const known = collections().find((label) => label.textContent === name)?.parentElement.dataset.collection;
  form.dataset.done = `Added to ${name}.`;
  if (!known) return call("POST", "collections", { name, document_ids: ids, workspace_id: files.dataset.workspace });
  for (const id of ids) await call("PUT", `collections/${known}/documents/${id}`);
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "choose-all") for (const box of boxes()) box.checked = target.checked;
  showChoice();
});
document.addEventListener("submit", (event) => event.target.id === "chosen" && !chosen().length && event.preventDefault());
document.addEventListener("htmx:afterSettle", showChoice);
addEventListener("pageshow", showChoice);

const files = document.getElementById("files"); // a reader has none
if (files) {
  const form = document.querySelector("#collect form");
  sendWith(form, (data) => collect(form, data));
  form.addEventListener("reset", () => {
    form.querySelector("datalist").replaceChildren(...collections().map((label) => new Option(label.textContent)));
  });
}
