/**
 * One value for the whole process. The portal holds several copies of each server module (the
 * command's bundle, and Next's for pages and for routes), so a module variable would not do.
 */
export function processWide<T>(name: string, create: () => T): T {
  const values = globalThis as Record<symbol, unknown>;
  return (values[Symbol.for(`kba.${name}`)] ??= create()) as T;
}
