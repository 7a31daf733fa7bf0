import { buildEverything } from "./build-steps.mjs";
import { install } from "./install.mjs";

install();
await buildEverything();
