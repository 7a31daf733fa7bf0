"use client";

import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import { readReleaseList } from "@/core/editing/release-list";
import { callApi } from "../api/call-api";
import type { ButtonLook } from "../ui/button";
import { Field, Input, Textarea } from "../ui/field";
import type { FormValues } from "../ui/request-form";
import { FormDialog } from "./form-dialog";
import { changed, providerParams } from "./provider-forms";

export function AddReleases({ source, ...look }: { source: string } & ButtonLook): ReactNode {
  async function send(values: FormValues): Promise<unknown> {
    const releases = readReleaseList(values.text("releases") ?? "");
    if (releases.length === 0) throw new Error("Name at least one release.");
    return callApi("POST /api/v1/providers/{namespace}/{name}/releases", {
      params: providerParams(source),
      body: { releases },
    });
  }
  return (
    <FormDialog {...look} label="Add releases" title={`Add releases of ${source}`} action="Add" send={send}>
      <Field
        label="Releases"
        hint="One a line, with its date if you know it. One that is already listed only gets a missing date."
      >
        <Textarea
          name="releases"
          required
          rows={6}
          className="font-mono"
          placeholder={"1.78.0 2025-04-28\n1.79.0-beta0"}
        />
      </Field>
    </FormDialog>
  );
}

export function ReleaseActions({ source, release }: { source: string; release: Release }): ReactNode {
  const { version, date } = release;
  const params = { ...providerParams(source), version };
  function send(values: FormValues): Promise<unknown> {
    return callApi("PUT /api/v1/providers/{namespace}/{name}/releases/{version}", {
      params,
      body: {
        version: changed(values, "version", version) ?? undefined,
        date: changed(values, "date", date),
      },
    });
  }
  return (
    <div className="flex justify-end gap-2">
      <FormDialog size="sm" label="Edit" title={`Edit ${version}`} action="Save" send={send}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Version" hint="It can change while nothing uses it.">
            <Input name="version" required defaultValue={version} />
          </Field>
          <Field label="Date (optional)">
            <Input name="date" type="date" defaultValue={date ?? ""} />
          </Field>
        </div>
      </FormDialog>
      <FormDialog
        size="sm"
        label="Remove"
        title={`Remove ${version}`}
        description="A release can go only while no record names it and the catalog knows nothing that it changed."
        action="Remove release"
        send={() => callApi("DELETE /api/v1/providers/{namespace}/{name}/releases/{version}", { params })}
      />
    </div>
  );
}
