const asked: Record<string, Promise<unknown>> = {};

const fetchFile = (file: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    const isStyle = file.endsWith(".css");
    const link = { rel: isStyle ? "stylesheet" : "modulepreload", href: `/${file}` };
    document.head.append(Object.assign(document.createElement("link"), link, isStyle ? { onload, onerror } : {}));
    if (!isStyle) onload(file);
  });

/** The build wraps each `import()` in this, so that the files it needs come beside it, and it waits for its styles. */
export const preload = <Module>(load: () => Promise<Module>, files: string[] = []): Promise<Module> =>
  Promise.all([load(), ...files.map((file) => (asked[file] ??= fetchFile(file)))]).then(([module]) => module);
