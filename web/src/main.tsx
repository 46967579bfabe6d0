import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { prepareDevice } from "./device/offline";
import { App } from "./shell/App";

prepareDevice();
const root = document.getElementById("app");
if (root) render(<App />, root);
