// The box itself, which `web/build` compiles to WebAssembly and puts into the page.

import init from "../../target/web/parts/talebox.js";
import { element } from "./dom.js";

export * from "../../target/web/parts/talebox.js";

/** @param {string} encoded */
function fromBase64(encoded) {
  // Browsers from before 2025 lack this, and schools keep their tablets for longer.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(encoded);
  const letters = atob(encoded);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** Nothing else here may be used before this has finished. It is compiled while it is unpacked. */
export async function loadTheBox() {
  const bytes = fromBase64(element("wasm", HTMLTemplateElement).content.textContent ?? "");
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const module = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  await Promise.all([writer.write(bytes), writer.close(), init({ module_or_path: module })]);
}
