import { post } from "./post.js";
import { prefillWhileTyping } from "./prefill.js";

const form = document.getElementById("ask");
const turns = document.getElementById("turns");
const errorLine = document.getElementById("ask-error");
const { question, conversation, send, stop } = form.elements;
let asking = null; // the AbortController of the answer under way

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; !(part = await reader.read().catch(() => ({ done: true }))).done; ) {
    const blocks = (rest + part.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const [name, data] = block.split("\n");
      yield [name.slice("event: ".length), JSON.parse(data.slice("data: ".length))];
    }
  }
}

function showProgress(line, { done, total, seconds_left: seconds }) {
  const left = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  Object.assign(line.querySelector("progress"), { value: done, max: total });
  line.querySelector("span").textContent = `${done} of ${total}${seconds === null ? "" : `, about ${left} left`}`;
  line.hidden = false;
}

// A turn's HTML comes from the server, already escaped. The model's words go in as text.
async function ask(signal) {
  const asked = question.value;
  let turn = null;
  for await (const [name, data] of events(await post(form, new FormData(form), signal))) {
    const following = innerHeight + scrollY >= document.body.scrollHeight - 80;
    if (name === "sources") {
      turns.insertAdjacentHTML("beforeend", data.html);
      turn = turns.lastElementChild;
      if (question.value === asked) question.value = "";
      conversation.value = data.conversation;
      history.replaceState(null, "", data.url);
    } else if (name === "token") {
      turn.querySelector(".answer").append(data.text);
    } else if (name === "progress") {
      showProgress(turn.querySelector(".working"), data);
    } else if (name === "error") {
      errorLine.textContent = data.error.message;
    } else if (name === "done") {
      turn.outerHTML = data.html;
    }
    if (following || name === "sources") scrollTo(0, document.body.scrollHeight);
    if (name === "done") return;
  }
  if (!signal.aborted && !errorLine.textContent) throw new Error("The connection was lost.");
}

function setAsking(controller) {
  asking = controller;
  send.hidden = Boolean(controller);
  stop.hidden = !controller;
  question.focus({ preventScroll: true });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (asking) return;
  errorLine.textContent = "";
  setAsking(new AbortController());
  await ask(asking.signal).catch((error) => {
    if (!asking.signal.aborted) errorLine.textContent = error.message;
  });
  turns.querySelector(".working")?.remove();
  turns.lastElementChild?.querySelector(".stopped")?.removeAttribute("hidden");
  setAsking(null);
});

prefillWhileTyping(form);

stop.addEventListener("click", () => asking?.abort());

question.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
});
