/**
 * What every address of one thread has in common. A fragment names a comment in it. So does a query after
 * an issue's number, while other trackers keep the number itself in the query.
 */
export function threadKey(url: string): string {
  const [, path = "", query = ""] = /^([^?#]*)(\?[^#]+)?/.exec(url.toLowerCase()) ?? [];
  const page = path.replace(/\/$/, "");
  return /\/(issues|pull)\/\d+$/.test(page) ? page : page + query;
}
