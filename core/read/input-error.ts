export type InputErrorCode = "too-large" | "too-deep" | "not-terraform" | "binary-plan" | "empty";

/** A paste that cannot be read. The message is for the user and repeats nothing from the paste. */
export class InputError extends Error {
  readonly code: InputErrorCode;

  constructor(code: InputErrorCode, message: string) {
    super(message);
    this.name = "InputError";
    this.code = code;
  }
}
