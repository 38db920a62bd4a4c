// Joins the conversation and the PDF. Questions can be asked before pdf.js has loaded.
import { askAbout } from "./conversation.js";
import { onPlaceClick, placeOf } from "./places.js";

const button = document.getElementById("ask-about");
const panes = [...document.querySelectorAll("[data-pane]")];
const loading = import("./viewer.js");
const placeKey = () => `place ${location.pathname}${location.search}`;

function showPane(name) {
  for (const pane of panes) pane.ariaPressed = String(pane.dataset.pane === name);
}

for (const pane of panes) pane.addEventListener("click", () => showPane(pane.dataset.pane));
onPlaceClick(async (place) => {
  showPane("viewer");
  if (panes[0].offsetParent) document.getElementById("pages").focus();
  (await loading).show(place);
});

const linked = placeOf(location.href);
const { last } = document.getElementById("conversation").dataset;
const isBack = performance.getEntriesByType("navigation")[0].type !== "navigate";
const left = isBack && JSON.parse(sessionStorage.getItem(placeKey()));
const first = (last && placeOf(last)) || linked || { id: document.getElementById("shown").value, page: 1 };
if (linked) showPane("viewer");

const viewer = await loading;
viewer.show(left && (left.id !== first.id || left.page !== first.page) ? left : first);
let current = null;
viewer.onTurn((place) => (current = place));
addEventListener("pagehide", () => current && sessionStorage.setItem(placeKey(), JSON.stringify(current)));

// Reaching the button by keyboard or by touch can end the selection, so the last one is kept.
let selection = null;
document.addEventListener("selectionchange", () => {
  if (document.activeElement === button && !viewer.selected()) return;
  selection = viewer.selected();
  button.hidden = !selection;
});
button.addEventListener("pointerdown", (event) => event.preventDefault());
button.addEventListener("click", () => {
  showPane("conversation");
  button.hidden = true;
  askAbout(selection);
});
