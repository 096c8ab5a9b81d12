import { createAlphabet } from "./alphabet";

export default ALL_LETTERS.map(createAlphabet);
