import { z } from "zod";
import { versionEventSchema } from "../catalog/record";
import { RESOLUTIONS } from "../catalog/vocabulary";
import { ITEM_KINDS, ITEM_STATES } from "./vocabulary";

/** An inbox item as the API gives it. `extracted`, `details` and candidates are stored so too. */

const text = z.string();
const time = z.iso.datetime();

const likelyFixSchema = z.object({
  provider: text,
  type: text,
  release: text,
  url: text.nullable(),
  title: text,
  reason: text,
  confidence: z.enum(["high", "medium", "low"]),
});

const extractedSchema = z.object({
  tool: text.nullable(),
  version: text.nullable().meta({ description: "The provider's version, where the text states it." }),
  mentionedVersions: z.array(text).meta({ description: "Releases that the text names in any way." }),
  resourceTypes: z.array(text),
  attributes: z.array(text),
  configuration: text,
  plan: text.meta({ description: "Planned changes, errors and stack frames." }),
  fixes: z.array(likelyFixSchema).optional().meta({ description: "Released fixes that may end it." }),
});

const proposalSchema = z.object({
  remove: z.array(versionEventSchema),
  add: z.array(versionEventSchema),
  resolution: z.enum(RESOLUTIONS).optional(),
});

const commentSchema = z.object({ author: text.nullable(), body: text, createdAt: time });

const detailsSchema = z.object({
  comments: z.array(commentSchema).optional(),
  omittedComments: z.int().optional(),
  workaround: text.optional().meta({ description: "The summary of the workaround that worked." }),
  provider: text
    .optional()
    .meta({ description: "The one that a report named, known to the catalog or not." }),
  proposal: proposalSchema.optional(),
  conflict: z.object({ part: text, local: z.unknown(), bundled: z.unknown() }).optional(),
});

const candidateSchema = z
  .object({
    id: text,
    title: text,
    by: z.enum(["thread", "signature", "text"]),
    confidence: z.enum(["high", "medium", "low"]),
    reason: text,
    resolution: text,
    fixedIn: text.nullable(),
  })
  .meta({ id: "LikelyDuplicate" });

const personSchema = z.object({ id: text, name: text });

export const listedItemSchema = z
  .object({
    id: text,
    kind: z.enum(ITEM_KINDS),
    state: z.enum(ITEM_STATES),
    title: text,
    provider: text.nullable(),
    recordId: text.nullable(),
    version: text.nullable(),
    url: text.nullable(),
    author: text.nullable(),
    upstreamState: text.nullable(),
    regression: z.boolean().meta({ description: "It reports a bug on or after the release that fixed it." }),
    candidates: z.array(candidateSchema),
    assignee: personSchema.nullable(),
    decidedBy: text.nullable(),
    decidedAt: time.nullable(),
    note: text.nullable(),
    createdAt: time,
  })
  .meta({ id: "ListedInboxItem" });

export const itemSchema = listedItemSchema
  .extend({
    body: text,
    details: detailsSchema,
    extracted: extractedSchema,
    record: z.object({ id: text, title: text, resolution: text, fixedIn: text.nullable() }).nullable(),
    effects: z.array(text).meta({ description: "What accepting would do to the record." }),
    obstacle: text.nullable().meta({ description: "Why it cannot be accepted as it stands." }),
    reply: text.nullable().meta({ description: "Markdown to post upstream." }),
    assignable: z.array(personSchema),
  })
  .meta({ id: "InboxItem" });

export const inboxSchema = z.object({
  items: z.array(listedItemSchema),
  total: z.int(),
  next: text.nullable(),
  counts: z.record(z.enum(ITEM_STATES), z.int()).meta({ description: "By state, under the other filters." }),
});

export const outcomeSchema = z.object({
  id: text.meta({ description: "Send it as `of` to undo this decision." }),
  items: z.array(listedItemSchema.extend({ reply: text.nullable() })),
});

export type Extracted = z.infer<typeof extractedSchema>;
export type LikelyFix = z.infer<typeof likelyFixSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type Comment = z.infer<typeof commentSchema>;
export type Details = z.infer<typeof detailsSchema>;
export type Candidate = z.infer<typeof candidateSchema>;
export type ListedItem = z.infer<typeof listedItemSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;

export const NOTHING_EXTRACTED: Extracted = {
  tool: null,
  version: null,
  mentionedVersions: [],
  resourceTypes: [],
  attributes: [],
  configuration: "",
  plan: "",
};
