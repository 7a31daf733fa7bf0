import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/accounts/join-form";
import { GitHubSignIn } from "@/components/accounts/sign-in-form";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/page";
import { hasGitHubSignIn } from "@/server/accounts/github-sign-in";
import { readLink } from "@/server/accounts/sign-in-links";

export const metadata: Metadata = {
  title: "Set your password",
  robots: { index: false },
  referrer: "strict-origin",
};

const HEADINGS = {
  "first-admin": ["Make the first admin", "An admin invites everyone else."],
  invitation: ["Join as a maintainer", "Choose a password, and the inbox is yours."],
  reset: ["Choose a new password", "Your other sessions end when you do."],
};

/** Opening the link does not use it up, since chat programs open links to preview them. */
export default async function JoinPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const token = String((await searchParams).token).trim();
  const link = await readLink(token);
  if (!link) {
    return (
      <Page width="form">
        <PageHeader title="This link no longer works">
          It has been used, replaced or has expired. An admin can give you a new one.
        </PageHeader>
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
      </Page>
    );
  }
  const [title, lead] = HEADINGS[link.purpose];
  return (
    <Page width="form">
      <PageHeader title={title}>{lead}</PageHeader>
      <div className="card space-y-4 p-5">
        <JoinForm token={token} {...link} />
        {link.purpose === "invitation" && hasGitHubSignIn() && <GitHubSignIn next="/maintain" />}
      </div>
    </Page>
  );
}
