import type { ReactNode } from "react";
import { Button } from "../ui/button";
import type { Command } from "./commands";
import { KeyHint } from "./key-hint";

interface CommandBarProps {
  commands: Command[];
  run: (command: Command) => void;
  className?: string;
}

export function CommandBar({ commands, run, className = "" }: CommandBarProps): ReactNode {
  return (
    <div role="group" aria-label="Decide" className={`flex flex-wrap gap-1.5 ${className}`}>
      {commands.map((command) => (
        <Button
          key={command.key}
          size="sm"
          variant={command.key === "a" ? "primary" : "secondary"}
          aria-keyshortcuts={command.key}
          onClick={() => run(command)}
        >
          {command.label}
          <KeyHint>{command.key}</KeyHint>
        </Button>
      ))}
    </div>
  );
}
