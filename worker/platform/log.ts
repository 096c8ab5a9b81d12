/** One line of JSON. Callers pass nothing that came from a request's body, cookie or address. */
export function log(event: string, details: Record<string, string | number | undefined> = {}): void {
  console.log(JSON.stringify({ event, ...details }));
}
