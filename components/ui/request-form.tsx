"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "./button";
import { Spinner } from "./loading";
import { Notice } from "./notice";
import { useHydrated } from "./use-hydrated";

/** A form's values by field name. */
export interface FormValues {
  /** Undefined where the field is empty. */
  text(name: string): string | undefined;
  all(name: string): string[];
}

interface RequestFormProps<T> {
  send: (values: FormValues) => Promise<T>;
  onDone?: (result: T) => void;
  action: string;
  variant?: ButtonLook["variant"];
  /** Further buttons, beside the one that sends. */
  beside?: ReactNode;
  children?: ReactNode;
}

function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  return {
    text: (name) => String(data.get(name) ?? "") || undefined,
    all: (name) => data.getAll(name).map(String),
  };
}

/** Fields that make one request. A refusal is shown in place, and what was typed stays. */
export function RequestForm<T>({
  send,
  onDone,
  action,
  variant = "primary",
  beside,
  children,
}: RequestFormProps<T>): ReactNode {
  const request = useMutation({ mutationFn: send, onSuccess: (result) => onDone?.(result) });
  // Until the script runs, the browser would send the form itself, with its fields in the address.
  const ready = useHydrated();
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!request.isPending) request.mutate(valuesOf(event.currentTarget));
      }}
    >
      {children}
      {request.error && (
        <Notice tone="danger" role="alert">
          {request.error.message}
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant={variant} disabled={!ready} aria-busy={request.isPending}>
          {request.isPending && <Spinner />}
          {action}
        </Button>
        {beside}
      </div>
    </form>
  );
}
