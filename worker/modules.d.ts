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
