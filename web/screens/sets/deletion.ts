import type { Api } from "../../app/api";

export const deleteSet = (api: Api, id: string): Promise<unknown> =>
  api
    .call((routes) => routes.sets[":id"].$delete({ param: { id } }))
    // An earlier try may have deleted it and lost its reply.
    .catch((error) => error.code === "not_found" || Promise.reject(error));
