// What web/build says to somebody who lacks one of its tools.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

test("the build names the command that installs what is missing", (t) => {
  const tools = mkdtempSync(`${tmpdir()}/talebox-`);
  t.after(() => rmSync(tools, { recursive: true }));
  const answer = (tool, line) =>
    writeFileSync(`${tools}/${tool}`, `#!/bin/sh\necho ${line}\n`, { mode: 0o755 });
  const assertRefused = (advice) => {
    const env = { PATH: `${tools}:${process.env.PATH}` };
    const run = spawnSync(fileURLToPath(new URL("../build", import.meta.url)), {
      env,
      encoding: "utf8",
    });
    assert.equal(run.status, 1);
    assert.match(run.stderr, advice);
  };
  answer("rustc", tools);
  answer("wasm-bindgen", "wasm-bindgen 0.1.0");
  assertRefused(/rustup target add wasm32-unknown-unknown/);
  mkdirSync(`${tools}/lib/rustlib/wasm32-unknown-unknown`, { recursive: true });
  assertRefused(/cargo install wasm-bindgen-cli --version \d/);
});
