// The solver's examples in the docs. A comment after console.log says what that line prints.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each(["README.md", "../docs/javascript.md"])("the solver's examples in %s", (page) => {
  const blocks = readFileSync(page, "utf8").match(/(?<=```js\n).*?(?=```)/gs);
  const examples = blocks.filter((code) => code.includes("golf-solitaire/solver"));
  for (const input of examples) {
    const printed = execFileSync("node", ["--input-type=module"], { input, encoding: "utf8" });
    expect(printed.trim().split("\n")).toEqual(input.match(/(?<=console\.log.*; \/\/ ).*/g));
  }
  expect(examples).not.toEqual([]);
});
