// Has the server search and read ahead whenever typing pauses. It is only a hint, so failures are ignored.
const PAUSE_MS = 200;
const FEWEST_CHARACTERS = 8;

export function prefillWhileTyping(form) {
  const { question } = form.elements;
  let timer = null;
  let running = null; // the AbortController of the one request under way
  let sent = "";

  async function send() {
    const text = question.value.trim();
    if (text === sent || text.length < FEWEST_CHARACTERS) return;
    if (running || form.elements.send.hidden) return wait(); // the button is hidden while an answer comes
    sent = text;
    const { signal } = (running = new AbortController());
    await fetch(form.dataset.prefill, { method: "POST", body: new FormData(form), signal }).catch(() => null);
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
