import { API_PASTE_LIMIT } from "@/core/read/limits";
import { parseProviderOptions, ProviderOptionError } from "@/core/report/provider-option";
import { catalogRevision } from "../catalog/catalog-revision";
import { getProviders } from "../catalog/get-providers";
import { catalogJson } from "../catalog/load-catalog";
import { AppError } from "../http/app-error";
import { bodyChunks, refuseAnnouncedSize } from "../http/read-body";
import { processWide } from "../process-wide";
import { settings } from "../settings";
import { admission, type Ticket } from "./admission";
import { runInWorker } from "./run-in-worker";

/** Boundaries and part headers do not count towards the paste. */
const MULTIPART_ALLOWANCE = 256 * 1024;

const admit = processWide("admission", () => admission());

function versionsOf(options: string[]): Record<string, string> {
  try {
    return parseProviderOptions(options);
  } catch (error) {
    throw error instanceof ProviderOptionError ? new AppError(400, error.message) : error;
  }
}

/** Into memory of its own, which can be handed to a thread without a copy. */
async function receive(request: Request, limit: number, ticket: Ticket): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of bodyChunks(request, limit)) {
    ticket.grow(chunk.length);
    chunks.push(chunk);
  }
  const body = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    body.set(chunk, offset);
    offset += chunk.length;
  }
  return body;
}

/** The report on a request's body, as JSON. Nothing of the paste is kept or logged. */
export async function diagnoseRequest(request: Request, providerOptions: string[]): Promise<string> {
  const versions = versionsOf(providerOptions);
  const contentType = request.headers.get("content-type") ?? "";
  const limit = API_PASTE_LIMIT + (/^multipart\//i.test(contentType) ? MULTIPART_ALLOWANCE : 0);
  const ticket = admit(refuseAnnouncedSize(request, limit));
  try {
    const at = await catalogRevision();
    const providers = (await getProviders(at.revision)).map(({ source, typePrefix }) => ({
      source,
      typePrefix,
    }));
    const body = await receive(request, limit, ticket);
    const task = { body, contentType, versions, providers, portalUrl: settings().publicUrl };
    const result = await runInWorker(task, (scope) => catalogJson(scope, at));
    if ("report" in result) return result.report;
    throw new AppError(result.status, result.detail, { members: { code: result.code } });
  } finally {
    ticket.release();
  }
}
