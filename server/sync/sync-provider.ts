import type { Provider, Release, ReleaseNote } from "@/core/catalog/catalog";
import { fixEvents } from "./fix-events";
import { readHistory } from "./git/history";
import { locateFix, type Source } from "./git/locate-fix";
import { openRepository } from "./git/open-repository";
import { readTags } from "./git/read-tags";
import { GitError } from "./git/run-git";
import { hasFixToLocate, judgeFix, type SyncedRecord, type Verdict } from "./judge-fix";
import { readNotes } from "./notes/read-notes";

/** Where one provider's catalog is kept. Each write stands alone, so a run may stop between any two. */
export interface SyncStore {
  provider: Provider;
  records(): Promise<SyncedRecord[]>;
  /** Adds the releases, or dates those that are there. */
  saveReleases(releases: Release[]): Promise<void>;
  /** Judges the record as it stands at that moment, and applies or files the amendment. */
  settle(id: string, judge: (record: SyncedRecord) => Verdict): Promise<Verdict>;
  /** Replaces the notes of these versions and keeps the others. */
  saveNotes(notes: Map<string, ReleaseNote[]>): Promise<void>;
}

export interface SyncProgress {
  step: "fetching" | "releases" | "fixes" | "notes";
  detail: string;
  done: number;
  total: number;
}

export interface SyncResult {
  addedReleases: string[];
  skippedTags: string[];
  records: { id: string; outcome: Verdict["outcome"]; detail: string }[];
  /** How many notes the repository's changelogs gave. */
  notes: number;
}

export interface SyncOptions {
  /** A git URL or the folder of a clone. Only an operator may choose it. */
  repository: string;
  signal?: AbortSignal;
  onProgress?(progress: SyncProgress): void;
}

async function settleRecord(
  store: SyncStore,
  source: Source,
  { id, upstream }: SyncedRecord,
): Promise<Verdict> {
  const location = await locateFix(source, upstream).catch((error: unknown) => {
    if (error instanceof GitError) return { found: false as const, reason: error.message };
    throw error;
  });
  if (!location.found) return { outcome: "unknown", detail: location.reason };
  const events = fixEvents(location.releases, store.provider.repository);
  const tagged = source.releases.map(({ version }) => version);
  return store.settle(id, (record) => {
    const same =
      record.upstream.commit === upstream.commit && record.upstream.pullRequest === upstream.pullRequest;
    if (same && hasFixToLocate(record)) return judgeFix(record, events, tagged);
    return { outcome: "unknown", detail: "The record was edited during the sync." };
  });
}

/** Another provider's tags would become this one's releases, and releases are never deleted. */
function refuseStranger({ source, releases: known }: Provider, tagged: Release[]): void {
  if (tagged.length === 0) throw new GitError("The repository has no release tags, such as v1.2.3.");
  const dates = new Map(known.flatMap(({ version, date }) => (date ? [[version, Date.parse(date)]] : [])));
  const month = 31 * 86_400_000;
  const shared = tagged.filter(
    ({ version, date }) => Math.abs(Date.parse(date ?? "") - (dates.get(version) ?? NaN)) < month,
  );
  if (dates.size >= 10 && shared.length < Math.min(dates.size, tagged.length) / 4) {
    throw new GitError(`The repository's tags are not the releases of ${source}. Is it another provider's?`);
  }
}

export async function syncProvider(store: SyncStore, options: SyncOptions): Promise<SyncResult> {
  const { signal } = options;
  const report = (step: SyncProgress["step"], detail = "", done = 0, total = 0): void =>
    options.onProgress?.({ step, detail, done, total });

  report("fetching");
  const repository = await openRepository(options.repository, {
    signal,
    onProgress: (line) => report("fetching", line),
  });
  try {
    report("releases");
    const { releases, skipped } = await readTags(repository.git);
    refuseStranger(store.provider, releases);
    const known = new Map(store.provider.releases.map(({ version, date }) => [version, date]));
    const news = releases.filter(({ version, date }) => !known.has(version) || (date && !known.get(version)));
    if (news.length > 0) await store.saveReleases(news.map(({ version, date }) => ({ version, date })));

    const records: SyncResult["records"] = [];
    const waiting = (await store.records()).filter(hasFixToLocate);
    if (waiting.length > 0) {
      report("fixes", "", 0, waiting.length);
      const tips = [repository.mainline, ...releases.map(({ commit }) => commit)];
      const source = { repository, releases, history: await readHistory(repository.git, tips) };
      for (const record of waiting) {
        signal?.throwIfAborted();
        report("fixes", record.id, records.length, waiting.length);
        const { outcome, detail } = await settleRecord(store, source, record);
        records.push({ id: record.id, outcome, detail });
      }
    }

    report("notes");
    const notes = await readNotes({ repository, releases }, store.provider);
    await store.saveNotes(notes);
    return {
      addedReleases: news.map(({ version }) => version).filter((version) => !known.has(version)),
      skippedTags: skipped,
      records,
      notes: [...notes.values()].flat().length,
    };
  } finally {
    await repository.close();
  }
}
