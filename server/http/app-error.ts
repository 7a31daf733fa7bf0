export type ErrorStatus = 400 | 401 | 403 | 404 | 405 | 409 | 410 | 413 | 415 | 422 | 429 | 500 | 502 | 503;

interface AppErrorOptions extends ErrorOptions {
  /** Further members of the problem+json body. */
  members?: Record<string, unknown>;
  headers?: Record<string, string>;
}

const BRAND = Symbol.for("kba.app-error");

/** A failure whose message is written for the user and names the cause. */
export class AppError extends Error {
  override readonly name = "AppError";
  readonly [BRAND] = true;
  readonly members: Record<string, unknown>;
  readonly headers: Record<string, string>;

  constructor(
    readonly status: ErrorStatus,
    detail: string,
    { members = {}, headers = {}, ...options }: AppErrorOptions = {},
  ) {
    super(detail, options);
    this.members = members;
    this.headers = headers;
  }

  /** Each of the portal's bundles has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
