import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { type Tone, TONE_TEXT, TONE_TINT } from "./tone";

export function Badge({
  tone = "neutral",
  className,
  ...props
}: { tone?: Tone } & ComponentProps<"span">): ReactNode {
  return (
    <span
      className={classNames(
        "inline-flex h-5.5 shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium whitespace-nowrap [&_svg]:size-3",
        TONE_TEXT[tone],
        TONE_TINT[tone],
        className,
      )}
      {...props}
    />
  );
}
