"use client";

import { type ReactNode, useId, useState } from "react";
import type { Provider } from "@/core/catalog/catalog";
import { parseVersion } from "@/core/versions/order";
import { VersionOptions } from "../records/version-options";
import { classNames } from "../ui/class-names";
import { Input } from "../ui/field";

interface VersionPromptProps {
  provider: Provider;
  version: string | null;
  /** The user typed it, rather than the paste showing it. */
  stated: boolean;
  onVersion(version: string | null): void;
}

export function VersionPrompt({ provider, version, stated, onVersion }: VersionPromptProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState(version ?? "");
  const [left, setLeft] = useState(false);
  const invalid = left && typed.trim() !== "" && parseVersion(typed) === null;
  return (
    <div
      className={classNames(
        "card flex flex-wrap items-center gap-x-4 gap-y-2 p-3",
        version === null && "border-accent/50 bg-accent-soft",
      )}
    >
      <div className="min-w-48 flex-1">
        <label htmlFor={id} className="font-medium">
          {version === null
            ? `Which version of ${provider.source} do you run?`
            : `Your version of ${provider.source}`}
        </label>
        <p
          id={`${id}-hint`}
          className={classNames("text-xs", invalid ? "font-medium text-danger" : "text-muted")}
        >
          {invalid
            ? `Give all three numbers, such as ${provider.releases.at(-1)?.version ?? "1.2.0"}.`
            : version !== null && !stated
              ? "Read from your paste."
              : "The installed one, from terraform version or your lock file."}
        </p>
      </div>
      <div className="w-36">
        <Input
          id={id}
          list={`${id}-releases`}
          value={typed}
          placeholder="Version"
          autoComplete="off"
          aria-describedby={`${id}-hint`}
          aria-invalid={invalid}
          onBlur={() => setLeft(true)}
          onKeyDown={({ key }) => key === "Enter" && setLeft(true)}
          onChange={({ target }) => {
            setTyped(target.value);
            setLeft(false);
            onVersion(parseVersion(target.value));
          }}
        />
      </div>
      <VersionOptions id={`${id}-releases`} releases={provider.releases} />
    </div>
  );
}
