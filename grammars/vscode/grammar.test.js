// Runs the grammar in the tokenizer that VS Code uses.

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

/**
 * Each highlighted piece of a line, with the first two parts of its scope.
 * @param {string} line
 * @returns {Promise<string[]>}
 */
async function highlight(line) {
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () =>
      JSON.parse(readFileSync(`${__dirname}/gambol.tmLanguage.json`, "utf8")),
  });
  const grammar = await registry.loadGrammar("source.gambol");
  assert(grammar);
  const tokens = grammar.tokenizeLine(line, textmate.INITIAL).tokens;
  return tokens.flatMap(({ scopes, startIndex, endIndex }) =>
    scopes
      .slice(1, 2)
      .map((scope) => `${scope.split(".", 2).join(".")} ${line.slice(startIndex, endIndex)}`),
  );
}

test("each kind of token has its scope", async () => {
  assert.deepEqual(await highlight("(define-clip :loop #t (range 6f 40%) 速さ-2 .5 “ ; (end)"), [
    "keyword.control define-clip",
    "variable.parameter :loop",
    "constant.language #t",
    "entity.name range",
    "constant.numeric 6f",
    "constant.numeric 40%",
    "constant.numeric .5",
    "invalid.illegal “",
    "comment.line ; (end)",
  ]);
});

test("strings and comments end where the compiler ends them", async () => {
  for (const skipped of ['"a ; \\" b"', "#| a #| b |# c |#", '#;(a (b ")") c)']) {
    const pieces = await highlight(`${skipped} 1`);
    assert.equal(pieces.pop(), "constant.numeric 1");
    assert.equal(
      pieces.map((piece) => piece.replace(/^(string|comment)\S* /, "")).join(""),
      skipped,
    );
  }
});
