import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent hover:bg-accent/90",
  secondary: "border-line-strong/50 bg-surface text-ink hover:bg-sunken",
  ghost: "border-transparent text-muted hover:bg-sunken hover:text-ink",
  danger: "border-danger/50 bg-surface text-danger hover:bg-danger-soft",
};

const SIZES = {
  sm: "h-7 gap-1.5 px-2 text-xs [&_svg]:size-3.5",
  md: "h-9 gap-2 px-3 text-sm [&_svg]:size-4",
  icon: "size-8 [&_svg]:size-4",
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For elements that look like a button and are neither one nor a page link: a download, a file label. */
export function buttonClass({ variant = "secondary", size = "md", className }: ButtonLook = {}): string {
  return classNames(
    "inline-flex shrink-0 cursor-pointer items-center justify-center rounded-md border font-medium whitespace-nowrap transition-colors disabled:cursor-not-allowed disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export function Button({
  variant,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={buttonClass({ variant, size, className })} {...props} />;
}
