import type { IssueRecord } from "../catalog/record";
import { InputError } from "../read/input-error";
import type { Input, Observations } from "../read/observations";
import { readInputs } from "../read/read";

export type Reading = Observations | InputError;

/** Every record is held against every other's look-alikes, so each text is read once and remembered. */
const readings = new WeakMap<object, Map<string, Reading>>();

function readOnce(owner: object, input: Input): Reading {
  const known = readings.get(owner) ?? new Map<string, Reading>();
  const reading = known.get(input.name) ?? tryReading(input);
  readings.set(owner, known.set(input.name, reading));
  return reading;
}

export function tryReading(input: Input): Reading {
  try {
    return readInputs([input]);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function readHealthy(plan: Input): Reading {
  return readOnce(plan, plan);
}

/** Undefined if the record has no such example. */
export function readExample({ examples }: Pick<IssueRecord, "examples">, name: string): Reading | undefined {
  const content = Object.hasOwn(examples, name) ? examples[name] : undefined;
  return content === undefined ? undefined : readOnce(examples, { name, content });
}

export function isRead(reading: Reading | undefined): reading is Observations {
  return reading !== undefined && !(reading instanceof InputError);
}
