#!/usr/bin/env node
// Copied to dist/kba.cjs by scripts/build-cli.ts.
const path = require("node:path");

process.env.KBA_PACKAGE_DIR = path.dirname(__dirname);

// Pipelines run `diagnose` on every plan. As one CommonJS file it starts without the module loader.
if (process.argv[2] === "diagnose") require("./cli/diagnose.cjs");
else void import("./cli/main.js");
