// The box itself, which `web/build` compiles to WebAssembly and puts into the page.

import init from "../../target/web/parts/talebox.js";
import { element } from "./dom.js";

export * from "../../target/web/parts/talebox.js";

/** Nothing else here may be used before this has finished. */
export async function loadTheBox() {
  const encoded = atob(element("wasm", HTMLScriptElement).text);
  const bytes = new Uint8Array(encoded.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = encoded.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}
