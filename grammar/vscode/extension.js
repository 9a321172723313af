// Starts `puzzlec lsp` for .puzzle files. Highlighting needs none of this.

const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

exports.activate = async () => {
  const command = workspace.getConfiguration("puzzle").get("program");
  const documentSelector = [{ language: "puzzle" }];
  client = new LanguageClient("puzzle", "Puzzle", { command, args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
  } catch {
    client = undefined;
    window.showWarningMessage("puzzlec could not be started. Install it, or say where it is in the setting puzzle.program.");
  }
};

exports.deactivate = () => client?.stop();
