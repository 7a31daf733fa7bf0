import type { Environment } from "@/server/terraform/run-program";
import type { Servers } from "./servers";

/** A service on loopback that takes a cloud's place for one run. */
export interface StandIn {
  /** What conda-forge calls its programs. */
  packages: string[];
  start(servers: Servers): Promise<RunningStandIn>;
}

export interface RunningStandIn {
  /** With its version. */
  name?: string;
  url?: string;
  /** Sent with a `request` step. */
  headers?: Record<string, string>;
  /** Points the provider at it. */
  env: Environment;
  /** Set in every block of the provider, where the environment is not enough. */
  providerSettings?(release: string, readSchema: () => Promise<ProviderBlockSchema>): Promise<object>;
}

/** As `terraform providers schema -json` gives it. */
export interface ProviderBlockSchema {
  attributes?: Record<string, { deprecated?: boolean }>;
  block_types?: Record<string, { block: ProviderBlockSchema }>;
}
