import type { ReactNode } from "react";
import { Field, Input } from "../ui/field";

export function VersionField({
  required,
  initial,
}: {
  required: boolean;
  initial?: string | null;
}): ReactNode {
  return (
    <Field
      label={required ? "Provider version" : "Provider version (optional)"}
      hint={
        <>
          The installed one, as <code className="inline-code">terraform version</code> prints it.
        </>
      }
    >
      <Input
        name="version"
        required={required}
        defaultValue={initial ?? ""}
        autoComplete="off"
        className="max-w-48 font-mono"
      />
    </Field>
  );
}
