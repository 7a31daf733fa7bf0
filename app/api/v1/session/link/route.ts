import { redeemLink } from "@/server/accounts/redeem-link";
import { linkUseSchema } from "@/server/accounts/schemas";
import { SIGN_IN_LIMIT, signIn } from "@/server/accounts/sessions";
import { route } from "@/server/http/route";

export const POST = route({ body: linkUseSchema, limit: SIGN_IN_LIMIT }, async ({ body }) =>
  signIn({ email: await redeemLink(body), password: body.password }),
);
