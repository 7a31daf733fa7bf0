import { z } from "zod";

/**
 * The signature language. It has no regular expressions, and sizes and depth are bounded, so
 * matching takes time in proportion to the paste.
 */

type OneOrMore<T> = T | T[];
export type Logic<T> = T | { all: Logic<T>[] } | { any: Logic<T>[] } | { none: Logic<T>[] };

const MAX_LIST = 40;
const MAX_NODES = 400;
const MAX_DEPTH = 16;

function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<OneOrMore<T>> {
  return z.union([item, z.array(item).min(1).max(MAX_LIST)]);
}

function logic<T>(leaf: z.ZodType<T>, self: () => z.ZodType<Logic<T>>): z.ZodType<Logic<T>> {
  const list = z.array(z.lazy(self)).min(1).max(MAX_LIST);
  return z.union([
    leaf,
    z.strictObject({ all: list }),
    z.strictObject({ any: list }),
    z.strictObject({ none: list }),
  ]);
}

const phrase = z.string().trim().min(1).max(300);
const path = phrase.regex(/^[^.]+(\.[^.]*){0,24}$/, "a dotted path of at most 25 names");
const scalar = z.union([z.string().max(300), z.number(), z.boolean(), z.null()]);

export const typePatternSchema = z
  .string()
  .max(120)
  .regex(/^[a-z0-9_*-]+$/, "a resource type, in which * stands for any run of characters");

export const VALUE_KINDS = ["set", "unknown", "sensitive", "empty", "expression"] as const;

export type ValueTest =
  | string
  | number
  | boolean
  | null
  | { is: (typeof VALUE_KINDS)[number] }
  | { like: string }
  | { oneOf: ValueTest[] }
  | { not: ValueTest };

const valueTest: z.ZodType<ValueTest> = z
  .union([
    scalar,
    z.strictObject({ is: z.enum(VALUE_KINDS) }),
    z.strictObject({ like: phrase }),
    z.strictObject({
      oneOf: z
        .array(z.lazy(() => valueTest))
        .min(1)
        .max(MAX_LIST),
    }),
    z.strictObject({ not: z.lazy(() => valueTest) }),
  ])
  .meta({ id: "ValueTest" });

export const DIFFERENCES = [
  "case",
  "whitespace",
  "form",
  "json",
  "order",
  "prefix",
  "suffix",
  "smaller",
  "larger",
] as const;
export type Difference = (typeof DIFFERENCES)[number];

const ATTRIBUTE_ACTIONS = ["add", "remove", "change", "same"] as const;

export interface AttributeTest {
  path?: OneOrMore<string>;
  action?: OneOrMore<(typeof ATTRIBUTE_ACTIONS)[number]>;
  before?: ValueTest;
  after?: ValueTest;
  value?: ValueTest;
  forces?: boolean;
  differs?: OneOrMore<Difference>;
  movedTo?: string;
  readded?: { except: string[] };
  has?: Logic<AttributeTest>;
}

const attributeCondition: z.ZodType<Logic<AttributeTest>> = logic<AttributeTest>(
  z.strictObject({
    path: oneOrMore(path).optional(),
    action: oneOrMore(z.enum(ATTRIBUTE_ACTIONS)).optional(),
    before: valueTest.optional(),
    after: valueTest.optional(),
    value: valueTest.optional(),
    forces: z.boolean().optional(),
    differs: oneOrMore(z.enum(DIFFERENCES)).optional(),
    movedTo: path.optional(),
    readded: z.strictObject({ except: z.array(path).max(MAX_LIST) }).optional(),
    has: z.lazy(() => attributeCondition).optional(),
  }),
  () => attributeCondition,
).meta({ id: "AttributeCondition" });

const types = oneOrMore(typePatternSchema).optional();
const has = attributeCondition.optional();

const changeTest = z.strictObject({
  type: types,
  action: oneOrMore(z.enum(["create", "update", "delete", "replace", "read"])).optional(),
  imported: z.boolean().optional(),
  has,
  only: z.array(path).max(MAX_LIST).optional(),
});
const valuesTest = z.strictObject({ type: types, has });
const errorTest = z.strictObject({
  type: types,
  says: oneOrMore(phrase),
  without: oneOrMore(phrase).optional(),
});
const frameTest = z.union([z.strictObject({ function: phrase }), z.strictObject({ file: phrase })]);
const resourceTest = z.strictObject({
  type: types,
  did: oneOrMore(z.enum(["refresh", "read", "create", "update", "delete", "import"])).optional(),
});

const test = z.union([
  z.strictObject({ change: changeTest }),
  z.strictObject({ drift: changeTest }),
  z.strictObject({ config: valuesTest }),
  z.strictObject({ state: valuesTest }),
  z.strictObject({ output: attributeCondition }),
  z.strictObject({ error: errorTest }),
  z.strictObject({ frame: frameTest }),
  z.strictObject({ resource: resourceTest }),
  z.strictObject({ noChanges: z.literal(true) }),
  z.strictObject({ terraform: phrase }),
]);

export type ChangeTest = z.infer<typeof changeTest>;
export type ValuesTest = z.infer<typeof valuesTest>;
export type ErrorTest = z.infer<typeof errorTest>;
export type FrameTest = z.infer<typeof frameTest>;
export type ResourceTest = z.infer<typeof resourceTest>;
export type Test = z.infer<typeof test>;
export type Condition = Logic<Test>;

const condition: z.ZodType<Condition> = logic<Test>(test, () => condition).meta({ id: "Condition" });

/** Runs before the recursive schema does, so that a hostile depth cannot exhaust the stack. */
function isSmall(root: unknown): boolean {
  let level = [root];
  let nodes = 0;
  for (let depth = 0; level.length > 0; depth += 1) {
    nodes += level.length;
    if (depth > MAX_DEPTH || nodes > MAX_NODES) return false;
    level = level.flatMap((node): unknown[] =>
      typeof node === "object" && node !== null ? Object.values(node) : [],
    );
  }
  return true;
}

const exampleNames = z.array(z.string().min(1).max(80)).min(1).max(20);

export const signatureSchema = z.strictObject({
  /** Finishes the sentence "This matched because ...". */
  because: z.string().trim().min(1).max(400),
  confidence: z.enum(["high", "medium", "low"]),
  /** The evidence points to this record even where the paste names no resource type. */
  distinctive: z.boolean().default(false),
  when: z.preprocess((value, context) => {
    if (isSmall(value)) return value;
    context.addIssue({
      code: "custom",
      message: `a condition may have ${MAX_NODES} parts, nested ${MAX_DEPTH} deep`,
    });
    return z.NEVER;
  }, condition),
  /** Names of the record's examples that must match. */
  matches: exampleNames,
  /** Names of the record's examples that must not. */
  lookalikes: exampleNames,
});

export type Signature = z.infer<typeof signatureSchema>;
