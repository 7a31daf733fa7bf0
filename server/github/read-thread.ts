import type { Octokit, RestEndpointMethodTypes } from "@octokit/rest";
import { clip } from "@/core/inbox/clip";
import type { Comment } from "@/core/inbox/item";
import { ITEM_TEXT_LIMIT } from "@/core/inbox/vocabulary";
import type { Thread } from "../inbox/file-thread";
import { titleOf } from "../inbox/title-of";
import { ownerAndName, parseIssueUrl } from "./addresses";

export type GitHubIssue = RestEndpointMethodTypes["issues"]["get"]["response"]["data"];

const MAX_COMMENTS = 500;

export function keyOf({ id }: GitHubIssue): string {
  return `github:${id}`;
}

async function readComments(github: Octokit, issue: GitHubIssue, room: number): Promise<Comment[]> {
  const comments: Comment[] = [];
  if (issue.comments === 0) return comments;
  const { repository, number } = parseIssueUrl(issue.html_url);
  const pages = github.paginate.iterator(github.rest.issues.listComments, {
    ...ownerAndName(repository),
    issue_number: number,
    per_page: 100,
  });
  let left = room;
  for await (const { data } of pages) {
    for (const { user, body, created_at } of data) {
      left -= body?.length ?? 0;
      if (left < 0 || comments.length === MAX_COMMENTS) return comments;
      comments.push({
        author: user?.login ?? null,
        body: clip(body ?? "", Infinity),
        createdAt: new Date(created_at).toISOString(),
      });
    }
  }
  return comments;
}

/** An issue with its comments, as far as they fit in an item. */
export async function readThread(github: Octokit, issue: GitHubIssue): Promise<Thread> {
  const body = clip(issue.body ?? "", ITEM_TEXT_LIMIT);
  const comments = await readComments(github, issue, ITEM_TEXT_LIMIT - body.length);
  return {
    key: keyOf(issue),
    title: titleOf(issue.title),
    body,
    url: issue.html_url,
    author: issue.user?.login ?? null,
    comments,
    omittedComments: Math.max(0, issue.comments - comments.length),
    upstreamState: issue.state === "open" ? "open" : (issue.state_reason ?? "closed"),
    upstreamUpdatedAt: new Date(issue.updated_at),
  };
}
