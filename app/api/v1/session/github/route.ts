import { gitHubSignInSchema } from "@/server/accounts/schemas";
import { SIGN_IN_LIMIT, startGitHubSignIn } from "@/server/accounts/sessions";
import { route } from "@/server/http/route";

export const POST = route({ body: gitHubSignInSchema, limit: SIGN_IN_LIMIT }, ({ body }) =>
  startGitHubSignIn(body.next),
);
