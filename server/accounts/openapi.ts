import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { jsonBody } from "../http/json-body";
import { jsonResponse, problemResponses, SIGNED_IN } from "../http/openapi-parts";
import * as schemas from "./schemas";

const tags = ["Accounts"];
const security = SIGNED_IN;
const sessionOnly = [{ session: [] }];
const requestParams = { path: schemas.idParams };
const signedIn = { 204: { description: "Signed in. The response sets the session cookie." } };
const done = { 204: { description: "Done." } };

export const paths: ZodOpenApiPathsObject = {
  "/api/v1/session": {
    get: {
      operationId: "getSession",
      tags,
      summary: "Who the cookie or token belongs to",
      responses: {
        200: jsonResponse("`person` is null for a visitor.", schemas.sessionSchema),
        ...problemResponses(401),
      },
    },
    post: {
      operationId: "signIn",
      tags,
      summary: "Sign in with a password",
      requestBody: jsonBody(schemas.signInSchema),
      responses: { ...signedIn, ...problemResponses(400, 401) },
    },
    delete: {
      operationId: "signOut",
      tags,
      summary: "Sign out",
      responses: { ...done, ...problemResponses() },
    },
  },
  "/api/v1/session/github": {
    post: {
      operationId: "startGitHubSignIn",
      tags,
      summary: "Start signing in with GitHub",
      requestBody: jsonBody(schemas.gitHubSignInSchema),
      responses: {
        200: jsonResponse("Where to send the browser.", z.object({ url: z.string() })),
        ...problemResponses(404),
      },
    },
  },
  "/api/auth/callback/github": {
    get: {
      operationId: "finishGitHubSignIn",
      tags,
      summary: "Where GitHub sends the browser back to",
      responses: { 302: { description: "On to the portal, or to the sign-in page with an `error`." } },
    },
  },
  "/api/v1/session/link": {
    post: {
      operationId: "useLink",
      tags,
      summary: "Set a password with a one-time link's token, and sign in",
      requestBody: jsonBody(schemas.linkUseSchema),
      responses: { ...signedIn, ...problemResponses(400, 410) },
    },
  },
  "/api/v1/session/password": {
    put: {
      operationId: "changePassword",
      tags,
      security: sessionOnly,
      summary: "Change your password, and end your other sessions",
      requestBody: jsonBody(schemas.passwordChangeSchema),
      responses: { ...signedIn, ...problemResponses(400, 401, 403, 409) },
    },
  },
  "/api/v1/people": {
    get: {
      operationId: "listPeople",
      tags,
      security,
      summary: "List maintainers and admins (admin)",
      responses: {
        200: jsonResponse("Everyone.", z.object({ items: z.array(schemas.personSchema) })),
        ...problemResponses(401, 403),
      },
    },
    post: {
      operationId: "invitePerson",
      tags,
      security,
      summary: "Invite someone (admin)",
      requestBody: jsonBody(schemas.invitationSchema),
      responses: {
        201: jsonResponse(
          "Pass the link on: the portal sends no email.",
          z.object({ person: schemas.personSchema, link: schemas.linkSchema }),
        ),
        ...problemResponses(400, 401, 403, 409),
      },
    },
  },
  "/api/v1/people/{id}": {
    put: {
      operationId: "changeAccess",
      tags,
      security,
      summary: "Change a person's role and providers (admin)",
      requestParams,
      requestBody: jsonBody(schemas.accessSchema),
      responses: {
        200: jsonResponse("The person.", schemas.personSchema),
        ...problemResponses(400, 401, 403, 404, 409),
      },
    },
    delete: {
      operationId: "removePerson",
      tags,
      security,
      summary: "Remove a person, with their sessions and tokens (admin)",
      requestParams,
      responses: { ...done, ...problemResponses(401, 403, 404, 409) },
    },
  },
  "/api/v1/people/{id}/reset": {
    post: {
      operationId: "resetPassword",
      tags,
      security,
      summary: "Void a person's password and sessions, and get a link that sets a new one (admin)",
      requestParams,
      responses: { 200: jsonResponse("The link.", schemas.linkSchema), ...problemResponses(401, 403, 404) },
    },
  },
  "/api/v1/recovery": {
    post: {
      operationId: "recoverAdmin",
      tags,
      security: [{ token: [] }],
      summary:
        "Make an address an admin (only the data folder's owner token, which `kba recover-admin` sends)",
      requestBody: jsonBody(schemas.recoverySchema),
      responses: {
        200: jsonResponse("A link that sets the password.", schemas.linkSchema),
        ...problemResponses(400, 401, 403),
      },
    },
  },
  "/api/v1/tokens": {
    get: {
      operationId: "listTokens",
      tags,
      security,
      summary: "List your tokens, or as an admin everyone's",
      responses: {
        200: jsonResponse("Those not revoked.", z.object({ items: z.array(schemas.tokenSchema) })),
        ...problemResponses(401),
      },
    },
    post: {
      operationId: "createToken",
      tags,
      security: sessionOnly,
      summary: "Make a token that acts as you",
      requestBody: jsonBody(schemas.newTokenSchema),
      responses: {
        201: jsonResponse("`token` is shown this once.", schemas.tokenSchema.extend({ token: z.string() })),
        ...problemResponses(400, 401, 403),
      },
    },
  },
  "/api/v1/tokens/{id}": {
    delete: {
      operationId: "revokeToken",
      tags,
      security,
      summary: "Revoke your token, or as an admin anyone's",
      requestParams,
      responses: { ...done, ...problemResponses(401, 403, 404) },
    },
  },
};
