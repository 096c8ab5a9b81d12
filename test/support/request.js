import { request } from "node:http";
import { json } from "node:stream/consumers";

const CLOSED = ["ECONNRESET", "EPIPE"];

const responseTo = (url, { body, ...options }) =>
  new Promise((resolve, reject) => {
    const headers = { ...(body !== undefined && { "content-length": Buffer.byteLength(body) }), ...options.headers };
    request(url, { ...options, headers }, resolve)
      .on("error", reject)
      .end(body);
  });

/** Not `fetch`, which takes as much CPU time here as the Worker takes to answer. */
export async function requestJson(url, options, attempts = 5) {
  try {
    const response = await responseTo(url, options);
    const fields = Object.entries(response.headersDistinct).flatMap(([name, all]) => all.map((value) => [name, value]));
    return { status: response.statusCode, headers: new Headers(fields), body: await json(response) };
  } catch (error) {
    // workerd closes idle connections, and a busy test process may reuse one before it has noticed.
    if (attempts === 1 || !CLOSED.includes(error.code)) throw error;
    return requestJson(url, options, attempts - 1);
  }
}
