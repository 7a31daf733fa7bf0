import type { SyntaxNode } from "@lezer/common";
import { attribute, unlessMasked } from "../attribute";
import { unescapeString } from "../escapes";
import { type Attribute, COLLECTION, EMPTY, EXPRESSION, type Value } from "../observations";
import { lineFinder, parseHcl } from "./parse";

/** Nodes that only wrap one other. */
const WRAPPERS = new Set(["Expression", "LiteralValue", "CollectionValue", "TemplateExpr", "ObjectKey"]);
const TRANSPARENT_CALLS = new Set(["toset", "tolist", "tomap"]);

function unwrap(wrapper: SyntaxNode): SyntaxNode {
  let node = wrapper;
  while (WRAPPERS.has(node.name) && node.firstChild && !node.firstChild.nextSibling) node = node.firstChild;
  return node;
}

function heredocText(source: string): string {
  const lines = source.split("\n").slice(1, -1);
  if (!source.startsWith("<<-")) return `${lines.join("\n")}\n`;
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return `${lines.map((line) => line.slice(margin)).join("\n")}\n`;
}

class ArgumentReader {
  constructor(
    private readonly text: string,
    private readonly lineAt: (offset: number) => number,
  ) {}

  body(body: SyntaxNode | null | undefined): Attribute[] {
    const members: Attribute[] = [];
    const blocks = new Map<string, Attribute[]>();
    for (let node = body?.firstChild; node; node = node.nextSibling) {
      const name = node.firstChild ? this.source(node.firstChild) : "";
      if (node.name === "Attribute") members.push(this.value(name, node.getChild("Expression"), node));
      if (node.name !== "Block") continue;
      const label = node.getChild("BlockLabel");
      const isDynamic = name === "dynamic" && label !== null;
      const type = isDynamic ? this.source(label).replaceAll('"', "") : name;
      const inner = isDynamic ? this.content(node) : node.getChild("Body");
      const elements = blocks.get(type) ?? [];
      if (!blocks.has(type)) members.push(this.collection(type, "list", elements, node, COLLECTION));
      blocks.set(type, elements);
      elements.push(this.collection(null, "object", this.body(inner), node, COLLECTION));
    }
    return members;
  }

  private content(dynamic: SyntaxNode): SyntaxNode | null | undefined {
    const blocks = dynamic.getChild("Body")?.getChildren("Block");
    return blocks?.find((block) => this.source(block).startsWith("content"))?.getChild("Body");
  }

  private value(name: string | null, expression: SyntaxNode | null, at: SyntaxNode): Attribute {
    const node = expression && unwrap(expression);
    if (node?.name === "Tuple") {
      const elements = node.getChildren("Expression").map((element) => this.value(null, element, element));
      return this.collection(name, "list", elements, at);
    }
    if (node?.name === "Object") {
      const members = node.getChildren("ObjectElem").map((pair) => {
        const key = this.source(pair.firstChild ?? pair).replace(/^"|"$/g, "");
        return this.value(key, pair.getChild("Expression"), pair);
      });
      return this.collection(name, "object", members, at);
    }
    if (node?.name === "FunctionCall") {
      const call = this.text.slice(node.from, node.getChild("(")?.from).trim();
      const argument = node.getChild("FunctionArguments")?.getChild("Expression") ?? null;
      const inner =
        call === "jsonencode" || TRANSPARENT_CALLS.has(call) ? this.value(name, argument, at) : null;
      if (inner && call !== "jsonencode") return inner;
      if (inner?.before === COLLECTION) return this.collection(name, "json", inner.children, at);
    }
    const value = node ? this.literal(node) : EXPRESSION;
    return attribute(name, "value", "same", value, value, this.lineAt(at.from));
  }

  private literal(node: SyntaxNode): Value {
    const source = this.source(node);
    if (node.name === "NullLit") return null;
    if (node.name === "BoolLit") return source === "true";
    if (node.name === "NumericLit" || node.name === "Operation") {
      return Number.isFinite(Number(source)) ? Number(source) : EXPRESSION;
    }
    if (node.getChild("TemplateInterpolation") || /(?<![$%])[$%]\{/.test(source)) return EXPRESSION;
    if (node.name === "HeredocTemplate") return heredocText(source);
    if (node.name !== "StringLit" && node.name !== "QuotedTemplate") return EXPRESSION;
    return unlessMasked(unescapeString(source.slice(1, -1)).replace(/([$%])\1\{/g, "$1{"));
  }

  private collection(
    name: string | null,
    shape: Attribute["shape"],
    children: readonly Attribute[],
    at: SyntaxNode,
    value: Value = children.length > 0 ? COLLECTION : EMPTY,
  ): Attribute {
    return attribute(
      name,
      value === EMPTY ? "value" : shape,
      "same",
      value,
      value,
      this.lineAt(at.from),
      children,
    );
  }

  private source(node: SyntaxNode): string {
    return this.text.slice(node.from, node.to);
  }
}

/** The arguments of the first block in a text. `numberOf` maps the text's lines, from 0, to the paste's. */
export function blockArguments(text: string, numberOf: (index: number) => number): Attribute[] {
  const lineAt = lineFinder(text);
  const block = parseHcl(text).topNode.getChild("Body")?.getChild("Block");
  return new ArgumentReader(text, (offset) => numberOf(lineAt(offset) - 1)).body(block?.getChild("Body"));
}
