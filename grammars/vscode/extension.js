// Starts `gambol lsp` for graphs in either syntax.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
exports.activate = () => {
  const command = workspace.getConfiguration("gambol").get("path", "gambol");
  const documentSelector = [
    { language: "gambol", scheme: "file" },
    { language: "gambol", scheme: "untitled" },
    { pattern: "**/*.{ron,RON}", scheme: "file" },
  ];
  client = new LanguageClient("gambol", "Gambol", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

/** @returns {Promise<void> | undefined} */
exports.deactivate = () => client?.stop();
