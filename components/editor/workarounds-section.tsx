"use client";

import type { ReactNode } from "react";
import type { Release } from "@/core/catalog/catalog";
import type { Workaround } from "@/core/catalog/record";
import { fieldsOf, optional, type Binding } from "./binding";
import { EditorSection } from "./editor-section";
import { CheckField, CodeField, ReleaseField } from "./fields";
import { ListField } from "./list-field";
import { MarkdownField } from "./markdown-field";

const BLANK: Workaround = {
  summary: "",
  risk: "",
  snippet: null,
  from: null,
  before: null,
  destructive: false,
};

export function WorkaroundsSection({
  workarounds,
  releases,
}: {
  workarounds: Binding<Workaround[]>;
  releases: Release[];
}): ReactNode {
  return (
    <EditorSection
      title="Workarounds"
      description="Best first. A diagnosis shows only those that are valid on the user's version."
    >
      <ListField {...workarounds} noun="workaround" blank={BLANK}>
        {(workaround) => {
          const field = fieldsOf(workaround);
          return (
            <>
              <div className="grid gap-4 sm:grid-cols-2">
                <MarkdownField {...field("summary")} label="What helps" />
                <MarkdownField {...field("risk")} label="What it risks" />
                <CodeField
                  {...optional(field("snippet"))}
                  label="Snippet"
                  hint="HCL or a command. Optional."
                  className="sm:col-span-2"
                />
                <ReleaseField
                  {...field("from")}
                  label="Valid from"
                  none="The first release"
                  releases={releases}
                />
                <ReleaseField {...field("before")} label="Valid before" none="No limit" releases={releases} />
              </div>
              <CheckField {...field("destructive")} label="It destroys or replaces a resource" />
            </>
          );
        }}
      </ListField>
    </EditorSection>
  );
}
