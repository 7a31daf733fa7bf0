import type { ReactNode } from "react";
import type { ReleaseNote } from "@/core/catalog/catalog";
import { ExternalLink, Link } from "../ui/link";
import { Section } from "../ui/page";
import { Table } from "../ui/table";

const EFFECTS: Record<ReleaseNote["effect"], string> = {
  fix: "A fix",
  "fixes-replacement": "Ends a replacement",
  "adds-replacement": "Now forces replacement",
};

/** `by` is the column that varies: releases of one type, or types of one release. */
export function NoteTable({ notes, by }: { notes: ReleaseNote[]; by: "version" | "type" }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Section
      title="In the changelog"
      count={notes.length}
      description="Lines that name a resource type, indexed by rule and not reviewed."
    >
      <Table label="Changelog lines">
        <thead>
          <tr>
            <th>{by === "version" ? "Release" : "Resource type"}</th>
            <th>Change</th>
            <th>Attributes</th>
          </tr>
        </thead>
        <tbody>
          {notes.map(({ provider, version, type, attributes, effect, url }, index) => (
            <tr key={index}>
              <td className={by === "type" ? "font-mono text-code" : "tabular-nums"}>
                {by === "type" ? (
                  <Link href={`/resources/${type}`}>{type}</Link>
                ) : (
                  <Link href={`/providers/${provider}/releases/${version}`}>{version}</Link>
                )}
              </td>
              <td className="whitespace-nowrap">
                <ExternalLink href={url ?? undefined}>{EFFECTS[effect]}</ExternalLink>
              </td>
              <td className="font-mono text-code text-muted">{attributes.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
