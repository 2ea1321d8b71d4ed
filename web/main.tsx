import { render } from "preact";
import { App } from "./shell/app.tsx";
import { startWorker } from "./shell/push.ts";

render(<App />, document.getElementById("app")!);
startWorker();
