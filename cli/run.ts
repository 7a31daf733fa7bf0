import { Command } from "commander";
import { version } from "@/package.json";
import { COMMANDS } from "./command-list";
import { printWarning } from "./output/terminal";

async function buildProgram(args: string[]): Promise<Command> {
  const program = new Command("kba")
    .description("Tells whether a Terraform provider is at fault, why, and which release ends it.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see how the command is used.");
  const wanted = args[0] === "help" ? args[1] : args[0];
  for (const listed of COMMANDS) {
    const command = program.command(listed.name).summary(listed.summary);
    if (listed.name === wanted) (await listed.load()).define(command);
  }
  return program;
}

/** A command reports a failure by throwing: its message is printed and the exit code is 1. */
export async function runKba(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which must not change the exit code.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    await (await buildProgram(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    printWarning(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
