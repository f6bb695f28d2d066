// Files to and from Python, as base64 in its messages.
import { during, query, redraw, send, state, work } from "form/store.js";
import { given, t } from "form/words.js";
import { element } from "scripts/dom.js";

const PIECE = 2_000_000;
export const TABLES = ".csv,.gz,.tsv,.txt,.dat,.xlsx,.xlsm,.xls,.ods,.sav,.zsav,.dta,.parquet,.npy";

export function pick(then, attributes = { accept: TABLES }) {
  const input = element("input", { type: "file", ...attributes });
  input.onchange = () => input.files.length && then([...input.files]);
  input.click();
}

export const isTable = (file) => TABLES.split(",").some((suffix) => file.name.toLowerCase().endsWith(suffix));

export function refuse(text) {
  state.refusal = { text };
  redraw();
  return {};
}

// Send the files, and then ask for `action` on them.
export async function upload(files, action, fields) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > given.maxUploadMb * 1e6) return refuse(t("too_large", { limit: given.maxUploadMb }));
  const name = String(Math.random());
  const failure = await during(sendPieces(files, name));
  return failure ? refuse(failure) : send(action, { ...fields, upload: name });
}

// Returns a sentence if it fails.
async function sendPieces(files, upload) {
  work.isCancelled = false;
  for (const file of files) {
    for (let start = 0; start === 0 || start < file.size; start += PIECE) {
      const content = await asBase64(file.slice(start, start + PIECE));
      if (content === null) return t("unreadable");
      const reply = await query("piece", { upload, name: file.name, content });
      if (reply.received === undefined || work.isCancelled) return reply.error?.text ?? t("cancelled");
    }
  }
}

function asBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (reader.result.split(",")[1] ?? ""));
    reader.readAsDataURL(blob);
  });
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export function save({ name, content }) {
  if (!name) return;
  const href = URL.createObjectURL(new Blob([bytesOf(content)], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
