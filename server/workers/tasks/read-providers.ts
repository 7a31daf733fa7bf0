import type { Provider } from "@/core/catalog/catalog";
import { pathOf, placeOf, type FileProblem } from "@/core/catalog/problem";
import { providerEntrySchema } from "@/core/catalog/provider-entry";
import { readYaml } from "@/core/catalog/read-yaml";
import { readReleaseList, withReleases } from "@/core/editing/release-list";
import type { Files } from "../../content/read-archive";

const PROVIDER_FILE = /(?<=(?:^|\/)providers\/[^/]+\/)provider\.yaml$/;

function readProvider(files: Files, file: string): Provider | FileProblem {
  const { value, errors, lineOf } = readYaml(files[file] ?? "");
  if (errors[0]) return { file, place: "", ...errors[0] };
  const { data, error } = providerEntrySchema.strip().safeParse(value);
  if (!data) {
    const place = placeOf(error?.issues[0]?.path.filter((step) => typeof step !== "symbol") ?? []);
    return { file, place, line: lineOf(pathOf(place)), message: error?.issues[0]?.message ?? "is not valid" };
  }
  const table = file.replace(PROVIDER_FILE, "releases.tsv");
  try {
    return { ...data, releases: withReleases([], readReleaseList(files[table] ?? "")) };
  } catch (cause) {
    return { file: table, place: "", message: (cause as Error).message };
  }
}

/** The folders under a `providers/`. Where several archives hold one provider, it has the releases of all. */
export function readProviders(files: Files): { providers: Provider[]; providerProblems: FileProblem[] } {
  const providers = new Map<string, Provider>();
  const providerProblems: FileProblem[] = [];
  for (const file of Object.keys(files).filter((path) => PROVIDER_FILE.test(path))) {
    const read = readProvider(files, file);
    if ("message" in read) providerProblems.push(read);
    else {
      const first = providers.get(read.source) ?? read;
      providers.set(read.source, { ...first, releases: withReleases(first.releases, read.releases) });
    }
  }
  return { providers: [...providers.values()], providerProblems };
}
