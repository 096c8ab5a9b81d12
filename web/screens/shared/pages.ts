/** Every page of a reply that comes in pages. */
export async function allPages<Page extends { next: string | null }>(
  fetch: (cursor?: string) => Promise<Page>,
): Promise<Page[]> {
  const pages = [await fetch()];
  for (let next; (next = pages.at(-1)!.next);) pages.push(await fetch(next));
  return pages;
}
