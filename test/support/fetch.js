const CLOSED = ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"];

/** workerd closes idle connections, and a busy test process may reuse one before it has noticed. */
export async function fetchAfterIdle(url, init, attempts = 5) {
  try {
    return await fetch(url, init);
  } catch (error) {
    if (attempts === 1 || !CLOSED.includes(error.cause?.code)) throw error;
    return fetchAfterIdle(url, init, attempts - 1);
  }
}
