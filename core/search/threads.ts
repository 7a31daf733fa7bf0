/** An issue or a pull request. Every repository counts its own, so the number alone names none. */
export interface ThreadAddress {
  /** In lower case, as much of `host/owner/name` as was given. */
  repository: string;
  number: string;
}

/** With or without its scheme and host, or as `owner/name#123`. */
export const THREAD_ADDRESS =
  /(?<![\w.:\/-])(?:([\w.:\/-]*?)(?:\/-)?\/(?:issues|pull)\/|([\w.-]+\/[\w.-]+)#)(\d+)\S*/;

function bare(url: string): string {
  return url.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?\/?/, "");
}

export function threadOf(text: string): ThreadAddress | null {
  const [, path, short, number] = THREAD_ADDRESS.exec(text) ?? [];
  return number ? { repository: bare(path ?? short ?? ""), number } : null;
}

export function threadNumber(url: string): string | null {
  return threadOf(url)?.number ?? null;
}

/** Whether the URL is the thread's repository, or something in it. */
export function sharesRepository({ repository }: ThreadAddress, url: string | null): boolean {
  return repository === "" || (url !== null && `/${bare(url)}/`.includes(`/${repository}/`));
}

export function isThread(thread: ThreadAddress, url: string): boolean {
  return threadNumber(url) === thread.number && sharesRepository(thread, url);
}
