export type Tone = "neutral" | "accent" | "danger" | "warning" | "success" | "info";

export const TONE_TEXT: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  danger: "text-danger",
  warning: "text-warning",
  success: "text-success",
  info: "text-info",
};

export const TONE_TINT: Record<Tone, string> = {
  neutral: "bg-sunken",
  accent: "bg-accent-soft",
  danger: "bg-danger-soft",
  warning: "bg-warning-soft",
  success: "bg-success-soft",
  info: "bg-info-soft",
};
