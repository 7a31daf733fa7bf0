import { createHmac } from "node:crypto";
import { clip } from "@/core/inbox/clip";
import { NOTHING_EXTRACTED } from "@/core/inbox/item";
import { statusAt } from "@/core/status/status";
import { ANONYMOUS } from "../accounts/actor";
import { writeAudit } from "../audit/write-audit";
import { transaction, type Prisma } from "../database/client";
import { AppError } from "../http/app-error";
import type { Limit } from "../http/rate-limit";
import { secret } from "../secrets";
import { analyseSubmission } from "./analyse-submission";
import type { Receipt, VisitorReport } from "./schemas";
import { survivingRecord } from "./surviving-record";
import { titleOf } from "./title-of";

export const REPORT_LIMIT: Limit = { name: "report", points: 30, seconds: 3600 };

type NewItem = Prisma.InboxItemCreateManyInput;

async function storyItem(report: Extract<VisitorReport, { kind: "report" }>): Promise<NewItem> {
  const body = clip(report.text, Infinity);
  const title = titleOf(report.title ?? body);
  const submission = {
    title,
    text: body,
    url: null,
    aliases: [],
    provider: report.provider ?? null,
    version: report.version ?? null,
  };
  const details = { provider: report.provider || undefined };
  return { kind: "report", title, body, details, ...(await analyseSubmission(submission, "reports")) };
}

async function feedbackItem(report: Exclude<VisitorReport, { kind: "report" }>): Promise<NewItem> {
  const { record } = await survivingRecord(report.record);
  const { kind, version = null, note = "" } = report;
  const workaround =
    kind === "workaround-worked" ? record.workarounds[report.workaround]?.summary : undefined;
  if (kind === "workaround-worked" && (workaround === undefined || record.id !== report.record)) {
    throw new AppError(400, `workaround: "${report.record}" has no workaround ${report.workaround}`);
  }
  return {
    kind,
    provider: record.provider,
    recordId: record.id,
    title: record.title,
    body: clip(note, Infinity),
    version,
    regression: kind === "still-happens" && statusAt(record.versions, version) === "fixed",
    details: { workaround },
    extracted: NOTHING_EXTRACTED,
    candidates: [],
  };
}

/** One client saying one thing twice in a day counts once. The address cannot be read back from the key. */
function keyOf(report: VisitorReport, client: string): string {
  const today = new Date().toISOString().slice(0, 10);
  return `report:${createHmac("sha256", secret())
    .update(JSON.stringify([client, today, report]))
    .digest("hex")}`;
}

/** Open to everyone. Only maintainers see the item, and it changes nothing until one accepts it. */
export async function takeReport(report: VisitorReport, client: string): Promise<Receipt> {
  const item = report.kind === "report" ? await storyItem(report) : await feedbackItem(report);
  const key = keyOf(report, client);
  return transaction(async (tx) => {
    const { count } = await tx.inboxItem.createMany({ data: { ...item, key }, skipDuplicates: true });
    const receipt = await tx.inboxItem.findUniqueOrThrow({
      where: { key },
      select: { id: true, regression: true },
    });
    if (count > 0)
      await writeAudit(tx, {
        actor: ANONYMOUS,
        action: "item.file",
        subject: { type: "item", id: receipt.id },
      });
    return receipt;
  });
}
