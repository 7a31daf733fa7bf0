import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ListedItem } from "@/core/inbox/item";
import { Dialog } from "../ui/dialog";
import { counted } from "@/core/text/wording";
import { Chooser } from "./chooser";
import type { Question } from "./commands";
import { itemQuery } from "./queries";
import { ReasonForm } from "./reason-form";
import { RecordChooser } from "./record-chooser";
import type { Verdict } from "./use-queue";

interface QuestionProps {
  targets: ListedItem[];
  decide(verdict: Verdict): void;
}

const MAX_CHOICES = 10;

function MergeQuestion({ targets, decide }: QuestionProps): ReactNode {
  const best = targets.flatMap(({ id, candidates: [first] }) =>
    first && first.confidence !== "low" ? [[id, first.id] as const] : [],
  );
  const records = new Set(best.map(([, record]) => record));
  const each = {
    id: "each",
    label: `Each into its own best match (${counted(records.size, "record")})`,
    choose: () => decide({ decision: "merge", into: Object.fromEntries(best) }),
  };
  const suggested = new Map(
    targets.flatMap(({ candidates }) => candidates).map((record) => [record.id, record]),
  );
  return (
    <RecordChooser
      provider={targets[0]?.provider ?? null}
      suggested={[...suggested.values()].slice(0, MAX_CHOICES)}
      first={best.length === targets.length && records.size > 1 ? each : undefined}
      choose={({ id }) => decide({ decision: "merge", into: id })}
    />
  );
}

function NameQuestion({
  label,
  options,
  decide,
}: { label: string; options: [name: string, Verdict][] } & Pick<QuestionProps, "decide">): ReactNode {
  const [text, setText] = useState("");
  const choices = options
    .map(([name, verdict], index) => ({ id: String(index), label: name, choose: () => decide(verdict) }))
    .filter((choice) => choice.label.toLowerCase().includes(text.trim().toLowerCase()));
  return (
    <Chooser
      label={label}
      text={text}
      onText={setText}
      choices={choices.slice(0, MAX_CHOICES)}
      empty="Nothing matches."
    />
  );
}

function AssignQuestion({ targets, me, decide }: QuestionProps & { me: string | null }): ReactNode {
  const others =
    useQuery(itemQuery(targets[0]?.id ?? "")).data?.assignable.filter(({ id }) => id !== me) ?? [];
  const people = [{ id: me, name: "Me" }, { id: null, name: "Nobody" }, ...others];
  return (
    <NameQuestion
      label="Search people"
      options={people.map(({ id, name }) => [name, { decision: "assign", assignee: id }])}
      decide={decide}
    />
  );
}

interface QuestionDialogProps extends QuestionProps {
  question: Question;
  me: string | null;
  providers: string[];
  onClose(): void;
}

const TITLES = {
  merge: "Merge as a duplicate of",
  assign: "Assign to",
  move: "Move to the inbox of",
  reason: "Why is it not a bug?",
};

/** The one thing that a decision still needs to know. */
export function QuestionDialog({
  question,
  me,
  providers,
  onClose,
  targets,
  decide,
}: QuestionDialogProps): ReactNode {
  const props = {
    targets,
    decide(verdict: Verdict): void {
      onClose();
      decide(verdict);
    },
  };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={TITLES[question]}
      description={targets.length > 1 ? counted(targets.length, "item") : targets[0]?.title}
    >
      {question === "merge" && <MergeQuestion {...props} />}
      {question === "assign" && <AssignQuestion {...props} me={me} />}
      {question === "reason" && <ReasonForm send={(note) => props.decide({ decision: "not-a-bug", note })} />}
      {question === "move" && (
        <NameQuestion
          label="Search providers"
          options={providers.map((provider) => [provider, { decision: "move", provider }])}
          decide={props.decide}
        />
      )}
    </Dialog>
  );
}
