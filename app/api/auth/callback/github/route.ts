import { finishGitHubSignIn } from "@/server/accounts/sessions";
import { route } from "@/server/http/route";

export const GET = route({}, ({ request }) => finishGitHubSignIn(request));
