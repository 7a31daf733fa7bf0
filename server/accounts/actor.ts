export const ROLES = ["maintainer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Who is asking. Every operation takes one and checks it. */
export interface Actor {
  /** Null where no account stands behind the request. */
  id: string | null;
  name: string;
  role: Role | "anonymous";
  /** Sources of the providers that a maintainer looks after. An admin looks after all. */
  providers: readonly string[];
  via: "nothing" | "session" | "token" | "operator";
}

export const ANONYMOUS: Actor = {
  id: null,
  name: "Visitor",
  role: "anonymous",
  providers: [],
  via: "nothing",
};

/** Whoever can read the data folder: the command line. */
export const OPERATOR: Actor = { id: null, name: "Operator", role: "admin", providers: [], via: "operator" };

/** Work that the portal starts by itself. */
export const SCHEDULER: Actor = { ...OPERATOR, name: "Schedule" };

/** Something that belongs to no provider is for admins alone. */
export function canMaintain(actor: Actor, provider: string | null): boolean {
  if (actor.role === "admin") return true;
  return actor.role === "maintainer" && provider !== null && actor.providers.includes(provider);
}
