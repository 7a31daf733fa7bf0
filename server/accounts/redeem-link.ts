import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import type { z } from "zod";
import { writeAudit } from "../audit/write-audit";
import { transaction, type Db } from "../database/client";
import { AppError } from "../http/app-error";
import { lockPeople } from "./lock-people";
import type { linkUseSchema } from "./schemas";
import { readLink, type LinkPurpose } from "./sign-in-links";
import { storePassword } from "./store-password";

type LinkUse = z.infer<typeof linkUseSchema>;

async function requireLink(token: string): Promise<LinkPurpose> {
  const link = await readLink(token);
  if (!link) throw new AppError(410, "This link has been used or has expired. Ask an admin for a new one.");
  return link;
}

async function createFirstAdmin(
  tx: Db,
  { email, name }: LinkUse,
): Promise<{ id: string; name: string; email: string }> {
  if (!email) throw new AppError(400, "email: the first admin needs an address to sign in with");
  await tx.signInLink.deleteMany({ where: { userId: null } });
  return tx.user.create({ data: { id: randomUUID(), email, name: name ?? email, role: "admin" } });
}

/** The link is the permission. Sets the password, and gives the address that signs in with it. */
export async function redeemLink(use: LinkUse): Promise<string> {
  await requireLink(use.token);
  const hash = await hashPassword(use.password);
  return transaction(async (tx) => {
    await lockPeople(tx);
    const { purpose, person } = await requireLink(use.token);
    const user = person
      ? await tx.user.update({ where: { id: person.id }, data: { name: use.name ?? person.name } })
      : await createFirstAdmin(tx, use);
    await storePassword(tx, user.id, hash);
    await writeAudit(tx, {
      actor: user,
      action: "person.use-link",
      subject: { type: "person", id: user.id },
      detail: { purpose },
    });
    return user.email;
  });
}
