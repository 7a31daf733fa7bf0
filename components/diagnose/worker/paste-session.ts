import { settleEdits, type EditReplies, type SettledReport } from "@/core/answer/own-edits";
import { outlineOf } from "@/core/answer/outline";
import { reportMarkdown } from "@/core/answer/report-markdown";
import type { Catalog } from "@/core/catalog/catalog";
import type { Listing } from "@/core/listing/listing";
import { listingsOf } from "@/core/listing/paste-listings";
import { catalogForPaste } from "@/core/parts/catalog-for-paste";
import type { Input, Location, Observations } from "@/core/read/observations";
import { diagnose } from "@/core/report/diagnose";
import type { BugReportDraft } from "@/core/report/draft";
import type { Report } from "@/core/report/report";
import { toFragment } from "@/core/share/fragment";
import { shareAnswer } from "@/core/share/share-answer";
import { portalCatalog } from "../../api/portal-catalog";
import { outdatedBy } from "./outdated";
import { readFiles, type Refusal } from "./read-files";

/** Lines of one input, from 1, both included. */
export interface Span {
  input: string;
  from: number;
  to: number;
}

export interface Answer {
  report: SettledReport;
  markdown: string;
  /** The address of its shared page. */
  link: string;
  /** The versions that the paste itself shows. */
  seen: Report["providers"];
  refused: Refusal[];
  /** The part of the catalog that the report was made from. */
  catalog: Catalog;
}

/** One paste, held in the worker. The page asks for the report and for the lines that it draws. */
export class PasteSession {
  private inputs: Input[] = [];
  private refused: Refusal[] = [];
  private observations?: Observations;
  private listings?: Map<string, Listing>;

  outdated(earlier: File[], added: File[]): Promise<boolean[]> {
    return outdatedBy(earlier, added);
  }

  async read(files: File[], onProgress: (fraction: number) => void): Promise<void> {
    ({
      inputs: this.inputs,
      refused: this.refused,
      observations: this.observations,
    } = await readFiles(files, onProgress));
  }

  async answer(versions: Record<string, string>, replies: EditReplies): Promise<Answer> {
    const { observations, refused } = this;
    if (!observations) throw new Error("The paste has not been read yet.");
    const catalog = await catalogForPaste(portalCatalog, observations, Object.keys(versions));
    const found = diagnose(observations, catalog, { versions, portalUrl: location.origin });
    const report = settleEdits(found, observations, replies);
    const footer = `Catalog of ${location.origin}, dated ${catalog.updated.slice(0, 10)}.`;
    const notices = refused.map(({ name }) => `${name} could not be read, and is no part of this answer.`);
    return {
      report,
      markdown: `${reportMarkdown(outlineOf(report, { footer, notices }))}\n`,
      link: `${location.origin}/shared#${toFragment(shareAnswer(report, catalog))}`,
      seen: observations.providers,
      refused,
      catalog,
    };
  }

  /** What drafting needs is downloaded only now, since most visitors never ask for it. */
  async draft(report: Report): Promise<BugReportDraft> {
    if (!this.observations) throw new Error("The paste has not been read yet.");
    const { draftBugReport } = await import("@/core/report/draft");
    return draftBugReport(this.observations, report, portalCatalog);
  }

  lineCount(input: string): number {
    return this.listing(input)?.length ?? 0;
  }

  lines(input: string, from: number, to: number): string[] {
    return this.listing(input)?.lines(from, to) ?? [];
  }

  spans(locations: Location[], attribute: string | null): Span[] {
    return locations.flatMap((location) =>
      (this.listing(location.input)?.spans(location, attribute) ?? []).map(([from, to]) => ({
        input: location.input,
        from,
        to,
      })),
    );
  }

  private listing(name: string): Listing | undefined {
    this.listings ??= listingsOf(this.inputs);
    return this.listings.get(name);
  }
}
