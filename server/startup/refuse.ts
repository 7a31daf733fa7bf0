import type { IncomingMessage, ServerResponse } from "node:http";
import type { AppError } from "../http/app-error";
import { PROBLEM_TYPE, problemBody } from "../http/problem";

export function isApi(request: IncomingMessage): boolean {
  return /^\/api(\/|\?|$)/.test(request.url ?? "");
}

/** On a 503 it reloads itself, so a browser that waits gets the real page. The message is never a user's text. */
function refusalPage({ status, message }: AppError): string {
  const reload = status === 503 ? '<meta http-equiv="refresh" content="3">' : "";
  return `<!doctype html><html lang="en"><meta charset="utf-8">${reload}
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Known Before Apply</title>
<main style="font:16px/1.5 system-ui;max-width:32rem;margin:20vh auto;padding:1rem">
<h1 style="font-size:1.25rem">Known Before Apply</h1><p>${message}</p></main></html>`;
}

/** Answers without Next. */
export function refuse(request: IncomingMessage, response: ServerResponse, error: AppError): void {
  const api = isApi(request);
  response.writeHead(error.status, {
    ...error.headers,
    "content-type": api ? PROBLEM_TYPE : "text/html; charset=utf-8",
    "cache-control": "no-store",
  });
  response.end(api ? problemBody(error) : refusalPage(error));
}
