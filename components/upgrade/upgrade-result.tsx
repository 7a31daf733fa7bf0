import type { ReactNode } from "react";
import type { UpgradeAnswer } from "@/server/releases/check-upgrade";
import { RecordList } from "../records/record-list";
import { CodeBlock } from "../ui/code-block";
import { InlineText } from "../ui/inline-text";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { Section } from "../ui/page";
import { counted } from "../ui/wording";

const LISTS = [
  {
    name: "introduced",
    title: "Introduced",
    tone: "text-danger",
    meaning: "{from} is free of these, and {to} has them or has no known fix.",
  },
  {
    name: "fixed",
    title: "Fixed",
    tone: "text-success",
    meaning: "{to} is free of these, and {from} has them or may have.",
  },
  { name: "remaining", title: "Remaining", tone: "text-warning", meaning: "{to} still has these." },
  {
    name: "unknown",
    title: "Unknown",
    tone: "text-ink",
    meaning: "The evidence for these does not reach {to}.",
  },
] as const;

function headline({ from, to, fixed, introduced }: UpgradeAnswer): string {
  const move = `Moving from ${from} to ${to}`;
  if (fixed.length + introduced.length === 0) return `${move} fixes and brings nothing that is on record.`;
  return `${move} fixes ${counted(fixed.length, "known issue")} and brings ${introduced.length || "none on record"}.`;
}

function Recommendation({ answer }: { answer: UpgradeAnswer }): ReactNode {
  const { provider, to, recommended, brings, constraint, basis } = answer;
  if (!recommended) return <p>The catalog knows no stable release from {to} on, so it recommends none.</p>;
  if (basis.records === 0) return null;
  return (
    <div className="space-y-2">
      <p>
        <strong className="font-semibold">
          Recommended: <Link href={`/providers/${provider}/releases/${recommended}`}>{recommended}</Link>.
        </strong>{" "}
        {brings.length === 0
          ? `It is the lowest stable release from ${to} on that brings no issue on record.`
          : `Every stable release from ${to} on brings a known issue. This is the least harmful, and brings ${recommended === to ? "those listed as introduced." : "these:"}`}
      </p>
      {recommended !== to && brings.length > 0 && (
        <ul className="list-disc space-y-1 pl-5">
          {brings.map(({ id, title }) => (
            <li key={id}>
              <Link href={`/issues/${id}?version=${recommended}`}>
                <InlineText>{title}</InlineText>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <CodeBlock code={`version = "${constraint}"`} wrap />
    </div>
  );
}

export function UpgradeResult({ answer }: { answer: UpgradeAnswer }): ReactNode {
  const { from, to, basis, warnings } = answer;
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <div className="card divide-y">
        <div className="space-y-3 p-4">
          <h2 aria-live="polite" className="text-lg font-semibold tracking-tight">
            {headline(answer)}
          </h2>
          <Recommendation answer={answer} />
        </div>
        <ul className="grid grid-cols-4 divide-x">
          {LISTS.map(({ name, title, tone }) => (
            <li key={name}>
              <a
                href={answer[name].length > 0 ? `#${name}` : undefined}
                className="block px-2 py-3 text-xs text-muted sm:px-4 [&[href]]:hover:bg-sunken"
              >
                <span
                  className={`block text-xl font-semibold tabular-nums ${answer[name].length > 0 ? tone : ""}`}
                >
                  {answer[name].length}
                </span>{" "}
                {title}
              </a>
            </li>
          ))}
        </ul>
        <p className="px-4 py-3 text-muted">
          This rests on {counted(basis.records, "record")}
          {basis.latestRelease && ` and on releases up to ${basis.latestRelease}`}. Bugs that nobody has
          recorded do not show here, so read the changelog and the plan too.
        </p>
      </div>
      {LISTS.filter(({ name }) => answer[name].length > 0).map(({ name, title, meaning }) => (
        <Section
          key={name}
          id={name}
          title={title}
          count={answer[name].length}
          description={meaning.replace("{from}", from).replace("{to}", to)}
        >
          <RecordList records={answer[name]} version={name === "fixed" ? from : to} />
        </Section>
      ))}
    </>
  );
}
