import { mkdirSync, writeFileSync } from "node:fs";
import { schemaDiff } from "./schema-diff";

const name = process.argv[2] ?? "";
if (!/^[a-z0-9_-]+$/.test(name)) {
  console.error("Name the migration in lower case: npm run migration -- add_reports");
  process.exit(1);
}

const script = await schemaDiff();
if (script) {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, script);
  console.log(`Wrote ${folder}/migration.sql`);
} else {
  console.log("The migrations already agree with the schema.");
}
