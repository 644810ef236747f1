// The build's status and diagnostics, and passing notices.

import type { Panel } from "./app";
import { button, byId, fill, h, setAttributes, setText } from "./dom";
import { count } from "./words";

const NOTICE_MS = 12_000;

export function messages(): Panel {
  const [status, list, notices] = ["status", "problems", "notices"].map(byId);
  const say = (kind: string, words: string) => {
    setText(status, words);
    setAttributes(status, { "data-kind": kind });
  };
  status.onclick = () => {
    list.hidden = !list.hidden || list.childElementCount === 0;
  };
  let isFirst = true;

  return {
    connection(isUp) {
      document.body.classList.toggle("offline", !isUp);
      if (!isUp) say("error", "The studio has stopped. Waiting for it…");
      isFirst = true;
    },
    problems({ failed, list: found }) {
      const shown = found.filter((it) => !failed || it.severity === "error");
      const warnings = found.filter((it) => it.severity === "warning").length;
      const built = isFirst ? "Up to date" : `Reloaded at ${new Date().toLocaleTimeString()}`;
      if (failed) say("error", count(shown.length, "error"));
      else if (warnings > 0) say("warning", `${built}, ${count(warnings, "warning")}`);
      else say("good", built);
      if (!isFirst) status.animate({ filter: ["brightness(2.2)", "none"] }, 600);
      isFirst = false;

      fill(list, [
        failed && h("h2", {}, "This edit does not compile. The last good build plays on."),
        ...shown.map((it) => h("pre", it.severity, it.text)),
      ]);
      list.hidden = !failed;
      list.classList.toggle("failed", failed);
    },
    notice({ text, isError }) {
      if ([...notices.children].some((it) => it.firstChild?.textContent === text)) return;
      const close = button("×", () => notice.remove(), "Dismiss");
      const notice = h("div", isError ? "notice error" : "notice", h("span", {}, text), close);
      notices.append(notice);
      setTimeout(() => notice.remove(), NOTICE_MS);
    },
  };
}
