import { expect } from "vitest";
import { OPERATOR, type Actor } from "../../accounts/actor";
import { AppError } from "../../http/app-error";

export const maintainer: Actor = { id: "m", name: "Acme maintainer", role: "maintainer", providers: ["acme/acme"], via: "token" };
export const outsider: Actor = { ...maintainer, id: "o", name: "Other maintainer", providers: ["other/other"] };
export const admin: Actor = { ...OPERATOR, name: "Admin" };

/** The error with which an operation refuses. */
export async function refusalOf(operation: Promise<unknown>) {
  const error = await operation.then(() => null, (thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(AppError);
  const { status, message, members } = error as AppError;
  return { status, message, ...members };
}
