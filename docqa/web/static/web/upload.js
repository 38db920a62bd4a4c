import { post } from "./post.js";

const form = document.getElementById("upload");
const status = document.getElementById("upload-status");
const results = document.getElementById("upload-results");

function tell(file, message, className) {
  results.append(Object.assign(document.createElement("p"), { className, textContent: `${file.name}: ${message}` }));
}

async function upload(file, password = "") {
  if (file.size > Number(form.dataset.mostBytes)) throw new Error(form.dataset.tooLarge);
  const body = new FormData();
  body.set("file", file);
  body.set("password", password);
  const response = await post(form, body);
  if (response.status === 200) tell(file, "You have this file already.", "muted");
  document.body.dispatchEvent(new Event("uploaded"));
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

// One request a file, so that each has its own result.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  for (const old of results.querySelectorAll(":scope > p")) old.remove();
  for (const file of [...form.elements.file.files]) {
    status.textContent = `Uploading ${file.name}…`;
    await upload(file).catch((error) =>
      error.code === "password_required" ? askForPassword(file, error.message) : tell(file, error.message, "error"),
    );
  }
  status.textContent = "";
  button.disabled = false;
  form.reset();
});
