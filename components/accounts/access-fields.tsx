import { type ReactNode, useState } from "react";
import type { Access } from "@/server/accounts/schemas";
import { Checkbox, Field, Select } from "../ui/field";

export function AccessFields({ providers, initial }: { providers: string[]; initial?: Access }): ReactNode {
  const [role, setRole] = useState<string>(initial?.role ?? "maintainer");
  return (
    <>
      <Field
        label="Role"
        hint="A maintainer triages and edits for some providers. An admin does so for all, and manages people."
      >
        <Select name="role" value={role} onChange={(event) => setRole(event.target.value)}>
          <option value="maintainer">Maintainer</option>
          <option value="admin">Admin</option>
        </Select>
      </Field>
      <fieldset hidden={role === "admin"}>
        <legend className="mb-1.5 font-medium">Providers</legend>
        <div className="grid gap-1 sm:grid-cols-2">
          {providers.map((source) => (
            <Checkbox
              key={source}
              name="providers"
              value={source}
              label={source}
              defaultChecked={initial?.providers.includes(source)}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}
