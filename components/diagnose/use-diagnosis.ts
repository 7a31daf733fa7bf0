import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Catalog } from "@/core/catalog/catalog";
import { LOCAL_PASTE_LIMIT, tooLarge } from "@/core/read/limits";
import { catalogForPaste } from "./catalog-for-paste";
import type { Answer } from "./worker/paste-session";
import { PasteWorker } from "./worker/paste-worker";

export interface Diagnosis extends Answer {
  catalog: Catalog;
  worker: PasteWorker;
}

interface Diagnosing {
  start(files: File[]): void;
  clear(): void;
  /** Null takes a stated version back. */
  setVersion(source: string, version: string | null): void;
  versions: Record<string, string>;
  /** The share of the paste that is read, while there is no answer yet. */
  progress: number | null;
  error: Error | null;
  diagnosis: Diagnosis | null;
}

/** What a worker answers is never stale, and must not outlive the paste in the cache. */
export const FROM_WORKER = {
  staleTime: Infinity,
  gcTime: 0,
  retry: false,
  networkMode: "always",
  structuralSharing: false,
} as const;

export function useDiagnosis(): Diagnosing {
  const [run, setRun] = useState<{ worker: PasteWorker; files: File[] } | null>(null);
  const [progress, setProgress] = useState(0);
  const [versions, setVersions] = useState<Record<string, string>>({});
  useEffect(() => () => run?.worker.stop(), [run]);

  const catalog = useQuery({
    ...FROM_WORKER,
    queryKey: ["paste", run?.worker.key, "catalog"],
    enabled: run !== null,
    queryFn: () => {
      if (!run || run.files.reduce((bytes, { size }) => bytes + size, 0) > LOCAL_PASTE_LIMIT)
        throw tooLarge();
      return catalogForPaste(run.worker, run.files);
    },
  });
  const answer = useQuery<Diagnosis | null>({
    ...FROM_WORKER,
    queryKey: ["paste", run?.worker.key, "answer", versions],
    enabled: catalog.isSuccess,
    placeholderData: (earlier) => (earlier?.worker === run?.worker ? earlier : undefined),
    queryFn: async () =>
      run && catalog.data
        ? {
            ...(await run.worker.call("answer", catalog.data, versions)),
            catalog: catalog.data,
            worker: run.worker,
          }
        : null,
  });

  const error = catalog.error ?? answer.error;
  return {
    start(files): void {
      setProgress(0);
      setVersions({});
      setRun({ worker: new PasteWorker(setProgress), files });
    },
    clear: () => setRun(null),
    setVersion(source, version): void {
      const others = Object.entries(versions).filter(([other]) => other !== source);
      setVersions(Object.fromEntries(version ? [...others, [source, version]] : others));
    },
    versions,
    progress: run && !error && !answer.data ? progress : null,
    error,
    diagnosis: answer.data ?? null,
  };
}
