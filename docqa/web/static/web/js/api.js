// Requests to docqa. Each failure is an Error whose message can be shown to the user.
export const API = "/api/v1/";
export const UNREACHABLE = "docqa cannot be reached.";
// From the cookie, since signing in again in another tab changes it.
export const csrfToken = () => document.cookie.match(/\bdocqa_csrf=(\w+)/)?.[1] ?? "";

export function refusal(status, body) {
  const said = status === 401 ? "You are signed out. Reload the page to sign in." : body?.error?.message;
  const message = said ?? `The request failed (${status}).`;
  return Object.assign(new Error(message), { status, code: body?.error?.code });
}

export async function request(method, url, body, signal) {
  const headers = { "X-CSRFToken": csrfToken(), "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => null));
  return response;
}

export async function call(method, path, body, signal) {
  const response = await request(method, API + path, body, signal);
  return response.status === 204 ? {} : response.json();
}

export async function* events(response) {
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
