import { send, sendWith } from "./actions.js";

const form = document.getElementById("table-form");
const columns = document.getElementById("columns");
const add = document.getElementById("add-column");
const all = document.getElementById("choose-all");
const choices = [...document.querySelectorAll("#choices label")];

add.addEventListener("click", () => {
  const row = columns.appendChild(columns.firstElementChild.cloneNode(true));
  row.querySelector("select").value = "auto";
  Object.assign(row.querySelector("input"), { value: "" }).focus();
  add.hidden = columns.children.length >= Number(columns.dataset.most);
});

columns.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  target.closest(".column").remove();
  add.hidden = false;
  add.focus();
});

document.getElementById("filter").addEventListener("input", ({ target }) => {
  for (const choice of choices) choice.hidden = !choice.textContent.toLowerCase().includes(target.value.toLowerCase());
  all.checked = false;
});
document.getElementById("filter").addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

all.addEventListener("change", () => {
  for (const choice of choices.filter((one) => !one.hidden)) choice.control.checked = all.checked;
});

sendWith(form, async (data) => {
  const rows = [...columns.children].map(({ children: [name, type] }) => ({ name: name.value.trim(), type: type.value }));
  const table = {
    name: form.elements.name.value,
    columns: rows.filter(({ name }) => name),
    document_ids: choices.filter(({ control }) => control.checked).map(({ control }) => control.value),
  };
  if (!table.columns.length) throw new Error("Name at least one column.");
  if (!table.document_ids.length) throw new Error("Choose at least one document.");
  return send(data, table);
});
