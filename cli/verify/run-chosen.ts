import type { Run } from "@/core/catalog/runnable";
import { patchRecord } from "@/core/editing/record-patch";
import type { Chosen } from "./choose-runs";
import { tryRelease, type Trial, type VerifyOptions } from "./verify-record";

/** Each release is judged against the record as the earlier ones would leave it, so one fix is proposed once. */
export async function runChosen(
  chosen: Chosen,
  options: VerifyOptions,
  onTrial: (trial: Trial) => void,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  const runs: Run[] = [...chosen.record.runnable.runs];
  let { record } = chosen;
  for (const release of chosen.releases) {
    const trial = await tryRelease(record, release, runs, options);
    trials.push(trial);
    onTrial(trial);
    if (trial.outcome === "inconclusive") continue;
    runs.push(trial);
    if (trial.proposes)
      record = {
        ...record,
        ...patchRecord(record, { add: { versions: [trial.proposes] } }).record,
        runnable: record.runnable,
      };
  }
  return trials;
}
