// The bar on top: what is playing, and scenarios and recordings.

import type { App, Panel } from "./app";
import { prompt, textField } from "./dialogs";
import { button, byId, fill, h, setAttributes, setText } from "./dom";
import type { Frame } from "./protocol";

export function header(app: App): Panel {
  const file = h("strong", { id: "file" });
  const source = h("span", { id: "source", className: "chip" });
  const follow = button("Follow the game", () => app.send({ do: "follow" }));
  follow.hidden = true;

  const scenarios = h("select", { ariaLabel: "Play a scenario" });
  scenarios.onchange = () => {
    app.send({ do: "scenario", name: scenarios.value });
    scenarios.selectedIndex = 0;
    scenarios.blur();
  };

  const open = async (files?: FileList | null) => {
    const file = files?.[0];
    const refuse = () =>
      app.notify(`Cannot read ${file?.name}. Open a recording, not a folder.`, true);
    await file?.arrayBuffer().then((bytes) => app.send(bytes), refuse);
    picker.value = "";
  };
  const picker = h("input", { type: "file", hidden: true, onchange: () => open(picker.files) });
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  };

  const [undo, redo] = (["undo", "redo"] as const).map((kind) => {
    const element = button(kind === "undo" ? "Undo" : "Redo", () => app.editor.reverse(kind));
    return Object.assign(element, { id: kind, disabled: true });
  });
  byId("header").append(
    h(
      "a",
      { className: "brand", href: "licences.txt", target: "_blank", title: "Licences" },
      "Gambol",
    ),
    file,
    h("button", { id: "status", type: "button", className: "chip" }, "Connecting…"),
    source,
    follow,
    h("span", "gap"),
    undo,
    redo,
    scenarios,
    button("Open recording…", () => picker.click(), "Play a recording that a game saved"),
    button("Save as scenario…", () => saveScenario(app), "Write what was played as a test"),
    picker,
  );

  return {
    build(graph) {
      document.title = `${graph.file} – Gambol studio`;
      setText(file, graph.file);
      const options = graph.scenarios.map((name) => h("option", { value: name }, name));
      fill(scenarios, [h("option", { hidden: true }, "Play a scenario…"), ...options]);
      scenarios.hidden = options.length === 0;
      undo.hidden = redo.hidden = !graph.hasSource;
    },
    undoable(next) {
      Object.assign(undo, {
        disabled: !next.undo,
        title: next.undo ? `Undo: ${next.undo} (Ctrl+Z)` : "",
      });
      Object.assign(redo, {
        disabled: !next.redo,
        title: next.redo ? `Redo: ${next.redo} (Ctrl+Shift+Z)` : "",
      });
    },
    draw(frame) {
      setText(source, sourceWords(frame));
      setAttributes(source, { "data-kind": frame.preview ? "clip" : frame.source.kind });
      follow.hidden = !frame.hasGame || frame.source.kind === "game";
    },
  };
}

function sourceWords({ source, preview }: Frame): string {
  if (preview) return `Clip: ${preview.clip}`;
  if (source.kind === "scenario") return `Scenario: ${source.name}`;
  if (source.kind === "rehearsal") return `Looping: ${source.name}`;
  const words = {
    user: "You are in control",
    recording: "Recording",
    game: "Following the game",
  };
  return words[source.kind];
}

/** The take stands still meanwhile, so that what is saved is what was on the screen. */
function saveScenario(app: App): void {
  app.send({ do: "preview", clip: null });
  app.send({ do: "pause" });
  const name = textField("", {
    required: true,
    ariaLabel: "Scenario name",
    placeholder: "Its name",
  });
  const submit = async () => {
    const answer = await app.ask({ do: "save", name: name.value });
    if (!answer.isError) app.notify(answer.text);
    return answer;
  };
  const about = "Writes all input up to the cursor, with checks, to a new file beside the graph.";
  prompt({ title: "Save as scenario", about, fields: [name], action: "Save", submit });
}
