"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { Person } from "@/server/accounts/schemas";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { PageHeader } from "../ui/page";
import { PersonDialog, type PersonTask } from "./person-dialog";

export function People({
  people,
  providers,
  me,
}: {
  people: Person[];
  providers: string[];
  me: string | null;
}): ReactNode {
  const router = useRouter();
  const [task, setTask] = useState<PersonTask | null>(null);

  function action(person: Person, does: "change" | "reset" | "remove", label: string): ReactNode {
    return (
      <Button
        size="sm"
        variant={does === "remove" ? "danger" : "secondary"}
        onClick={() => setTask({ does, person })}
      >
        {label}
        <span className="sr-only">: {person.email}</span>
      </Button>
    );
  }

  return (
    <>
      <PageHeader
        title="People"
        actions={
          <Button variant="primary" onClick={() => setTask({ does: "invite" })}>
            <Plus />
            Invite
          </Button>
        }
      >
        Only those who triage and edit need an account.
      </PageHeader>
      <ul aria-label="People" className="card divide-y">
        {people.map((person) => (
          <li key={person.id} className="relative flex flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3">
            <div className="min-w-0 flex-[1_1_14rem]">
              <p className="flex items-center gap-2 font-medium">
                {person.name}
                {person.id === me && <Badge>You</Badge>}
                {!person.joined && <Badge tone="warning">Invited</Badge>}
              </p>
              <p className="text-muted">{person.email}</p>
            </div>
            <p className="min-w-0 flex-[2_1_14rem] text-muted">
              {person.role === "admin" ? "Admin" : `Maintains ${person.providers.join(", ")}`}
            </p>
            <div className="flex basis-72 flex-wrap gap-1.5 md:justify-end">
              {action(person, "change", "Access")}
              {person.id !== me && action(person, "reset", person.joined ? "Reset password" : "New link")}
              {person.id !== me && action(person, "remove", "Remove")}
            </div>
          </li>
        ))}
      </ul>
      {task && (
        <PersonDialog
          task={task}
          providers={providers}
          onChanged={() => router.refresh()}
          onClose={() => setTask(null)}
        />
      )}
    </>
  );
}
