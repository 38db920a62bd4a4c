// Makes buttons and forms call the REST API, as their data attributes say:
//   data-call    "METHOD path". With several paths, each is called in turn
//   data-body    JSON to send besides a form's fields
//   data-dialog  a dialog to open first; its [data-shows] parts show the button's other data
//   data-then    an address to go to, in which {id} is the result's. Without it, the page's live parts are refreshed
//   data-done    what to say afterwards
//   data-reveals an element whose [data-shows] parts show the result
import { call, csrfToken } from "./api.js";

const TOAST_MS = 5000;
const POLL_MS = 1500;
const toast = document.getElementById("toast");
const senders = new WeakMap();
let toastTimer;

export function say(message) {
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

export function refresh() {
  document.body.dispatchEvent(new Event("changed"));
}

export async function copy(text) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Browsers keep that from a page that is served over plain HTTP.
    const write = (event) => (event.preventDefault(), event.clipboardData.setData("text/plain", text));
    document.addEventListener("copy", write, { once: true });
    document.execCommand("copy");
  }
  say("Copied.");
}

// For a form whose fields are not simply the request's: `sender(data)` makes the calls itself.
export function sendWith(form, sender) {
  senders.set(form, sender);
}

export async function send(data, fields = {}) {
  const [method, ...paths] = data.call.split(" ");
  const body = method === "DELETE" ? undefined : { ...JSON.parse(data.body ?? "{}"), ...fields };
  const unlessGone = (error) => (method === "DELETE" && error.status === 404 ? {} : Promise.reject(error));
  let result;
  for (const path of paths) result = await call(method, path, body).catch(unlessGone);
  return result;
}

function fieldsOf(form) {
  const named = [...form.elements].filter((field) => field.name && !field.disabled);
  return Object.fromEntries(
    named.map((field) => [form.dataset.field ?? field.name, field.type === "checkbox" ? field.checked : field.value]),
  );
}

function fill(element, values) {
  for (const part of element.querySelectorAll("[data-shows]")) {
    part[part.matches("input") ? "value" : "textContent"] = values[part.dataset.shows] ?? "";
  }
}

async function act(source, work, complain) {
  const [data, button] = [source.dataset, source.querySelector("button:not([type])") ?? source];
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true"; // `disabled` would drop the focus
  try {
    const result = await work();
    // The button stays disabled while the next page loads.
    if (data.then !== undefined) return data.then ? location.assign(data.then.replace("{id}", result.id)) : location.reload();
    source.closest("dialog")?.close();
    source.reset?.();
    if (data.done) say(data.done);
    if (data.reveals) reveal(document.getElementById(data.reveals), result);
  } catch (error) {
    complain(error.message);
  }
  button.ariaDisabled = null;
  refresh();
}

function reveal(element, result) {
  fill(element, result);
  element.hidden = false;
  element.focus();
}

function openDialog({ dialog: id, ...data }) {
  const dialog = document.getElementById(id);
  const form = dialog.querySelector("form");
  for (const key of Object.keys(form.dataset)) delete form.dataset[key];
  Object.assign(form.dataset, data);
  form.reset();
  form.querySelector(".error").textContent = "";
  fill(dialog, data);
  dialog.showModal();
  dialog.querySelector("input")?.select();
}

function closeMenus(kept) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu === kept) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  closeMenus(button || target.closest("a") ? null : target.closest(".menu"));
  if (!button) return;
  const data = button.dataset;
  if (data.dialog) openDialog(data);
  else if (data.call) act(button, () => send(data), say);
  else if (data.copies) copy(document.getElementById(data.copies).textContent);
  else if ("closes" in data) button.closest("dialog").close();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.call && !senders.has(form)) return;
  event.preventDefault();
  const line = form.querySelector(".error");
  line.textContent = "";
  const sender = senders.get(form) ?? ((data) => send(data, fieldsOf(form)));
  act(form, () => sender(form.dataset), (message) => (line.textContent = message));
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
document.addEventListener("focusin", ({ target }) => closeMenus(target.closest(".menu")));

setInterval(() => !document.hidden && document.querySelector("[data-polls]") && refresh(), POLL_MS);

// What the page shows has gone, or its user is signed out. The server's own page says which.
document.addEventListener("htmx:responseError", ({ detail }) => [401, 403, 404].includes(detail.xhr.status) && location.reload());

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// An open menu outlasts a refresh. If what had the focus is gone, the keyboard goes on from the content.
let [hadFocus, openMenu] = [];
document.addEventListener("htmx:beforeSwap", () => {
  [hadFocus, openMenu] = [document.activeElement, document.querySelector(".menu[open] > summary")];
});
document.addEventListener("htmx:afterSwap", () => {
  const summary = openMenu && !openMenu.isConnected && document.getElementById(openMenu.id);
  if (summary) (summary.parentElement.open = true), summary.focus({ preventScroll: true });
  if (!hadFocus.isConnected && document.activeElement === document.body) document.getElementById("main").focus({ preventScroll: true });
});

const theme = document.getElementById("theme");
theme.value = document.documentElement.dataset.theme;
theme.addEventListener("change", () => {
  document.documentElement.dataset.theme = theme.value;
  document.cookie = `docqa_theme=${theme.value}; path=/; max-age=31536000; samesite=lax`;
});
document.getElementById("sign-out").addEventListener("submit", ({ target }) => {
  target.elements.csrfmiddlewaretoken.value = csrfToken();
  sessionStorage.clear();
});
