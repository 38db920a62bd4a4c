// Has the server search and read ahead whenever typing pauses. It is only a hint, so failures are ignored.
import { call } from "./api.js";

const PAUSE_MS = 200;
const FEWEST_CHARACTERS = 8;

export function prefillWhileTyping(form, body, isBusy) {
  const { question } = form.elements;
  let timer = null;
  let running = null; // the AbortController of the one request under way
  let sent = "";

  async function send() {
    const text = question.value.trim();
    if (text === sent || text.length < FEWEST_CHARACTERS) return;
    if (running || isBusy()) return wait();
    sent = text;
    const { signal } = (running = new AbortController());
    await call("POST", "prefill", body(), signal).catch(() => null);
    running = null;
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_MS);
  }

  question.addEventListener("input", wait);
  form.addEventListener("submit", () => {
    clearTimeout(timer);
    running?.abort();
    sent = "";
  });
}
