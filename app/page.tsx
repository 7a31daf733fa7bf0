import type { ReactNode } from "react";
import { DiagnosePage } from "@/components/diagnose/diagnose-page";
import { Introduction } from "@/components/diagnose/introduction";
import { loadShowcase } from "@/server/content/load-showcase";

export default function HomePage(): ReactNode {
  return (
    <DiagnosePage examples={loadShowcase()}>
      <Introduction />
    </DiagnosePage>
  );
}
