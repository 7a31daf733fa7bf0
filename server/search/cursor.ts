import { z } from "zod";
import { AppError } from "../http/app-error";

/** A record's place in the order of results. */
export interface Place {
  rank: number;
  id: string;
}

export interface Cursor extends Place {
  side: "after" | "before";
  /** How many results came before the page when the cursor was made. For display only. */
  offset: number;
}

const cursorSchema = z.tuple([
  z.enum(["after", "before"]),
  z.coerce.number().pipe(z.int32()),
  z.coerce.number().int().min(0),
  z.string().regex(/^[a-z0-9-]+$/),
]);

export function writeCursor({ side, rank, offset, id }: Cursor): string {
  return [side, rank, offset, id].join(".");
}

export function readCursor(text: string): Cursor {
  const parsed = cursorSchema.safeParse(text.split("."));
  if (!parsed.success)
    throw new AppError(400, "cursor: not one that this portal gave; start again without it");
  const [side, rank, offset, id] = parsed.data;
  return { side, rank, offset, id };
}
