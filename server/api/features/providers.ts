import type { z } from "zod";
import { providerSchema, releaseSchema } from "@/core/catalog/catalog-schema";
import { addProvider } from "../../editing/add-provider";
import { addReleases } from "../../editing/add-releases";
import { removeRelease, updateRelease } from "../../editing/change-release";
import { removeProvider } from "../../editing/remove-provider";
import * as requests from "../../editing/requests";
import { addedReleasesSchema } from "../../editing/responses";
import { updateProvider } from "../../editing/update-provider";
import { operation } from "../operation";

function sourceOf({ namespace, name }: z.output<typeof requests.providerParams>): string {
  return `${namespace}/${name}`;
}

export const providers = [
  operation(
    "POST /api/v1/providers",
    {
      id: "addProvider",
      access: "admin",
      summary: "Add a provider",
      body: requests.providerRequest,
      status: 201,
      answer: ["The provider, with no releases yet.", providerSchema],
      errors: [409],
    },
    ({ actor, body }) => addProvider(actor, body),
  ),
  operation(
    "PUT /api/v1/providers/{namespace}/{name}",
    {
      id: "updateProvider",
      access: "admin",
      summary: "Correct a provider's name, type prefix or repository",
      description: "What is left out stays. A 409 names the records that a new prefix does not fit.",
      params: requests.providerParams,
      body: requests.providerChanges,
      answer: ["The provider.", providerSchema],
      errors: [409],
    },
    ({ actor, params, body }) => updateProvider(actor, sourceOf(params), body),
  ),
  operation(
    "DELETE /api/v1/providers/{namespace}/{name}",
    {
      id: "removeProvider",
      access: "admin",
      summary: "Remove a provider that was added in this portal and is not in use",
      params: requests.providerParams,
      errors: [409],
    },
    ({ actor, params }) => removeProvider(actor, sourceOf(params)),
  ),
  operation(
    "POST /api/v1/providers/{namespace}/{name}/releases",
    {
      id: "addReleases",
      access: "admin",
      summary: "Add releases to a provider",
      params: requests.providerParams,
      body: requests.releasesRequest,
      answer: ["Versions.", addedReleasesSchema],
    },
    ({ actor, params, body }) => addReleases(actor, sourceOf(params), body.releases),
  ),
  operation(
    "PUT /api/v1/providers/{namespace}/{name}/releases/{version}",
    {
      id: "updateRelease",
      access: "admin",
      summary: "Correct a release's date, or its number while it is not in use",
      params: requests.releaseParams,
      body: requests.releaseChanges,
      answer: ["The release.", releaseSchema],
      errors: [409],
    },
    ({ actor, params, body }) =>
      updateRelease(actor, { provider: sourceOf(params), version: params.version }, body),
  ),
  operation(
    "DELETE /api/v1/providers/{namespace}/{name}/releases/{version}",
    {
      id: "removeRelease",
      access: "admin",
      summary: "Remove a release that is not in use",
      params: requests.releaseParams,
      errors: [409],
    },
    ({ actor, params }) => removeRelease(actor, { provider: sourceOf(params), version: params.version }),
  ),
];
