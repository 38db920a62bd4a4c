// Asks questions and shows their answers. All HTML here comes from the server, already escaped.
import { copy, refresh } from "./actions.js";
import { call, events, request } from "./api.js";
import { prefillWhileTyping } from "./prefill.js";

const POLL_MS = 500;
const GONE = "This conversation or its document has been deleted, or is no longer shared with you.";
const TERM = 40; // characters; a selection this short is something to look up, and no evidence

const form = document.getElementById("ask");
const [turns, scroller, chip, announcer] = ["turns", "scroller", "about", "announcer"].map((id) => document.getElementById(id));
const { question, summarise, send, stop } = form.elements;
const errorLine = form.querySelector(".error");
const selection = JSON.parse(document.getElementById("selection").textContent);
const draftKey = () => `draft ${location.pathname}${location.search}`;

let conversation = form.dataset.conversation || null;
let about = null; // the selected text that the next question is about
let sending = null; // the AbortController of a question that has no turn yet

// A conversation keeps its own list of documents, less any that are deleted.
const body = (asked) => ({ ...(conversation && selection.document_ids ? {} : selection), conversation_id: conversation, ...asked });
const draft = () => ({ question: question.value, about });
const isBusy = () => send.hidden;

function setDraft({ question: text = "", about: selected = null }) {
  [question.value, about] = [text, selected];
  chip.hidden = !about;
  chip.querySelector("q").textContent = about?.text ?? "";
  question.placeholder = about ? "Ask about the selection" : "Ask a question";
  keepDraft();
}

function keepDraft() {
  sessionStorage.setItem(draftKey(), JSON.stringify(draft()));
}

export function askAbout(selected) {
  const isTerm = selected.text.length <= TERM;
  setDraft(isTerm ? { question: `What does the document say about ${selected.text}?` } : { ...draft(), about: selected });
  question.focus();
}

// The view keeps to the end of the answer, unless the user has scrolled away.
function following(change) {
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  const result = change();
  if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
  return result;
}

function replace(turn, html) {
  const place = [...turns.children].indexOf(turn);
  turn.outerHTML = html;
  return turns.children[place];
}

function addToken(answer, { html, text }) {
  if (html !== undefined) return (answer.innerHTML = html);
  let last = answer;
  while (last.lastElementChild?.matches("p, ul, ol, li, h3, pre, pre > code")) last = last.lastElementChild;
  last.append(text);
}

function showProgress(line, { done, total, text }) {
  Object.assign(line.querySelector("progress"), { max: total, value: done });
  line.querySelector("span").textContent = text;
  line.hidden = false;
}

function begin(asked, { html, conversation: id, url }) {
  sending = null;
  if (asked.retry_of) turns.lastElementChild.hidden = true;
  else if (question.value === (asked.typed ?? null)) setDraft({});
  turns.insertAdjacentHTML("beforeend", html);
  scroller.scrollTop = scroller.scrollHeight;
  if (!conversation) {
    sessionStorage.removeItem(draftKey());
    history.replaceState(null, "", url);
  }
  conversation = id;
  return turns.lastElementChild;
}

async function stream(asked) {
  const { typed, ...fields } = asked;
  const { signal } = (sending = new AbortController());
  let turn = null;
  const response = await request("POST", form.action, body({ ...fields, keep_going: true }), signal);
  for await (const [name, data] of events(response)) {
    if (name === "sources") turn = begin(asked, data);
    else if (name === "token") following(() => addToken(turn.querySelector(".answer"), data));
    else if (name === "progress") following(() => showProgress(turn.querySelector(".work"), data));
    else if (name === "error") errorLine.textContent = data.error.message;
    else if (name === "done") turn = following(() => replace(turn, data.html));
  }
  if (!turn) throw new Error("The connection was lost. Your question has been kept.");
  return turn;
}

// The server goes on with an answer whether or not anyone listens.
async function catchUp(turn) {
  const lost = "The connection was lost. Trying again…";
  while (turn.ariaBusy) {
    try {
      const html = await (await request("GET", turn.dataset.url)).text();
      turn = following(() => replace(turn, html));
      if (errorLine.textContent === lost) errorLine.textContent = "";
    } catch (error) {
      if (error.status < 500) throw error;
      errorLine.textContent = lost;
    }
    if (turn.ariaBusy) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return turn;
}

// The server knows whether a retry has replaced the answer before it.
async function dropIfReplaced(earlier, turn) {
  const questionOf = (one) => one?.querySelector(".question").textContent;
  if (questionOf(earlier) !== questionOf(turn)) return;
  const isGone = await request("GET", earlier.dataset.url).then(() => false, ({ status }) => status === 404);
  if (isGone) earlier.remove();
  else earlier.hidden = false;
}

function setBusy(busy) {
  const wasHere = [send, stop, document.body].includes(document.activeElement);
  [send.hidden, stop.hidden] = [busy, !busy];
  summarise.ariaDisabled = busy ? "true" : null;
  stop.ariaDisabled = null;
  if (wasHere && getSelection().isCollapsed) focusQuestion();
}

// On a touch screen, that would bring up the keyboard over the answer.
function focusQuestion() {
  if (matchMedia("(pointer: fine)").matches) question.focus({ preventScroll: true });
}

async function answer(begun) {
  if (isBusy()) return;
  const wasNew = !conversation;
  errorLine.textContent = announcer.textContent = "";
  setBusy(true);
  try {
    const turn = await catchUp(await begun());
    await dropIfReplaced(turn.previousElementSibling, turn);
    announcer.textContent = [...turn.querySelectorAll(".answer, .warning, .stopped")].map((part) => part.innerText).join(" ");
  } catch (error) {
    if (!sending?.signal.aborted) errorLine.textContent = error.status === 404 ? GONE : error.message;
  }
  sending = null;
  setBusy(false);
  if (wasNew && conversation) refresh();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = question.value.trim() || !about ? question.value : "What does this mean?";
  answer(() => stream({ question: text, about, typed: question.value }));
});
summarise.addEventListener("click", () => answer(() => stream({ question: summarise.value })));
stop.addEventListener("click", () => {
  if (sending) return sending.abort();
  stop.ariaDisabled = "true";
  call("POST", `conversations/${conversation}/stop`).catch((error) => (errorLine.textContent = error.message));
});

turns.addEventListener("click", ({ target }) => {
  const turn = target.closest(".turn");
  if (target.closest(".retry")) {
    focusQuestion();
    answer(() => stream(JSON.parse(turn.dataset.asked)));
  } else if (target.closest(".copy")) {
    const quotes = [...turn.querySelectorAll(".citation")].map((link) => `“${link.querySelector("q").textContent}” (${link.querySelector("b").textContent})`);
    copy([turn.dataset.answer.trim(), ...quotes].join("\n\n"));
  }
});

turns.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);
chip.querySelector("button").addEventListener("click", () => (setDraft({ question: question.value }), question.focus()));
question.addEventListener("input", keepDraft);
question.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
prefillWhileTyping(form, () => body(draft()), isBusy);

setDraft(JSON.parse(sessionStorage.getItem(draftKey())) ?? {});
scroller.scrollTop = scroller.scrollHeight;
focusQuestion();
for (const turn of turns.querySelectorAll("[aria-busy]:last-child")) answer(() => turn);
