// The bar on top: what is playing, and scenarios and recordings.

import type { App, Panel } from "./app";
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
    if (files?.[0]) app.send(await files[0].arrayBuffer());
    picker.value = "";
  };
  const picker = h("input", { type: "file", hidden: true, onchange: () => open(picker.files) });
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  };

  const dialog = saveDialog(app);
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
    scenarios,
    button("Open recording…", () => picker.click(), "Play a recording that a game saved"),
    button("Save as scenario…", () => dialog.showModal(), "Write what was played as a test"),
    picker,
    dialog,
  );

  return {
    build(graph) {
      document.title = `${graph.file} – Gambol studio`;
      setText(file, graph.file);
      const options = graph.scenarios.map((name) => h("option", { value: name }, name));
      fill(scenarios, [h("option", { hidden: true }, "Play a scenario…"), ...options]);
      scenarios.hidden = options.length === 0;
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
  const words = {
    user: "You are in control",
    recording: "Recording",
    game: "Following the game",
  };
  return words[source.kind];
}

function saveDialog(app: App): HTMLDialogElement {
  const name = h("input", { required: true, ariaLabel: "Scenario name", placeholder: "Its name" });
  const form = h(
    "form",
    { method: "dialog", onsubmit: () => app.send({ do: "save", name: name.value }) },
    h("h2", {}, "Save as scenario"),
    h(
      "p",
      "dim",
      "Writes all input up to the cursor, with checks, to a new file beside the graph.",
    ),
    name,
    h(
      "div",
      "row",
      h("span", "gap"),
      button("Cancel", () => dialog.close()),
      h("button", "primary", "Save"),
    ),
  );
  const dialog = h("dialog", {}, form);
  return dialog;
}
