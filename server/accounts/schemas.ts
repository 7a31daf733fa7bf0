import { z } from "zod";
import { providerSourceSchema } from "@/core/catalog/record";
import { MIN_PASSWORD_LENGTH } from "@/core/inbox/vocabulary";
import { ROLES } from "./actor";

export const emailSchema = z.string().trim().toLowerCase().max(200).pipe(z.email("must be an email address"));
const name = z.string().trim().min(1).max(100);
const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must have ${MIN_PASSWORD_LENGTH} characters or more`)
  .max(128);
const time = z.iso.datetime();

export const idParams = z.object({ id: z.string().max(100) });

export const signInSchema = z.strictObject({ email: emailSchema, password: z.string().min(1).max(128) });
export const gitHubSignInSchema = z.strictObject({ next: z.string().max(500).optional() });
export const passwordChangeSchema = z.strictObject({ current: z.string().max(128), password: newPassword });
export const linkUseSchema = z.strictObject({
  token: z.string().trim().max(200),
  password: newPassword,
  name: name.optional(),
  email: emailSchema.optional().meta({ description: "Only for the link that makes the first admin." }),
});

export const accessSchema = z.strictObject({
  role: z.enum(ROLES).default("maintainer"),
  providers: z.array(z.string().trim().toLowerCase().pipe(providerSourceSchema)).max(200).default([]),
});
export const invitationSchema = accessSchema.extend({ email: emailSchema });
export const recoverySchema = z.strictObject({ email: emailSchema });
export const newTokenSchema = z.strictObject({
  name,
  days: z.int().min(1).max(3650).nullable().default(null).meta({ description: "Null: it never expires." }),
});

export const sessionSchema = z.object({
  person: z
    .object({
      id: z.string().nullable(),
      name: z.string(),
      role: z.enum(ROLES),
      providers: z.array(z.string()),
    })
    .nullable(),
});
export const personSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    providers: z.array(z.string()),
    joined: z.boolean().meta({ description: "False until the person first signs in." }),
  })
  .meta({ id: "Person" });
export const linkSchema = z.object({ url: z.string(), expiresAt: time }).meta({ id: "OneTimeLink" });
export const tokenSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: z.string(),
    ending: z.string(),
    createdAt: time,
    expiresAt: time.nullable(),
    lastUsedAt: time.nullable(),
  })
  .meta({ id: "Token" });

export type Access = z.infer<typeof accessSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Person = z.infer<typeof personSchema>;
export type OneTimeLink = z.infer<typeof linkSchema>;
export type Token = z.infer<typeof tokenSchema>;
