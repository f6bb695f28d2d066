// The connection to Python: the server, or a notebook's widget.
const SILENCE_MS = 8000; // Python tells its progress at once, even while it works
export const inNotebook = Boolean(window.frameElement?.ask);
export const line = { isLost: false, askedAt: null };

export const isSilent = () => inNotebook && line.askedAt !== null && Date.now() - line.askedAt > SILENCE_MS;

// The reply, or {} if there is nobody to give one.
export async function ask(request) {
  line.askedAt ??= Date.now();
  const reply = await (inNotebook ? window.frameElement.ask(request) : post(request)).catch(() => null);
  line.askedAt = null;
  line.isLost = !reply;
  return reply ?? {};
}

async function post(request) {
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] };
  const response = await fetch("ask", { method: "POST", headers, body: JSON.stringify(request) });
  return response.ok ? response.json() : null;
}
