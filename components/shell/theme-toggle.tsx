"use client";

import { Contrast } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { THEME_COOKIE } from "./theme-cookie";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  document.cookie = `${THEME_COOKIE}=${dataset.theme}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
}

export function ThemeToggle(): ReactNode {
  const label = "Switch between light and dark";
  return (
    <Button
      variant="ghost"
      size="icon"
      className="needs-script"
      aria-label={label}
      title={label}
      onClick={switchTheme}
    >
      <Contrast />
    </Button>
  );
}
