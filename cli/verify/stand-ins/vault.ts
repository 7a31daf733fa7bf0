import { randomUUID } from "node:crypto";
import { LOOPBACK } from "./servers";
import type { StandIn } from "./stand-in";

/** Vault itself, in development mode. */
export const vault: StandIn = {
  packages: ["vault=1.21.4"],
  async start(servers) {
    const [address, token] = [`${LOOPBACK}:${await servers.freePort()}`, randomUUID()];
    const [url, headers] = [`http://${address}`, { "x-vault-token": token }];
    const flags = [
      "-dev",
      "-dev-no-store-token",
      `-dev-listen-address=${address}`,
      `-dev-root-token-id=${token}`,
    ];
    await servers.start("vault", ["server", ...flags], `${url}/v1/secret/config`, headers);
    return {
      name: `Vault ${await servers.versionOf("vault", "version")}`,
      url,
      headers,
      env: { VAULT_ADDR: url, VAULT_TOKEN: token },
    };
  },
};
