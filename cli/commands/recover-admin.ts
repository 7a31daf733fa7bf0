import type { Command } from "commander";
import { OPERATOR } from "@/server/accounts/actor";
import { emailSchema, type OneTimeLink } from "@/server/accounts/schemas";
import { withDatabase } from "../portal/with-database";

export function define(command: Command): void {
  command
    .description(
      "Makes this address an admin, and prints a one-time link that sets its password. The portal may be running.",
    )
    .argument("<email>", "the lost admin's address, or a new one")
    .action(async (address: string) => {
      const { data: email } = emailSchema.safeParse(address);
      if (!email) throw new Error(`"${address}" is not an email address.`);
      const link = await withDatabase<OneTimeLink>({
        viaPortal: (portal) => portal.json("POST", "/api/v1/recovery", { email }),
        direct: async () => (await import("@/server/accounts/people")).recoverAdmin(OPERATOR, email),
      });
      process.stdout.write(
        `${email} is an admin. Within a day, with the portal running, set its password at:\n${link.url}\n`,
      );
    });
}
