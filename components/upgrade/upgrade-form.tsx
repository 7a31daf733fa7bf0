"use client";

import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import Form from "next/form";
import { type ReactNode, useState } from "react";
import { VersionOptions } from "../records/version-options";
import { Button, buttonClass } from "../ui/button";
import { classNames } from "../ui/class-names";
import { Field, Input, Select, Textarea } from "../ui/field";
import { Spinner } from "../ui/loading";
import { Notice } from "../ui/notice";
import { counted } from "../ui/wording";
import { readTypes } from "./read-types";
import type { ProviderChoice, ProviderUse } from "./types-in-use";

export type UpgradeFields = Record<"provider" | "from" | "to" | "resource", string>;

interface UpgradeFormProps {
  providers: ProviderChoice[];
  initial: UpgradeFields;
}

export function UpgradeForm({ providers, initial }: UpgradeFormProps): ReactNode {
  const [fields, setFields] = useState(initial);
  const [shown, setShown] = useState(initial);
  const [isDragging, setDragging] = useState(false);
  // Follows the URL without being mounted again, which would forget the files that were read.
  if (JSON.stringify(shown) !== JSON.stringify(initial)) {
    setShown(initial);
    setFields(initial);
  }

  function choose(provider: string, uses: ProviderUse[] = []): void {
    const use = uses.find(({ source }) => source === provider);
    setFields((old) => {
      const kept = old.provider === provider ? old : { from: "", to: "", resource: "" };
      return {
        provider,
        from: use?.version ?? kept.from,
        to: kept.to,
        resource: use?.types.join("\n") || kept.resource,
      };
    });
  }

  const reading = useMutation({
    mutationFn: (files: File[]) => readTypes({ files, providers }),
    onSuccess: (uses) => {
      const isInUse = uses.some(({ source }) => source === fields.provider);
      choose(isInUse ? fields.provider : (uses[0]?.source ?? ""), uses);
    },
  });
  const read = (files: FileList | null): void => {
    if (files?.length) reading.mutate([...files]);
  };
  const bind = (name: keyof UpgradeFields): object => ({
    name,
    value: fields[name],
    autoComplete: "off",
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [name]: target.value }),
  });

  return (
    <Form
      action="/upgrade"
      prefetch={false}
      scroll={false}
      className={classNames("card space-y-4 p-4", isDragging && "outline-2 outline-accent")}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setDragging(true);
      }}
      onDragLeave={() => setDragging(false)}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        setDragging(false);
        read(event.dataTransfer.files);
      }}
    >
      <Field label="Provider">
        <Select {...bind("provider")} onChange={({ target }) => choose(target.value, reading.data)}>
          {providers.map(({ source }) => (
            <option key={source}>{source}</option>
          ))}
        </Select>
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label="From">
          <Input {...bind("from")} list="releases" placeholder="Installed" required />
        </Field>
        <Field label="To">
          <Input {...bind("to")} list="releases" placeholder="Latest" />
        </Field>
      </div>
      <VersionOptions
        id="releases"
        releases={providers.find(({ source }) => source === fields.provider)?.releases ?? []}
      />
      <Field label="Resource types" hint="One a line. With none, every record of the provider counts.">
        <Textarea {...bind("resource")} spellCheck={false} className="font-mono" />
      </Field>
      <div className="needs-script space-y-2 rounded-md border border-dashed border-line-strong p-3 text-center text-xs text-muted">
        <label
          className={buttonClass({
            size: "sm",
            className: "relative outline-accent has-focus-visible:outline-2",
          })}
        >
          {reading.isPending ? <Spinner /> : <Upload />}
          Take them from files
          <input
            type="file"
            multiple
            className="sr-only"
            onChange={({ target }) => {
              read(target.files);
              target.value = "";
            }}
          />
        </label>
        <p>
          Or drop a plan, state, configuration or lock file here. It is read in this page; only types and
          versions are sent.
        </p>
      </div>
      {reading.error && (
        <Notice tone="danger" role="alert">
          {reading.error.message}
        </Notice>
      )}
      {reading.data && (
        <Notice tone="success" role="status">
          Found{" "}
          {reading.data
            .map(({ source, types }) => `${counted(types.length, "type")} of ${source}`)
            .join(", ")}
          .
        </Notice>
      )}
      <Button type="submit" variant="primary" className="w-full">
        Check the upgrade
      </Button>
    </Form>
  );
}
