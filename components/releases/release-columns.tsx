"use client";

import { useRouter } from "next/navigation";
import type { MouseEvent, ReactNode } from "react";

interface ReleaseColumnsProps {
  /** The provider's page. */
  path: string;
  versions: string[];
  children: ReactNode;
}

/** Opens the release whose column is clicked. The axis and the table of releases have links for the keyboard. */
export function ReleaseColumns({ path, versions, children }: ReleaseColumnsProps): ReactNode {
  const router = useRouter();
  function open({ currentTarget, target, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const version = versions[Math.floor(((clientX - left) / width) * versions.length)];
    if (version && !(target as Element).closest("a")) router.push(`${path}/releases/${version}`);
  }
  return (
    <div className="cursor-pointer" onClick={open}>
      {children}
    </div>
  );
}
