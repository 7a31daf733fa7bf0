import { changedLeaves, isScalar } from "../match/attribute-tree";
import { groupBy } from "../read/group-by";
import type { Attribute, Frame } from "../read/observations";
import { lastName } from "../schema/names";
import { keptOfAddress } from "./addresses";
import { frameLines, publicPaths } from "./frames";
import { keepPhrase } from "./kept";
import { keptOfMessage } from "./messages";
import { Placeholders } from "./placeholders";
import { Values } from "./values";
import type { Vocabulary } from "./vocabulary";

/** Each old member of a collection is held against each new one, so only this many are. */
const MAX_RELATED = 20;

/** Replaces all of one paste that is not known to be safe. */
export class Redactor {
  readonly values: Values;

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly placeholders: Placeholders,
  ) {
    this.values = new Values(vocabulary, placeholders);
  }

  /** A name that is the user's whatever it says, such as a module's. */
  name(name: string): string {
    return this.placeholders.wordByWord(name);
  }

  type(type: string): string {
    return this.vocabulary.types.has(type) ? type : this.name(type);
  }

  address(address: string): string {
    return this.placeholders.wordByWord(address, keptOfAddress(address, this.vocabulary));
  }

  /** The text before `at` and the text from there on. A phrase may span both. `trace`: the frames inside it. */
  message(text: string, at = text.length, trace: readonly Frame[] = []): [string, string] {
    const kept = keptOfMessage(text, this.vocabulary, this.values.seen);
    for (const path of publicPaths(trace, this.vocabulary)) keepPhrase(kept, text, path);
    return [
      this.placeholders.wordByWord(text.slice(0, at), kept),
      this.placeholders.wordByWord(text.slice(at), kept.subarray(at)),
    ];
  }

  frame(frame: Frame): string[] {
    return frameLines(frame, this.vocabulary, this.placeholders);
  }

  /** To be called before a diff is written. A set shows a new spelling as one member removed and another added. */
  relate(attributes: readonly Attribute[]): void {
    for (const [path, leaves] of groupBy(changedLeaves(attributes), (leaf) => leaf.path)) {
      const nodes = leaves.map(({ node }) => node);
      for (const { before, after } of nodes)
        if (isScalar(before) && isScalar(after))
          this.values.relate([`${before}`, `${after}`], lastName(path));
      const [removed = [], added = []] = [
        nodes.flatMap(({ action, before }) => (action === "remove" && isScalar(before) ? `${before}` : [])),
        nodes.flatMap(({ action, after }) => (action === "add" && isScalar(after) ? `${after}` : [])),
      ].map((members) => members.slice(0, MAX_RELATED));
      for (const before of removed)
        for (const after of added) this.values.relate([before, after], lastName(path), true);
    }
  }
}

/** Runs `write` twice: numbers keep their order, so all of them must be known before the first is replaced. */
export function redacting<T>(vocabulary: Vocabulary, write: (redactor: Redactor) => T): T {
  const trial = new Placeholders();
  write(new Redactor(vocabulary, trial));
  return write(new Redactor(vocabulary, new Placeholders(trial.numbers)));
}
