/** The folder that holds `initdb` and `postgres`. */
export function findPostgres(): string | undefined;
export function findChromium(): string | undefined;
export function installMissing(packages: ("postgresql" | "chromium" | "iproute2")[]): void;
export function findTerraform(): string | undefined;
export function findOpenTofu(): string | undefined;
export function findTerragrunt(): string | undefined;
export function findProviderMirrors(): string[] | undefined;
