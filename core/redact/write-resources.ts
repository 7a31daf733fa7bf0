import { withoutKeys } from "../read/address";
import type { Activity, Change, ChangeAction, Output, ResourceValues } from "../read/observations";
import type { Redactor } from "./redactor";
import { attributeLines, bodyLines, INDENT, jsonLines } from "./write-attributes";

const ACTIONS: Record<ChangeAction, [heading: string, mark: string]> = {
  create: ["will be created", "  +"],
  update: ["will be updated in-place", "  ~"],
  delete: ["will be destroyed", "  -"],
  replace: ["must be replaced", "-/+"],
  read: ["will be read during apply", " <="],
  forget: ["will no longer be managed by Terraform", "  ."],
  none: ["will be imported", "   "],
};
const DELIBERATE: Record<NonNullable<Change["deliberate"]>, string> = {
  tainted: "is tainted, so must be replaced",
  requested: "will be replaced, as requested",
  triggered: "will be replaced due to changes in replace_triggered_by",
};
const PROGRESS: Record<Activity["did"], string> = {
  refresh: "Refreshing state...",
  read: "Reading...",
  create: "Creating...",
  update: "Modifying...",
  delete: "Destroying...",
  import: "Importing...",
};

interface Named {
  address: string | null;
  type: string;
}

/** An address that was masked or lost gets one that fits the type. */
export function addressOf({ address, type }: Named, redactor: Redactor): string {
  const isWhole = address?.includes(`${type}.`) && !/[\n<*]/.test(withoutKeys(address));
  return redactor.address(address && isWhole ? address : `${type}.unnamed`);
}

export function openingOf(resource: Named, redactor: Redactor): string {
  const steps = withoutKeys(addressOf(resource, redactor)).split(".");
  const type = redactor.type(resource.type);
  const at = steps.indexOf(type);
  return `${steps[at - 1] === "data" ? "data" : "resource"} "${type}" "${steps[at + 1]}"`;
}

function closing({ partial }: { partial: boolean }): string[] {
  return [...(partial ? [`${INDENT}${INDENT}...`] : []), `${INDENT}}`];
}

export function changeLines(change: Change, redactor: Redactor, isDrift = false): string[] {
  const { type, address, action, deliberate } = change;
  redactor.relate(change.attributes);
  if (type === null) return bodyLines(change, redactor, true);
  const [planned, mark] = ACTIONS[action ?? "update"];
  const drifted = action === "delete" ? "has been deleted" : "has changed";
  const heading = isDrift ? drifted : deliberate ? DELIBERATE[deliberate] : planned;
  return [
    `  # ${addressOf({ address, type }, redactor)} ${heading}`,
    ...(change.imported && action !== "none" ? ['  # (imported from "id")'] : []),
    ...(change.awaitsDependency ? ["  # (depends on a resource or a module with changes pending)"] : []),
    `${mark} ${openingOf({ address, type }, redactor)} {`,
    ...bodyLines(change, redactor, true),
    ...closing(change),
  ];
}

export function valuesLines(values: ResourceValues, redactor: Redactor, isState: boolean): string[] {
  const { address, type } = values;
  if (type === null)
    return isState ? jsonLines(values.attributes, redactor) : bodyLines(values, redactor, false);
  const resource = { address, type };
  const body = [...bodyLines(values, redactor, isState), ...closing(values)];
  return [
    ...(isState ? [`# ${addressOf(resource, redactor)}:`] : []),
    `${openingOf(resource, redactor)} {`,
    ...body.map((line) => line.slice(INDENT.length)),
  ];
}

export function activityLine(activity: Activity, redactor: Redactor): string {
  return `${addressOf(activity, redactor)}: ${PROGRESS[activity.did]}`;
}

export function outputLines({ attribute }: Output, redactor: Redactor): string[] {
  const setting = { redactor, isUndescribed: true, owner: "" };
  return attributeLines(attribute, setting, redactor.name(attribute.name ?? "output"));
}
