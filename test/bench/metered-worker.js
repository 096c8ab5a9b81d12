// Runs in workerd in front of the real bundle, and sends its storage to another process, as the hosted services are.
import worker from "./index.js";

export default {
  fetch(request, { DB, STORAGE, ...variables }, context) {
    if (request.url.endsWith("/api/_empty")) return Response.json({});
    const keep = async (_, body) => void (await STORAGE.fetch("http://kv/kv", { method: "PUT", body }));
    const bindings = {
      // workerd's own D1 client, so that its reading of replies is counted.
      DB: new DB.constructor(STORAGE),
      GAMES: { put: keep, getWithMetadata: () => keep().then(() => ({ value: null, metadata: null })) },
      ASSETS: STORAGE,
    };
    return worker.fetch(request, { ...variables, ...bindings }, context);
  },
};
