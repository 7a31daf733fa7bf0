import type { Parser } from "@lezer/common" with { "resolution-mode": "import" };

export function hclParser(): Parser;
