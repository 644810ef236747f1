import { App } from "./app";
import { clipBrowser } from "./clips";
import { controls } from "./controls";
import { Diagram } from "./diagram";
import { header } from "./header";
import { inspector } from "./inspector";
import { messages } from "./messages";
import { arrangePanels } from "./panels";
import { rigPanel } from "./rig";
import { Timeline } from "./timeline";
import { transport } from "./timeline/transport";
import { blendTree } from "./tree";
import { viewport } from "./view";

const app = new App();
arrangePanels(app);
app.start([
  // These two measure their elements, which is cheapest before any other has changed the page.
  new Timeline(app),
  viewport(app),
  header(app),
  messages(),
  controls(app),
  clipBrowser(app),
  rigPanel(app),
  new Diagram(app),
  blendTree(),
  transport(app),
  inspector(app),
]);
