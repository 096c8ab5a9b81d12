/** Room for the tallest board above its keys, at any width from 320 px. */
const HEIGHT = 640;

const asAttribute = (text: string): string => text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** The HTML that puts a daily in another site's page. `name` is its code, or a mode. */
export const snippetFor = (origin: string, name: string, title: string): string =>
  `<iframe src="${asAttribute(`${origin}/embed/${name}`)}" title="${asAttribute(title)}" width="480" height="${HEIGHT}" ` +
  `style="max-width: 100%; border: 0" allow="clipboard-write; web-share" loading="lazy"></iframe>`;
