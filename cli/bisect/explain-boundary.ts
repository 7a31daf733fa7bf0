import { boundarySentence, eventsOf, isFix } from "@/core/bisect/boundary";
import { offendingChanges, type PlanTest } from "@/core/bisect/judge-plan";
import { findProvider } from "@/core/catalog/find-provider";
import { isRead, tryReading } from "@/core/lint/read-example";
import { catalogForPaste } from "@/core/parts/catalog-for-paste";
import type { Observations } from "@/core/read/observations";
import { diagnose } from "@/core/report/diagnose";
import { draftBugReport } from "@/core/report/draft";
import { providerOf, type Finding } from "@/core/report/report";
import type { Listing } from "@/core/status/listing";
import { checkUpgrades } from "@/core/upgrade/check-upgrades";
import { NO_PROJECT } from "@/core/upgrade/project";
import type { ReleasedFix } from "@/core/upgrade/released-fixes";
import type { VisitorReport } from "@/server/inbox/schemas";
import type { OpenCatalog } from "../catalog/open-catalog";
import { versionReport } from "../portal/send-report";
import type { Tool } from "../releases/tool";
import type { ReleasePlanner } from "./release-planner";
import type { Bisection } from "./run-bisection";

export interface Explanation {
  /** Those whose changes or errors failed the test. */
  types: string[];
  /** The alarms that the bad plan raises. */
  findings: Finding[];
  /** Records of those types that start, or end, at the boundary. */
  records: Listing[];
  /** What the provider changed in those types there. */
  releasedFixes: ReleasedFix[];
  /** Markdown, redacted. */
  report: string;
  /** Bodies for `POST /api/v1/reports`. */
  submissions: VisitorReport[];
}

export interface Question extends PlanTest {
  provider: Omit<ReleasePlanner, "plan">;
  tool: Tool;
}

/** Only what failed the test, so that the rest of a large plan is neither blamed nor reported. */
function evidenceIn(output: string, question: Question): Observations | null {
  const plan = tryReading({ name: "plan", content: output });
  if (!isRead(plan)) return null;
  const diagnostics = plan.diagnostics.filter(({ severity }) => severity !== "warning");
  const { name, version } = question.tool;
  const tool = { name: name === "OpenTofu" ? "opentofu" : "terraform", version } as const;
  return { ...plan, tool, changes: offendingChanges(plan.changes, question), diagnostics };
}

/** Versions and outcomes only: a run's reason names the user's resources. */
function summaryOf(found: Bisection, { provider, tool, test }: Question): string {
  const runs = found.runs.map(({ version, outcome }) => `${version} ${outcome}`).join(", ");
  const events = eventsOf(found).map(({ event, version }) => `${event} ${version}`);
  return [
    boundarySentence(provider.source, found),
    `One configuration and state were planned with ${tool.name} ${tool.version}, by the test ${test}: ${runs}.`,
    `As version events: ${events.join(", ")}.`,
  ].join(" ");
}

export async function explainBoundary(
  found: Bisection,
  question: Question,
  catalog: OpenCatalog,
): Promise<Explanation> {
  const { source, portalUrl } = catalog;
  const { provider } = question;
  const evidence = evidenceIn(found.badOutput, question);
  const blamed = [...(evidence?.changes ?? []), ...(evidence?.diagnostics ?? [])].map(({ type }) => type);
  const named = provider.types.filter((type) => blamed.includes(type));
  const types = named.length > 0 ? named : provider.types;

  const [from, to] = isFix(found) ? [found.bad, found.good] : [found.good, found.bad];
  const isCovered = findProvider((await source.index()).providers, provider.source) !== null;
  const request = { provider: provider.source, from: [from], to: [to], types, portalUrl };
  const move = isCovered ? (await checkUpgrades(source, NO_PROJECT, request)).providers[0] : undefined;
  const records =
    move && (isFix(found) ? [...move.fixed, ...move.mayFix] : [...move.introduced, ...move.mayBring]);

  const versions = { [provider.source]: found.bad };
  const diagnosis =
    evidence &&
    diagnose(evidence, await catalogForPaste(source, evidence, [provider.source]), { versions, portalUrl });
  const findings = diagnosis?.findings.filter(({ confidence }) => confidence !== "low") ?? [];
  const summary = summaryOf(found, question);
  const draft = evidence && diagnosis ? (await draftBugReport(evidence, diagnosis, source)).text : "";
  const report = `${draft}\n### Bisection\n\n${summary}\n`.trimStart();

  const record = findings.find((one) => one.issue && providerOf(one) === provider.source)?.issue?.id;
  const submissions: VisitorReport[] = record
    ? eventsOf(found).map((event) => versionReport(record, { ...event, note: summary }))
    : [{ kind: "report", text: report, provider: provider.source, version: found.bad }];
  return {
    types,
    findings,
    records: records ?? [],
    releasedFixes: move?.releasedFixes ?? [],
    report,
    submissions,
  };
}
