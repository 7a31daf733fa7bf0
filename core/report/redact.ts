/** Replaces what a user wrote with placeholders. Equal things get equal placeholders. */
export class Redactor {
  private readonly seen = new Map<string, Map<string, number>>();

  private number(kind: string, original: string): number {
    const known = this.seen.get(kind) ?? new Map<string, number>();
    this.seen.set(kind, known);
    if (!known.has(original)) known.set(original, known.size + 1);
    return known.get(original) as number;
  }

  /** Empty strings, zero and booleans stay: they identify no one, and bugs often turn on them. */
  value(value: string | number | boolean): string | number | boolean {
    if (typeof value === "boolean" || value === 0 || ["", "0", "true", "false"].includes(String(value)))
      return value;
    const number = this.number("value", String(value));
    return typeof value === "number" ? 1000 + number : `value-${number}`;
  }

  /**
   * The name of an argument or block stays. A plan prints a map as it prints an object, so every
   * key under a named `parent` may be the user's own word, and goes.
   */
  key(name: string, parent: string | null): string {
    const schemaName = parent === null && /^[a-z][a-z0-9_]*$/.test(name);
    return schemaName ? name : `key_${this.number("key", name)}`;
  }

  /** A resource's name, in place of its whole address with modules and keys. */
  name(address: string | null): string {
    return `example_${this.number("name", address ?? "")}`;
  }

  /**
   * Keeps the plain words of a message. Whatever is quoted, has digits or joining punctuation, or
   * was replaced elsewhere, goes. A name that is one plain word cannot be told from the message.
   */
  message(text: string): string {
    return text.replace(/"(?:[^"\\]|\\.){0,2000}"|'[^' ]{1,200}'|[^\s"(){},;]+/g, (token) => {
      if (/^["']/.test(token) && token.length > 1) return `"${this.value(token.slice(1, -1))}"`;
      const [, word = "", end = ""] = /^(.*?)([.:!?]?)$/.exec(token) ?? [];
      const isPlain =
        /^([A-Z]?[a-z]{0,19}('[a-z]{1,2})?|([A-Z][a-z]{2,14}){2,6}|[A-Z]{2,4}|[1-5]\d\d|\d|[^\p{L}\p{N}]+)$/u.test(
          word,
        );
      const isTerraforms = /^(cty\.[A-Za-z]+|(\.[a-z_]+(\[\d+\])?)+)$/.test(word);
      return (isPlain || isTerraforms) && !this.seen.get("value")?.has(word)
        ? token
        : `${this.value(word)}${end}`;
    });
  }
}
