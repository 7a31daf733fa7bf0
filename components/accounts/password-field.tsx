import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/core/inbox/vocabulary";
import { Field, Input } from "../ui/field";

export function NewPasswordField({ label }: { label: string }): ReactNode {
  return (
    <Field label={label} hint={`${MIN_PASSWORD_LENGTH} characters or more.`}>
      <Input
        name="password"
        type="password"
        required
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={128}
        autoComplete="new-password"
      />
    </Field>
  );
}
