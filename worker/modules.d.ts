// Wrangler bundles these files as modules.
declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module "*.sql" {
  const text: string;
  export default text;
}

// `npm run text -- --compile` writes this one.
declare module "*/messages.js" {
  const catalogues: Record<string, Record<string, (values: object) => string>>;
  export default catalogues;
}

// What workerd adds for Durable Objects. Its own global types would clash with the page's.
declare module "cloudflare:workers" {
  export abstract class DurableObject<Env> {
    protected ctx: import("@cloudflare/workers-types").DurableObjectState;
    protected env: Env;
    constructor(ctx: import("@cloudflare/workers-types").DurableObjectState, env: Env);
  }
}

declare const WebSocketPair: typeof import("@cloudflare/workers-types").WebSocketPair;
declare const WebSocketRequestResponsePair: typeof import("@cloudflare/workers-types").WebSocketRequestResponsePair;
