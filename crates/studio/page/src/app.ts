// Holds what the studio has said, and has the panels draw it.

import { Log } from "./log";
import type { Command, Entry, Frame, Graph, Input, Message, Notice, Problems } from "./protocol";

/** A part of the page. `build` comes before the first `draw` of each graph. */
export interface Panel {
  figure?(bytes: ArrayBuffer): void;
  build?(graph: Graph): void;
  draw?(frame: Frame, graph: Graph): void;
  problems?(problems: Problems): void;
  notice?(notice: Notice): void;
  connection?(isUp: boolean): void;
}

/** What the inspector explains. It goes by names, so that it outlasts a reload. */
export type Selection =
  | { kind: "entry"; entry: Entry }
  | { kind: "state"; layer: string; name: string }
  | { kind: "request"; name: string };

const RECONNECT_MS = 1000;

export class App {
  readonly log = new Log();
  selection?: Selection;
  /** The one on the screen. */
  frame?: Frame;

  private panels: Panel[] = [];
  private socket?: WebSocket;
  private graph?: Graph;
  /** What has come and is not drawn yet. */
  private due: { figure?: ArrayBuffer; graph?: Graph; frame?: Frame } = {};
  private isScheduled = false;
  private builds = 0;

  start(panels: Panel[]): void {
    this.panels = panels;
    this.connect();
  }

  send(message: Command | ArrayBuffer): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  }

  input(input: Input): void {
    this.send({ do: "input", input });
  }

  select(selection?: Selection): void {
    this.selection = selection;
    this.redraw();
  }

  notify(text: string, isError = false): void {
    for (const panel of this.panels) panel.notice?.({ text, isError });
  }

  /** Draws again soon, after a change that is the page's own. */
  redraw(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame(() => this.draw());
  }

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      for (const panel of this.panels) panel.connection?.(true);
    };
    socket.onclose = () => {
      for (const panel of this.panels) panel.connection?.(false);
      setTimeout(() => this.connect(), RECONNECT_MS);
    };
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.due = { figure: data };
      else this.hear(JSON.parse(data));
    };
    this.socket = socket;
  }

  private hear(message: Message): void {
    switch (message.type) {
      case "graph":
        // A frame makes sense only with the graph that it came after.
        this.due = { figure: this.due.figure, graph: message.graph };
        this.send({ do: "next" });
        break;
      case "frame":
        this.log.update(message);
        this.due.frame = message;
        this.redraw();
        break;
      case "problems":
        for (const panel of this.panels) panel.problems?.(message);
        break;
      case "notice":
        this.notify(message.text, message.isError);
    }
  }

  private draw(): void {
    this.isScheduled = false;
    const { figure, graph, frame } = this.due;
    if (frame) {
      // The studio works on the next frame while this one is drawn.
      this.send({ do: "next" });
      [this.due, this.frame, this.graph] = [{}, frame, graph ?? this.graph];
      if (figure) for (const panel of this.panels) panel.figure?.(figure);
      if (graph) for (const panel of this.panels) panel.build?.(graph);
      if (graph) document.body.dataset.builds = `${++this.builds}`;
    }
    if (!this.frame || !this.graph) return;
    for (const panel of this.panels) panel.draw?.(this.frame, this.graph);
  }
}
