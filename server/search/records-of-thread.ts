import { upstreamUrls } from "@/core/catalog/catalog";
import { isThread, sharesRepository, type ThreadAddress } from "@/core/search/threads";
import { getProviders } from "../catalog/get-providers";
import { getRecords } from "../catalog/get-record";
import { db } from "../database/client";

/** Ids of the records whose issue, duplicate or pull request this is. The index knows only the number. */
export async function recordIdsForThread(thread: ThreadAddress): Promise<string[]> {
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM search_entries WHERE headline @@ to_tsquery('english', ${thread.number})`;
  const owners = (await getProviders()).filter(({ repository }) => sharesRepository(thread, repository));
  return (await getRecords({ id: { in: rows.map(({ id }) => id) } }))
    .filter(
      ({ record }) =>
        upstreamUrls(record).some((url) => isThread(thread, url)) ||
        (record.upstream.pullRequest === Number(thread.number) &&
          owners.some(({ source }) => source === record.provider)),
    )
    .map(({ record }) => record.id);
}
