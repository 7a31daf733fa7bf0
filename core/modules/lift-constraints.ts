import { findNodeAtLocation, parseTree, type Node as JsonNode } from "jsonc-parser";
import type { Node } from "web-tree-sitter";
import { withSyntaxTree } from "../read/hcl/parser";
import { blocksOf, itemsOf, unquoted } from "../read/hcl/syntax";
import { replaceSpans, type Span } from "../text/replace-spans";
import { argumentOf } from "./read-file";

const ANY_VERSION = '">= 0.0.0"';

function spanOf(node: Node | null | undefined): Span[] {
  return node ? [[node.startIndex, node.endIndex]] : [];
}

function requirementIn(entry: Node): Span[] {
  const pairs = entry.descendantsOfType("object_elem");
  // Before Terraform 0.13 the constraint stood alone.
  if (pairs.length === 0) return entry.text.startsWith('"') ? spanOf(entry) : [];
  const version = pairs.find((pair) => unquoted(pair.childForFieldName("key") ?? pair) === "version");
  return spanOf(version?.childForFieldName("val"));
}

function constraintsInHcl(root: Node, names: readonly string[]): Span[] {
  return blocksOf(root).flatMap(({ type, labels: [label = ""], node }) => {
    if (type === "provider") return names.includes(label) ? spanOf(argumentOf(node, "version")) : [];
    if (type !== "terraform") return [];
    return blocksOf(node)
      .flatMap((inner) => (inner.type === "required_providers" ? itemsOf(inner.node) : []))
      .flatMap((entry) =>
        entry.kind === "argument" && names.includes(entry.name) ? requirementIn(entry.expression) : [],
      );
  });
}

/** In JSON, a block may be an object or a list of them. */
function jsonAt(node: JsonNode | undefined, keys: string[]): JsonNode[] {
  if (node?.type === "array") return (node.children ?? []).flatMap((child) => jsonAt(child, keys));
  if (!node || keys.length === 0) return node ? [node] : [];
  return jsonAt(findNodeAtLocation(node, keys.slice(0, 1)), keys.slice(1));
}

function constraintsInJson(text: string, names: readonly string[]): Span[] {
  const root = parseTree(text);
  return names
    .flatMap((name) => [
      ["terraform", "required_providers", name],
      ["terraform", "required_providers", name, "version"],
      ["provider", name, "version"],
    ])
    .flatMap((keys) => jsonAt(root, keys))
    .flatMap(({ type, offset, length }): Span[] => (type === "string" ? [[offset, offset + length]] : []));
}

/** A configuration file that allows any version of the providers with these local names. The parser must be loaded. */
export function liftConstraints(file: string, text: string, names: readonly string[]): string {
  const spans = file.endsWith(".json")
    ? constraintsInJson(text, names)
    : withSyntaxTree(text, (root) => constraintsInHcl(root, names));
  return replaceSpans(text, spans, ANY_VERSION);
}
