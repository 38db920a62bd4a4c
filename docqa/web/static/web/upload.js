import { post } from "./post.js";

const form = document.getElementById("upload");
const status = document.getElementById("upload-status");
const errors = document.getElementById("upload-errors");

async function upload(file) {
  if (file.size > Number(form.dataset.mostBytes)) throw new Error(form.dataset.tooLarge);
  const body = new FormData(form);
  body.set("file", file);
  await post(form, body);
  document.body.dispatchEvent(new Event("uploaded"));
}

// One request a file, so that a bad one fails alone.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  errors.replaceChildren();
  for (const file of [...form.elements.file.files]) {
    status.textContent = `Uploading ${file.name}…`;
    await upload(file).catch((error) => {
      const textContent = `${file.name}: ${error.message}`;
      errors.append(Object.assign(document.createElement("p"), { className: "error", textContent }));
    });
  }
  status.textContent = "";
  button.disabled = false;
  form.reset();
});
