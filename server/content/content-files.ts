import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { z } from "zod";
import { describeProblem, placeOf, type FileProblem } from "@/core/catalog/problem";
import { readYaml } from "@/core/catalog/read-yaml";
import { decode } from "@/core/read/decode";
import { packagePath } from "../package-path";

export function bundledContentDir(): string {
  return packagePath("content");
}

/** The checkout's own, where the command runs in one. */
export function localContentDir(): string {
  return existsSync(path.join("content", "issues")) ? path.resolve("content") : bundledContentDir();
}

function entries(folder: string): { name: string; isDirectory(): boolean }[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function subfolders(folder: string): string[] {
  return entries(folder).flatMap((entry) => (entry.isDirectory() ? [path.join(folder, entry.name)] : []));
}

/** Paths from `folder`, with forward slashes, in a fixed order. */
export function filesUnder(folder: string): string[] {
  return entries(folder).flatMap((entry) =>
    entry.isDirectory()
      ? filesUnder(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
      : [entry.name],
  );
}

export function readText(file: string): string {
  return decode(readFileSync(file));
}

/** An error whose message is one line: the file, the place in it and the cause. */
export function contentError(folder: string, problem: FileProblem): Error {
  const relative = path.relative(process.cwd(), folder);
  return new Error(describeProblem(problem, relative.startsWith("..") ? folder : relative));
}

export function readYamlFile<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  const location = path.join(folder, file);
  if (!existsSync(location)) throw contentError(folder, { file, place: "", message: "is missing" });
  const { value, errors, lineOf } = readYaml(readText(location));
  if (errors[0]) throw contentError(folder, { file, place: "", ...errors[0] });
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const steps = result.error.issues[0]?.path.filter((step) => typeof step !== "symbol") ?? [];
  const message = result.error.issues[0]?.message ?? "is not valid";
  throw contentError(folder, { file, line: lineOf(steps), place: placeOf(steps), message });
}

export function hashOfFiles(folder: string, files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(path.join(folder, file)));
  return hash.digest("hex").slice(0, 16);
}

/** Of every file that goes into the catalog. Reading them is far cheaper than parsing them. */
export function contentHash(contentDir = bundledContentDir()): string {
  const files = ["providers", "patterns", "guides", "issues"].flatMap((part) =>
    filesUnder(path.join(contentDir, part)).map((file) => `${part}/${file}`),
  );
  return hashOfFiles(contentDir, files);
}
