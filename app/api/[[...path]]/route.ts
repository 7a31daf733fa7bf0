import { AppError } from "@/server/http/app-error";
import { route } from "@/server/http/route";

const unknown = route({}, () => {
  throw new AppError(404, "The API has no such route. /api/v1/openapi.json lists them all.");
});

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
