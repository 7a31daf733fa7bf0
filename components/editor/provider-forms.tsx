"use client";

import type { ReactNode } from "react";
import type { Provider } from "@/core/catalog/catalog";
import { callApi } from "../api/call-api";
import { Field, Input } from "../ui/field";
import type { FormValues } from "../ui/request-form";
import { FormDialog } from "./form-dialog";

type Details = Omit<Provider, "releases">;

export function providerParams(source: string): { namespace: string; name: string } {
  const [namespace = "", name = ""] = source.split("/");
  return { namespace, name };
}

/** Undefined where the field still has what the form opened with, so that another admin's change stays. */
export function changed({ text }: FormValues, name: string, was: string | null): string | null | undefined {
  const now = text(name) ?? null;
  return now === was ? undefined : now;
}

function ProviderFields({ provider }: { provider?: Details }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Source" hint={provider ? "It never changes." : "As in required_providers: okta/okta."}>
        <Input name="source" required disabled={Boolean(provider)} defaultValue={provider?.source} />
      </Field>
      <Field label="Name" hint="As people say it: Okta.">
        <Input name="name" required defaultValue={provider?.name} />
      </Field>
      <Field label="Type prefix" hint="What its resource types start with: okta.">
        <Input name="typePrefix" required defaultValue={provider?.typePrefix} />
      </Field>
      <Field label="Repository (optional)" hint="Its web address, for links.">
        <Input name="repository" type="url" defaultValue={provider?.repository ?? ""} />
      </Field>
    </div>
  );
}

function addProvider({ text }: FormValues): Promise<unknown> {
  return callApi("POST /api/v1/providers", {
    body: {
      source: text("source"),
      name: text("name"),
      typePrefix: text("typePrefix"),
      repository: text("repository"),
    },
  });
}

export function AddProvider(): ReactNode {
  return (
    <FormDialog variant="primary" label="Add a provider" action="Add provider" send={addProvider}>
      <ProviderFields />
    </FormDialog>
  );
}

export function EditProvider({ provider }: { provider: Details }): ReactNode {
  function send(values: FormValues): Promise<unknown> {
    return callApi("PUT /api/v1/providers/{namespace}/{name}", {
      params: providerParams(provider.source),
      body: {
        name: changed(values, "name", provider.name) ?? undefined,
        typePrefix: changed(values, "typePrefix", provider.typePrefix) ?? undefined,
        repository: changed(values, "repository", provider.repository),
      },
    });
  }
  return (
    <FormDialog label="Edit details" action="Save" send={send}>
      <ProviderFields provider={provider} />
    </FormDialog>
  );
}

export function RemoveProvider({ source }: { source: string }): ReactNode {
  return (
    <FormDialog
      variant="danger"
      label="Remove"
      title={`Remove ${source}`}
      description="Its releases go with it. Its inbox items stay, under no provider."
      action="Remove provider"
      leadsTo="/maintain/providers"
      send={() => callApi("DELETE /api/v1/providers/{namespace}/{name}", { params: providerParams(source) })}
    />
  );
}
