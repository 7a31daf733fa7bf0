import { createHash, randomBytes } from "node:crypto";

/** 256 random bits cannot be guessed, so a fast hash is enough to store them by. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}
