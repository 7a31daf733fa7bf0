import type { MessagePort } from "node:worker_threads";
import type { Provider } from "@/core/catalog/catalog";
import type { ErrorStatus } from "../http/app-error";

export interface DiagnosisTask {
  body: Uint8Array<ArrayBuffer>;
  contentType: string;
  versions: Record<string, string>;
  portalUrl: string;
  providers: Pick<Provider, "source" | "typePrefix">[];
  /** The worker posts the paste's `Scope` here, and is sent that part of the catalog as JSON. */
  catalog: MessagePort;
}

export type DiagnosisResult = { report: string } | { status: ErrorStatus; detail: string; code: string };
