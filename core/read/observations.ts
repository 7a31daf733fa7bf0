/** The one model that every format is read into. Matching sees nothing else. */

/** Stands where a plain value is not, or cannot be, shown. Compare by identity. */
export interface Marker {
  readonly marker: "unknown" | "sensitive" | "hidden" | "expression" | "empty" | "collection";
}

/** `(known after apply)` or `<computed>`. */
export const UNKNOWN: Marker = { marker: "unknown" };
/** Marked sensitive or write-only. Readers drop the real value. */
export const SENSITIVE: Marker = { marker: "sensitive" };
/** Masked, cut off, or a number too large to read exactly. Never equal to anything. */
export const HIDDEN: Marker = { marker: "hidden" };
/** A configured expression that is not a literal. */
export const EXPRESSION: Marker = { marker: "expression" };
/** `[]`, `{}`, `tolist([])` and their kin. */
export const EMPTY: Marker = { marker: "empty" };
/** A list, object or JSON document with members, which are the attribute's children. */
export const COLLECTION: Marker = { marker: "collection" };

/** `null` also stands for the absent side of an addition or removal. */
export type Value = string | number | boolean | null | Marker;

/**
 * A node of a diff, or of plain values (state, configuration, outputs), where the action is
 * `same` and both sides are equal.
 *
 * Repeated blocks are the elements of one `list` node, as they are in JSON, even when there is
 * one block. A path is the names from the root, without elements: `rules.target_ids`.
 */
export interface Attribute {
  /** Attribute name, block name or map key; null for an element of a list or set. */
  name: string | null;
  /** `json` is a string that holds a JSON document; its children are the document's members. */
  shape: "value" | "object" | "list" | "json";
  /** `change` on a `json` node with no changed child: only formatting or key order differs. */
  action: "add" | "remove" | "change" | "same";
  before: Value;
  after: Value;
  /**
   * True on the node that carries `# forces replacement`, or that `replace_paths` ends on. A
   * collection that becomes unknown carries its members' mark too.
   */
  forces: boolean;
  /** Unchanged members may be left out, as Terraform leaves them out. */
  children: readonly Attribute[];
  /** First line in the input, from 1; 0 in JSON, where the owner's pointer locates it. */
  line: number;
  /** The paste ends or is elided inside this node, so members may be missing. */
  cut?: boolean;
  /** It stands at the top of a block but is written as a member of a map, whose opening line is lost. */
  stray?: boolean;
}

export interface Location {
  input: string;
  line?: number;
  endLine?: number;
  /** RFC 6901 pointer into a JSON input. */
  pointer?: string;
}

export type ChangeAction = "create" | "update" | "delete" | "replace" | "read" | "forget" | "none";

/** What can belong to one of several plans. */
export interface InUnit {
  /** A Terragrunt unit, an Atlantis project, or else the input that holds the plan. */
  unit?: string;
}

export interface Change extends InUnit {
  /** The address, with a suffix only where a unit or deposed object repeats it. Unique. */
  id: string;
  /** Null in a fragment that shows attributes but no resource. */
  address: string | null;
  type: string | null;
  mode: "managed" | "data";
  /** The provider's name, such as `google-beta`, where the plan gives it. */
  provider?: string;
  /** Null in a fragment that does not tell. */
  action: ChangeAction | null;
  /** A replacement that forgets the old object, and so destroys nothing. */
  keepsOld?: boolean;
  /** Set where the user asked for the replacement. */
  deliberate?: "tainted" | "requested" | "triggered";
  /** A data source that is read at apply, because something that it depends on has changes pending. */
  awaitsDependency?: boolean;
  deposed?: string;
  movedFrom?: string;
  imported?: boolean;
  attributes: readonly Attribute[];
  /** The block is cut or elided: attributes may be missing, or have lost their parents. */
  partial: boolean;
  /**
   * From a JSON plan's configuration: for each top-level argument, the addresses (without
   * instance keys) of the resources that it refers to, through module inputs and outputs.
   */
  references?: ReadonlyMap<string, readonly string[]>;
  location: Location;
}

/** A resource's values in state, or its arguments in configuration. */
export interface ResourceValues extends InUnit {
  address: string | null;
  type: string | null;
  /** The provider's name, where a `provider` argument or the plan gives it. */
  provider?: string;
  attributes: readonly Attribute[];
  /** Attributes may be missing, so an absent one proves nothing. */
  partial: boolean;
  location: Location;
}

/** A resource named by a progress line, such as `Refreshing state...`. */
export interface Activity extends InUnit {
  address: string;
  type: string;
  did: "refresh" | "read" | "create" | "update" | "delete" | "import";
  location: Location;
}

/** One output, as values or as a diff. */
export interface Output extends InUnit {
  attribute: Attribute;
  location: Location;
}

export interface Diagnostic extends InUnit {
  /** `text`: a paragraph that no reader claimed. It is prose, or an error that lost its heading. */
  severity: "error" | "warning" | "text";
  /** Heading and detail, unwrapped, with each run of white space as one space. */
  text: string;
  /** Where in `text` the quoted lines of configuration start. They run to its end. */
  sourceAt?: number;
  address: string | null;
  type: string | null;
  /** The top-level block that it arose in, and how far the line that it quotes is indented. */
  within?: { kind: string; label: string | null; indent?: number };
  location: Location;
}

/** One frame of a Go stack trace. A `panic:` line is an error diagnostic. */
export interface Frame extends InUnit {
  /** With its package path, without arguments. Empty if only the file line was pasted. */
  function: string;
  /** Without the line number. Empty if only the function line was pasted. */
  file: string;
  location: Location;
}

export interface ProviderSighting extends InUnit {
  /** `namespace/name` in lower case, or the bare name where the paste gives no namespace. */
  source: string;
  /** The installed version. A constraint in configuration is never one. */
  version: string | null;
}

export interface Warning {
  code: string;
  message: string;
}

export interface Observations {
  inputs: { name: string; kinds: string[] }[];
  tool: { name: "terraform" | "opentofu"; version: string | null } | null;
  /** The oldest minor release of Terraform, such as `0.14`, that words its text as the paste does. */
  era?: string;
  providers: ProviderSighting[];
  /** The sources among them that come from a registry other than the public ones. */
  privateProviders?: string[];
  /** Planned changes, fragments included. */
  changes: Change[];
  /** Changes made outside Terraform. */
  drift: Change[];
  activities: Activity[];
  configurations: ResourceValues[];
  states: ResourceValues[];
  outputs: Output[];
  diagnostics: Diagnostic[];
  frames: Frame[];
  /** For a fragment with no header, the type that its names reveal. Only matching sets it. */
  inferredTypes?: Map<Change, string>;
  /** Where a plan says that it has nothing to do. Null if it left resources out. */
  noChanges: Location | null;
  /** False for a fragment, or a plan that is cut off or failed. */
  complete: boolean;
  warnings: Warning[];
}

export interface Input {
  name: string;
  content: Uint8Array | string;
}
