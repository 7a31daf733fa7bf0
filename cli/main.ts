import { runKba } from "./run";

void runKba(process.argv.slice(2));
