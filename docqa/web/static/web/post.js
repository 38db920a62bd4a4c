// Sends a form's data. Throws an Error whose message can be shown to the user.
export async function post(form, body, signal) {
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  const response = await fetch(form.action, { method: "POST", body, headers, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("docqa cannot be reached.");
  });
  if (!response.ok) {
    const refusal = await response.json().catch(() => null);
    const message = refusal?.error.message ?? `The request failed (${response.status}). Reload the page.`;
    throw Object.assign(new Error(message), { code: refusal?.error.code });
  }
  return response;
}
