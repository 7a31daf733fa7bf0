import { CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { type Tone, TONE_TEXT, TONE_TINT } from "./tone";

const ICONS = {
  neutral: Info,
  accent: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: TriangleAlert,
};

interface NoticeProps extends Omit<ComponentProps<"div">, "title"> {
  tone?: Tone;
  title?: ReactNode;
}

/** Give it `role="alert"` or `role="status"` when it answers something that the user did. */
export function Notice({ tone = "info", title, className, children, ...props }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={classNames("flex gap-2.5 rounded-md px-3 py-2.5", TONE_TINT[tone], className)} {...props}>
      <Icon className={classNames("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div>{children}</div>}
      </div>
    </div>
  );
}
