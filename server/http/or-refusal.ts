import { withPlaceLabels } from "@/core/catalog/place-name";
import { AppError } from "./app-error";

/** For a page, which shows a wrong parameter beside its form instead of answering 400. */
export async function orRefusal<T>(work: () => Promise<T>): Promise<{ value: T } | { refusal: string }> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof AppError && error.status < 500)
      return { refusal: withPlaceLabels(error.message, error.members.problems) };
    throw error;
  }
}
