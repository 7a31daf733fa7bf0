import type { ReactNode } from "react";
import { classNames } from "./class-names";
import { Link } from "./link";

const WIDTHS = { form: "max-w-md", narrow: "max-w-3xl", wide: "max-w-7xl" };

export function Page({
  width = "wide",
  children,
}: {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classNames("mx-auto w-full space-y-6 px-4 py-6 sm:px-6 sm:py-8", WIDTHS[width])}>
      {children}
    </div>
  );
}

interface PageHeaderProps {
  title: ReactNode;
  /** The pages above this one. */
  trail?: { href: string; label: string }[];
  actions?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, trail, actions, children }: PageHeaderProps): ReactNode {
  return (
    <div className="space-y-2">
      {trail && (
        <nav aria-label="Breadcrumb">
          <ol className="flex flex-wrap items-center gap-x-2 text-muted">
            {trail.map(({ href, label }) => (
              <li key={href} className="not-first:before:mr-2 not-first:before:content-['/']">
                <Link href={href} className="hover:text-ink hover:underline">
                  {label}
                </Link>
              </li>
            ))}
          </ol>
        </nav>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-[1_1_28rem] space-y-2">
          <h1 className="max-w-4xl text-xl font-semibold tracking-tight sm:text-2xl">{title}</h1>
          {children && <div className="max-w-3xl leading-relaxed text-muted">{children}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
    </div>
  );
}

interface SectionProps {
  title: ReactNode;
  id?: string;
  count?: number;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, id, count, description, actions, children }: SectionProps): ReactNode {
  return (
    <section id={id} className="min-w-0 space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <div className="min-w-0 space-y-0.5">
          <h2 className="text-base font-semibold">
            {title}
            {count !== undefined && (
              <span className="ml-1 font-normal text-muted tabular-nums"> {count.toLocaleString("en")}</span>
            )}
          </h2>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
