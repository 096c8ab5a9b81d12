import { findFirefox, findWebKit } from "../support/find-browser";

/** Installs them before any test starts, since that may outlast a test's time limit. */
export function setup() {
  for (const find of [findFirefox, findWebKit]) {
    try {
      find();
    } catch (error) {
      // The other tests can still run. This browser's tests fail with the same message.
      console.error(error.message);
    }
  }
}
