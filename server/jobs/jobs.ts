import { pollWatches } from "../github/poll-watches";
import { syncConfiguredProviders } from "../sync/start-sync";
import type { Job } from "./schedule";

/** Neither contacts anything until an operator names a repository or a maintainer adds a watch. */
export const JOBS: Job[] = [
  { name: "sync", cron: "17 3 * * *", everyMinutes: 24 * 60, run: syncConfiguredProviders },
  { name: "github-import", cron: "*/15 * * * *", everyMinutes: 15, run: pollWatches },
];
